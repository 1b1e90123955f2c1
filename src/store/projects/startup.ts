import { readImage } from '../../formats';
import { SHIPPED_SPRITES } from '../../level/characters/ownSprites';
import type { ProjectPath } from '../../level/paths';
import { builtInTilesets, EXAMPLES, fetchOwnFile } from '../../storage/builtIn';
import type { Project } from '../../project/project';
import { listProjects } from '../../storage/projectList';
import { recallTab, rememberTab } from '../../storage/tabMemory';
import { art } from '../view/art';
import { bookmarkOf } from './autosave';
import { openExample, openStored, placeAt } from './opening';
import { notify, whileReading } from '../shell/shell';
import { showProject } from '../files/showProject';
import { getState } from '../store';
import { openWorld } from '../world/openWorld';

async function loadBuiltInArt(): Promise<void> {
  const [sprites] = await Promise.all([fetchOwnFile('sprites.png'), builtInTilesets()]);
  art.sprites = readImage(SHIPPED_SPRITES, sprites);
  await art.load([art.sprites]);
}

/** A game from a link, as a new project of the visitor's. */
export interface Copy {
  readonly project: Project;
  readonly path: ProjectPath;
}

/** Opens the copy, or the example that the address names, or the user's last work, or else the first example. */
export async function openFirstMap(copy?: Copy): Promise<void> {
  // Without a database there is no earlier work; the save state says so at the first edit.
  const [listed] = await Promise.all([
    listProjects().catch(() => []),
    whileReading('Loading', loadBuiltInArt),
  ]);
  if (copy && (await whileReading('Opening', () => showProject(copy.project, placeAt(copy.path))))) return;
  const tab = recallTab();
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const wanted = new URLSearchParams(location.search).get('example');
  const named = EXAMPLES.find(({ name }) => name === wanted?.toLowerCase());
  if (wanted !== null && !named) {
    notify({
      kind: 'error',
      text: `There is no example called “${wanted}”. There are: ${EXAMPLES.map(({ name }) => name).join(', ')}.`,
    });
  }
  const stored = listed.filter(({ isInBin }) => !isInBin);
  const own = stored.find(({ id }) => id === tab?.projectId);
  const last = own ?? stored[0];
  if (
    !named &&
    last &&
    (await openStored(last.id, own && tab && placeAt(tab.path, { view: tab.view, style: tab.style })))
  ) {
    if (own && tab?.world !== undefined) await openWorld(tab.world);
    return;
  }
  const example = named ?? EXAMPLES[0];
  await openExample(
    example,
    tab?.example === example.name && navigation?.type !== 'navigate' ? tab : undefined,
  );
}

/** Notes what is open, for a reload. */
export function rememberPlace(): void {
  const state = getState();
  const { ready, example, project, path } = state;
  const world = state.dialog?.name === 'world' ? state.dialog.subject.path : undefined;
  if (ready)
    rememberTab({
      ...bookmarkOf(state),
      path,
      world,
      ...(example ? { example } : { projectId: project.id }),
    });
}

/** The address names an example for as long as it is one, so that a reload opens what is on screen. */
export function showInAddress(example: string | undefined): void {
  const url = new URL(location.href);
  if (example) url.searchParams.set('example', example);
  else url.searchParams.delete('example');
  history.replaceState(null, '', url);
}
