import type { ProjectPath } from '../../level/paths';
import { missingFiles } from '../../level/references';
import { isParsed, levelAt } from '../../project/maps';
import {
  currentSource,
  type Files,
  type Place,
  type Project,
  type UnsavedFiles,
  withFiles,
} from '../../project/project';
import { openWorkspace, type Workspace } from '../../project/openWorkspace';
import type { View } from '../../render/view';
import { isSlowToRead, missingFrom, prepareMap, prepareThings } from '../../storage/largeMaps';
import { decodeImages } from '../view/decodeImages';
import { builtInFilesFor } from '../tilesets/builtInArt';
import { setWorkspace } from '../setWorkspace';
import { withStamp } from '../editing/withStamp';
import { loadMapFile } from './loadMapFile';
import { artDrawn } from '../editing/waiting';
import { getState, levelOf, setState } from '../store';
import { firstViewOf } from '../view/viewport';
import { arrivalAt } from '../view/arrival';

/** The built-in tilesets that a map's file names and the project lacks. */
export async function artToSupply(project: Project, path: ProjectPath): Promise<Files> {
  if (project.edits.has(path)) return new Map();
  const source = currentSource(project);
  await prepareMap(path, source);
  const isSlow = !isParsed(project, path) && isSlowToRead(path, source);
  const missing = isSlow ? missingFrom(path, source) : missingFiles(levelAt(project, path));
  const supplied = (await Promise.all(missing.map(builtInFilesFor))).flatMap((each) => [...each]);
  return new Map(supplied.filter(([file]) => !source(file)));
}

export const withSuppliedArt = ({ unsavedFiles }: Project): UnsavedFiles =>
  unsavedFiles === 'none' ? 'built-in' : unsavedFiles;

/** Does all that is slow about showing a map. */
export async function readied(project: Project, path: ProjectPath): Promise<void> {
  await loadMapFile(project, path);
  const level = levelAt(project, path);
  await decodeImages(level);
  await prepareThings(level);
}

/** Where the page's first map was left, if it has been open before. */
let firstView: View | undefined;

/** Places the first map again, if it opened before the editor was there to say how much room it has. */
export function refitOpeningView(): void {
  const state = getState();
  if (state.ready) setState({ view: firstView ?? firstViewOf(levelOf(state)) });
}

/** A map that opens for the first time learns from its art whether its stamp is see-through. */
export const withFirstStamp = ({ desk, ...workspace }: Workspace): Workspace => ({
  ...workspace,
  desk: { ...desk, editor: withStamp(desk.editor, desk.editor.stamp) },
});

/** Makes a project the open one. Nothing changes if its map cannot be read. */
export async function showProject(
  given: Project,
  { path, bookmarks }: Place,
  example?: string,
): Promise<void> {
  const art = await artToSupply(given, path);
  const project = art.size > 0 ? { ...withFiles(given, art), unsavedFiles: withSuppliedArt(given) } : given;
  await readied(project, path);
  await artDrawn();
  const left = getState();
  if (left.behind.size > 0 && left.project.id !== project.id)
    await (await import('../rules/following')).finishArt();
  const { ready, notices } = getState();
  if (!ready) firstView = bookmarks.get(path)?.view;
  const workspace = withFirstStamp(openWorkspace(project, path));
  setWorkspace(workspace, {
    ...arrivalAt(workspace, bookmarks),
    ready: true,
    example,
    saveState: { kind: example ? 'example' : 'saved' },
    folderLocked: false,
    dialog: undefined,
    notices: ready ? [] : notices,
  });
}
