import { automapped, scopeOfSelection } from '../../edit/automap/automap';
import { withRuleOutput } from '../../edit/editor';
import { SPECIAL_TILES } from '../../formats/automap/specialTiles';
import type { RuleMap } from '../../level/automap/ruleMap';
import { nextFirstGid } from '../../level/cells/usedGids';
import { fileName } from '../../level/paths';
import { finish, type Task } from '../../storage/background/task';
import { gestureEnded } from '../editing/waiting';
import { edit, editLevel } from '../editing/editing';
import { notify } from '../shell/shell';
import { getState, levelOf } from '../store';
import { takeUpTileset } from '../tilesets/adding';
import { decodeImages } from '../view/decodeImages';
import { ruleMapsFor } from './rules';

function tellOfNotes(ruleMaps: readonly RuleMap[]): void {
  const [first, ...others] = ruleMaps.flatMap(({ level, notes }) =>
    notes.map((note) => `In ${fileName(level.path ?? '')}, ${note}.`),
  );
  const more = others.length > 0 ? ` Automapping passed over ${others.length} more.` : '';
  if (first) notify({ kind: 'info', text: first + more });
}

/** Automaps the selected cells, or else the whole map. It starts again if the map is edited meanwhile. */
export async function automap(task: Task): Promise<void> {
  const { path, project } = getState();
  const isStillOpen = (): boolean => getState().path === path && getState().project.id === project.id;
  for (;;) {
    await gestureEnded();
    if (!isStillOpen()) break;
    const state = getState();
    const { level, selection } = state.desk.editor;
    const ruleMaps = await finish(ruleMapsFor(state), task);
    const mapped = await finish(automapped(level, ruleMaps, scopeOfSelection(selection)), task);
    if (mapped.tilesets !== level.tilesets) await decodeImages(mapped);
    if (levelOf(getState()) !== level || getState().desk.active) continue;
    if (mapped !== level) edit('Automap', (editor) => withRuleOutput(editor, mapped));
    else
      notify({
        kind: 'info',
        text: `The rules changed nothing in ${selection ? 'the selection' : 'this map'}.`,
      });
    tellOfNotes(ruleMaps);
    return;
  }
  notify({ kind: 'info', text: `${fileName(path)} was not automapped, since another map was opened.` });
}

export async function addSpecialTiles(): Promise<void> {
  editLevel('Add the special tiles', (level) => ({
    ...level,
    tilesets: [...level.tilesets, { firstGid: nextFirstGid(level), tileset: SPECIAL_TILES }],
  }));
  await decodeImages(levelOf(getState()));
  const added = levelOf(getState()).tilesets.find(({ tileset }) => tileset.path === SPECIAL_TILES.path);
  if (added) takeUpTileset(added);
}
