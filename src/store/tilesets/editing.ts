import { redrawn } from '../../edit/autoLayers/redraw';
import { renamedTileset } from '../../edit/autoLayers/renaming';
import { placedCount } from '../../edit/tilesets/renumber';
import { type MoveFinder, sheetMove, statedMove } from '../../edit/tilesets/sheetMove';
import type { Slicing } from '../../edit/tilesets/slicing';
import { keepLooks, keepNumbers } from '../../edit/tilesets/statedSize';
import { changeTiles, type Meaning, withMeaning } from '../../edit/tilesets/tiles';
import { removeTileset, replaceImage, reslice } from '../../edit/tilesets/tilesets';
import { sameBytes } from '../../level/bytes';
import type { Gid } from '../../level/cells/gid';
import type { LevelImage } from '../../level/image';
import type { Level, TilesetUse } from '../../level/level';
import { fileName, type ProjectPath, resolvePath } from '../../level/paths';
import type { Tile } from '../../level/tileset';
import { counted } from '../../level/wording';
import { levelAt, savedLevel } from '../../project/maps';
import { currentFiles, currentSource, unusedPath } from '../../project/project';
import type { Plan, Transaction } from '../../project/transaction';
import { transactionOf } from '../../project/workspace';
import type { Workspace } from '../../project/openWorkspace';
import { finish } from '../../storage/background/task';
import { commitPlan, planned } from '../dispatch';
import { editLevel, finishTool } from '../editing/editing';
import { ask, named, notify, whileBusy } from '../shell/shell';
import { getState, levelOf } from '../store';

export const editTiles = (
  label: string,
  firstGid: Gid,
  ids: readonly number[],
  change: (tile: Tile) => Tile,
): void => editLevel(label, (level) => changeTiles(level, firstGid, ids, change));

export const markTiles = (firstGid: Gid, ids: readonly number[], meaning: Meaning, on: boolean): void =>
  editTiles(`${on ? 'Mark as' : 'Clear'} ${meaning}`, firstGid, ids, (tile) =>
    withMeaning(tile, meaning, on, levelOf(getState()).types),
  );

/** Its file keeps its name, since other maps and the user's game refer to that. */
export function renameTileset(firstGid: Gid, name: string): void {
  editLevel('Rename tileset', (level) => renamedTileset(level, firstGid, { name }));
}

/** Makes a change to tilesets, asking first if it would erase placed tiles in any map. Resolves to whether it was made. */
export async function editCarefully(
  label: string,
  change: (level: Level) => Level,
  moveOf?: MoveFinder,
): Promise<boolean> {
  finishTool();
  const { path } = getState();
  async function transaction(workspace: Workspace): Promise<Transaction> {
    if (workspace.path !== path) throw new Error('Another map was opened meanwhile.');
    const before = workspace.desk.settled;
    const after = await finish(redrawn(before, change(before)));
    return { ...transactionOf(workspace, { label, before, after }), moveOf };
  }
  let plan = undefined as Plan | undefined;
  await whileBusy('Renumbering the tiles', async (task) => void (plan = await planned(transaction, task)));
  if (!plan) return false;
  const { cut, documents } = plan.followed;
  const erased = placedCount(levelAt(plan.before, path)) - placedCount(levelAt(plan.after, path));
  const [othersCut, others] = [cut, [...documents].flatMap(([file, { level }]) => (level ? file : []))].map(
    (paths) => paths.filter((file) => file !== path),
  ) as [ProjectPath[], ProjectPath[]];
  const losses = [
    erased > 0 && `${counted(erased, 'placed tile')} from ${fileName(path)}`,
    othersCut.length > 0 && `tiles from ${named(othersCut)}`,
  ].filter(Boolean);
  const question = `This erases ${losses.join(', and ')}. Undo brings back what is erased.`;
  if (losses.length > 0 && !(await ask(`${label}?`, question, [label]))) return false;
  if (getState().project !== plan.before) return editCarefully(label, change, moveOf);
  // The user has just agreed to what is cut.
  commitPlan({ ...plan, followed: { ...plan.followed, cut: [] } });
  if (others.length > 0) notify({ kind: 'info', text: `The tiles of ${named(others)} were kept in step.` });
  return true;
}

export const removeFromMap = ({ firstGid }: TilesetUse): Promise<boolean> =>
  editCarefully('Remove tileset', (level) => removeTileset(level, firstGid));

export const sliceAgain = (firstGid: Gid, slicing: Slicing): Promise<boolean> =>
  editCarefully('Slice again', (level) => reslice(level, firstGid, slicing));

export function keepTileLooks({ firstGid, tileset }: TilesetUse): Promise<boolean> {
  const { project, path } = getState();
  const level = levelOf(getState());
  let saved = level;
  if (project.edits.has(path))
    saved = currentFiles(project).has(path) ? savedLevel(project, path) : { ...level, layers: [] };
  const moveOf: MoveFinder = (from, to) =>
    (from.path && from.path === tileset.path ? statedMove : sheetMove)(from, to);
  return editCarefully('Renumber tiles', (given) => keepLooks(given, firstGid, saved), moveOf);
}

export function keepTileNumbers({ firstGid }: TilesetUse): void {
  editLevel('Correct the sheet’s size', (level) => keepNumbers(level, firstGid));
}

/** A file of the same name takes the old one's place. Any other goes beside it, and overwrites nothing. */
export function replaceWith(old: LevelImage, fresh: LevelImage, sameName: boolean): Promise<boolean> {
  const { project, path: mapPath } = getState();
  const wanted = resolvePath(old.path ?? mapPath, fileName(fresh.path ?? ''));
  const isThere = fresh.bytes && sameBytes(fresh.bytes, currentSource(project)(wanted));
  const path = sameName ? old.path : isThere ? wanted : unusedPath(project, wanted);
  return editCarefully('Replace image', (level) => replaceImage(level, old, { ...fresh, path }));
}
