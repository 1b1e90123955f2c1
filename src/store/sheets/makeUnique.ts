import type { Spot } from '../../edit/layers/editable';
import type { Room } from '../../edit/sheets/copies';
import { hasTilesSelected, pickTile, requireReplaceable, tilesMeant } from '../../edit/sheets/placedTiles';
import { madeUnique } from '../../edit/sheets/unique';
import { groupBy } from '../../level/groupBy';
import { type Level, resolveGid, type TileRef } from '../../level/level';
import { isArt } from '../../level/rules/autoLayer';
import { TOUCH_UPS } from '../../level/rules/touchUps';
import type { Tileset } from '../../level/tileset';
import { counted } from '../../level/wording';
import { placesFor } from '../../project/project';
import { askOnMap } from '../editing/askOnMap';
import { finishTool } from '../editing/editing';
import { usePixelEditor } from '../pixels/pixelEditor';
import { tileTarget } from '../pixels/target';
import { notify } from '../shell/shell';
import { getState, levelOf } from '../store';
import { rework, stepTo } from './reworking';
import { roomFor } from './room';

const tilesOf = (level: Level, gids: readonly number[]): TileRef[] =>
  gids.flatMap((gid) => resolveGid(level.tilesets, gid) ?? []);

function report([first, ...others]: readonly TileRef[], isOverArt: boolean): void {
  if (!first) return;
  const what =
    others.length > 0
      ? `These are now ${counted(others.length + 1, 'tile')} of their own`
      : `This one is now tile ${first.id} of “${first.tileset.name}”`;
  const where = isOverArt ? `, on the layer “${TOUCH_UPS}” in place of what the rules drew` : '';
  notify({ kind: 'info', text: `${what}${where}. Drawing here changes nothing else.` });
}

/**
 * Gives a tile of its own to each selected object or cell, or else to the one at a spot, which the user is asked
 * for if it is not given. It is one undo step. An open pixel editor turns to the first copy. Resolves to the copies,
 * of which there are none if it was refused.
 */
export async function makeUnique(given?: Spot): Promise<TileRef[]> {
  finishTool();
  const asks = !given && !hasTilesSelected(getState().desk.editor);
  const spot = asks ? await askOnMap(pickTile) : given;
  if (asks && !spot) return [];
  // What is selected may change while the project is searched.
  const { selection, selectedObjects, layerId, picksLayer } = getState().desk.editor;
  let [gids, isOverArt]: [readonly number[], boolean] = [[], false];
  const isMade = await rework('Making a copy', async (workspace, task) => {
    const { editor } = workspace.desk;
    const tiles = tilesMeant({ ...editor, selection, selectedObjects, layerId, picksLayer }, spot);
    requireReplaceable(editor.level, tiles);
    const originals = tilesOf(
      editor.level,
      tiles.map(({ gid }) => gid),
    );
    const [rooms, place] = [new Map<Tileset, Room>(), placesFor(workspace.project)];
    for (const [tileset, own] of groupBy(originals, (tile) => tile.tileset))
      rooms.set(
        tileset,
        await roomFor(
          workspace,
          tileset,
          own.map(({ id }) => id),
          task,
          place,
        ),
      );
    const made = madeUnique(editor, tiles, rooms);
    [gids, isOverArt] = [made.gids, tiles.some(({ home }) => isArt(home))];
    return stepTo(workspace, 'Make unique', made.editor);
  });
  const copies = isMade ? tilesOf(levelOf(getState()), gids) : [];
  report(copies, isOverArt);
  if (copies[0] && usePixelEditor.getState().target)
    usePixelEditor.setState({ target: tileTarget(copies[0], copies[0].id) });
  return copies;
}
