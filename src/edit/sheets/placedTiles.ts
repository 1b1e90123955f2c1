// Which tiles of a map “this one” means.
import type { Gid } from '../../level/cells/gid';
import { forEachTile, type Grid } from '../../level/cells/grid';
import { cellCentre } from '../../level/geometry';
import { add, ORIGIN, type Point } from '../../level/geometry/plane';
import { findLayer, type PlacedLayer, type PlacedObject, tileLayers } from '../../level/layerTree';
import { type Level, resolveGid } from '../../level/level';
import { kindOf } from '../../level/meaning/kinds';
import { isArt } from '../../level/rules/autoLayer';
import type { Editor } from '../editor';
import { keepsToTiles, layerName, requireEditable, type Spot, tilesAt } from '../layers/editable';
import { isSource, layersBehind } from '../layers/rows';
import { objectsUnder } from '../objects/hitTest';
import { selectedOf } from '../objects/objects';
import { Refusal } from '../refusal';
import { click, type Gesture } from '../tools/tool';

/** The tile of a cell, or of an object. */
export type PlacedTile = { readonly gid: Gid; readonly home: PlacedLayer } & (
  | { readonly cell: Point; readonly objectId?: undefined }
  | { readonly cell?: undefined; readonly objectId: number }
);

/** More at once is a slip, such as all of a map, and would flood the sheet. */
export const MOST_CELLS = 1024;

/** The topmost that is seen, unless a layer was chosen by hand and has one there. Values count as their art. */
function tileSeenAt({ level, picksLayer, layerId }: Editor, spot: Spot): PlacedTile | undefined {
  const layers = tileLayers(level).filter(({ layer }) => !isSource(level, layer.id));
  const [tiles, chosen] = [tilesAt(level, spot, layers), picksLayer ? [] : layersBehind(level, layerId)];
  const isChosen = ({ home }: PlacedTile): boolean =>
    chosen.some(({ layer }) => layer === home.layer) || (!picksLayer && home.parent?.layer.id === layerId);
  return tiles.find(isChosen) ?? tiles[0];
}

function tilesWithin(editor: Editor, selection: Grid): PlacedTile[] {
  const { level, layerId } = editor;
  const offset = findLayer(level, layerId)?.offset ?? ORIGIN;
  const cells: Point[] = [];
  forEachTile(selection, (x, y) => {
    if (cells.push({ x, y }) > MOST_CELLS)
      throw new Refusal(
        `Select at most ${MOST_CELLS.toLocaleString('en')} cells: each gets a tile of its own.`,
      );
  });
  return cells
    .sort((a, b) => a.y - b.y || a.x - b.x)
    .flatMap((cell) => tileSeenAt(editor, { world: add(cellCentre(level, cell), offset) }) ?? []);
}

const tilesOfObjects = (objects: readonly PlacedObject[]): PlacedTile[] =>
  objects.flatMap(({ object: { id, gid }, home }) => (gid ? { gid, home, objectId: id } : []));

/** A tile object, unless a tile layer was chosen by hand, or else a cell's tile. */
function tileAtSpot(editor: Editor, spot: Spot): PlacedTile | undefined {
  const objects = keepsToTiles(editor) ? [] : objectsUnder(editor.level, { ...spot, slack: 0 });
  return tilesOfObjects(objects)[0] ?? tileSeenAt(editor, spot);
}

/** Waits for a press on a tile and reports where that was. It changes nothing itself. */
export function pickTile(editor: Editor, report: (spot: Spot) => void): Gesture {
  const gesture: Gesture = {
    label: '',
    editor,
    preview: { note: 'Click the tile to make unique. Esc cancels', cursor: 'crosshair' },
    move: () => gesture,
    press(pointer) {
      if (!tileAtSpot(editor, pointer)) return gesture;
      report(pointer);
      return click('', editor);
    },
  };
  return gesture;
}

export const hasTilesSelected = (editor: Editor): boolean =>
  editor.selection !== undefined || tilesOfObjects(selectedOf(editor)).length > 0;

/** Those of the selected objects or cells, or else the one at `spot`. */
export function tilesMeant(editor: Editor, spot?: Spot): PlacedTile[] {
  const objects = tilesOfObjects(selectedOf(editor));
  if (objects.length > 0) return objects;
  if (editor.selection) return tilesWithin(editor, editor.selection);
  const tile = spot && tileAtSpot(editor, spot);
  return tile ? [tile] : [];
}

/** Throws a `Refusal` unless a copy can take the place of each, or lie over it if rules drew it. */
export function requireReplaceable(level: Level, tiles: readonly PlacedTile[]): void {
  if (tiles.length === 0) throw new Refusal('There is no tile there to make unique.');
  for (const { gid, home, cell } of tiles) {
    const group = cell && isArt(home) ? home.parent : undefined;
    const tile = resolveGid(level.tilesets, gid)?.tile;
    requireEditable(group ?? home);
    if (group && tile && kindOf(tile))
      throw new Refusal(
        `Rules put this thing on ${layerName(group)}, and a copy over it would be a second one.`,
      );
  }
}
