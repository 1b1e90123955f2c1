import type { Editor } from '../../edit/editor';
import type { Spot } from '../../edit/layers/editable';
import {
  hasTilesSelected,
  pickTile,
  type PlacedTile,
  requireReplaceable,
  tilesMeant,
} from '../../edit/sheets/placedTiles';
import { madeUnique, TOUCH_UPS } from '../../edit/sheets/unique';
import { groupBy } from '../../level/groupBy';
import { type Level, resolveGid, type TileRef } from '../../level/level';
import { isArt } from '../../level/rules/autoLayer';
import { counted } from '../../level/wording';
import { askOnMap } from '../editing/askOnMap';
import { edit, finishTool } from '../editing/editing';
import { usePixelEditor } from '../pixels/pixelEditor';
import { tileTarget } from '../pixels/target';
import { attempt, notify, whileBusy } from '../shell/shell';
import { getState } from '../store';
import { type Originals, withRoom } from './room';

const tilesOf = (level: Level, gids: readonly number[]): TileRef[] =>
  gids.flatMap((gid) => resolveGid(level.tilesets, gid) ?? []);

function originalsOf(level: Level, tiles: readonly PlacedTile[]): Originals[] {
  const refs = tilesOf(
    level,
    tiles.map(({ gid }) => gid),
  );
  return [...groupBy(refs, ({ tileset }) => tileset)].map(([tileset, own]) => ({
    tileset,
    ids: own.map(({ id }) => id),
  }));
}

function report([first, ...others]: readonly TileRef[], isOverArt: boolean): void {
  if (!first) return;
  const what =
    others.length > 0
      ? `These are now ${counted(others.length + 1, 'tile')} of their own`
      : `This one is now tile ${first.id} of “${first.tileset.name}”`;
  const where = isOverArt ? `, on the layer “${TOUCH_UPS}” over what the rules draw` : '';
  notify({ kind: 'info', text: `${what}${where}. Drawing here changes nothing else.` });
}

/**
 * Gives a tile of its own to each selected object or cell, or else to the one at a spot, which the user is asked
 * for if it is not given. It is one undo step. An open
 * pixel editor turns to the first copy. Resolves to the copies, of which there are none if it was refused.
 */
export async function makeUnique(given?: Spot): Promise<TileRef[]> {
  finishTool();
  const asks = !given && !hasTilesSelected(getState().desk.editor);
  const spot = asks ? await askOnMap(pickTile) : given;
  if (asks && !spot) return [];
  // What is selected may change while the project is searched.
  const { selection, selectedObjects, layerId, picksLayer } = getState().desk.editor;
  const meant = (editor: Editor): PlacedTile[] =>
    tilesMeant({ ...editor, selection, selectedObjects, layerId, picksLayer }, spot);
  let tiles: PlacedTile[] = [];
  attempt(() => {
    const found = meant(getState().desk.editor);
    requireReplaceable(getState().desk.settled, found);
    tiles = found;
  });
  let copies: TileRef[] = [];
  if (tiles.length === 0) return copies;
  await whileBusy('Finding a free place', (task) =>
    withRoom(
      ({ desk: { editor } }) => originalsOf(editor.level, (tiles = meant(editor))),
      (roomOf) =>
        edit('Make unique', (editor) => {
          requireReplaceable(editor.level, tiles);
          const made = madeUnique(editor, tiles, roomOf);
          copies = tilesOf(made.editor.level, made.gids);
          return made.editor;
        }),
      task,
    ),
  );
  report(
    copies,
    tiles.some(({ home }) => isArt(home)),
  );
  if (copies[0] && usePixelEditor.getState().target)
    usePixelEditor.setState({ target: tileTarget(copies[0], copies[0].id) });
  return copies;
}
