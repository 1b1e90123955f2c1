import { geometryOf } from '../../level/geometry';
import type { Gid } from '../../level/cells/gid';
import { cellAt } from '../../level/cells/grid';
import type { TileLayer } from '../../level/layers';
import { type PlacedLayer, tileLayers } from '../../level/layerTree';
import type { Level } from '../../level/level';
import { add, type Point, subtract } from '../../level/geometry/plane';
import { topologyOf, wrapCell } from '../../level/geometry/wrap';
import { isEditable, layerForStamp } from '../painting/targetLayer';
import type { Editor } from '../editor';
import { drift } from '../objectTools/seen';
import { Refusal } from '../refusal';
import type { Stamp } from '../painting/stamp';
import { autoLayerAt, findRow, isOneRow, layersBehind, paintedLayers } from './rows';
import { autoLayerFor } from '../autoLayers/valueStamps';

export const layerName = ({ layer }: PlacedLayer): string => `“${layer.name || `Layer ${layer.id}`}”`;

/** The refusal names the group, where it is a group that is hidden or locked. */
export function requireEditable<Placed extends PlacedLayer>(placed: Placed): Placed {
  if (isEditable(placed)) return placed;
  if (placed.parent) requireEditable(placed.parent);
  if (!placed.visible) throw new Refusal(`${layerName(placed)} is hidden. Show it to change it.`);
  if (placed.locked) throw new Refusal(`${layerName(placed)} is locked. Unlock it to change it.`);
  throw new Refusal(`${layerName(placed)} is drawn by rules. Paint its values instead.`);
}

/** The layer that tile tools work on, or a `Refusal` that says why there is none. */
export function paintLayer({ level, layerId }: Editor): PlacedLayer<TileLayer> {
  const [row, placed] = [findRow(level, layerId), layersBehind(level, layerId).at(-1)];
  if (row && !placed && autoLayerAt(level, layerId))
    throw new Refusal(`${layerName(row)} has no values to paint. Choose a source in its settings.`);
  if (!row || tileLayers(level).length === 0) throw new Refusal('This map has no tile layer to paint on.');
  if (!placed) throw new Refusal(`${layerName(row)} holds no tiles. Choose a tile layer.`);
  if (isOneRow(row.layer)) requireEditable(row);
  return requireEditable(placed);
}

/** The layers that erasing and moving work on: `paintLayer`, or every layer of a stack. */
export function chosenTileLayers(editor: Editor): PlacedLayer<TileLayer>[] {
  paintLayer(editor);
  return layersBehind(editor.level, editor.layerId).filter(isEditable);
}

export interface FoundTile {
  readonly gid: Gid;
  readonly home: PlacedLayer<TileLayer>;
  /** Where that layer has it, among the map's own cells. */
  readonly cell: Point;
}

/** A point of the world, as it is seen in a view. */
export interface Spot {
  readonly world: Point;
  readonly viewCentre?: Point;
}

/** The tiles that can be seen at a spot on the map or on one of its copies, topmost first. Values stand for their art. */
export function tilesAt(
  level: Level,
  { world, viewCentre }: Spot,
  layers = paintedLayers(level),
): FoundTile[] {
  return layers
    .flatMap((home) => {
      const shift = add(home.offset, drift(level, home, viewCentre));
      const cell = wrapCell(topologyOf(level), geometryOf(level).cellAt(subtract(world, shift)));
      const gid = cell && home.visible ? cellAt(home.layer.cells, cell.x, cell.y) : 0;
      return cell && gid ? { gid, home, cell } : [];
    })
    .reverse();
}

/** The tile that a click means: the topmost, unless a layer was chosen by hand and has one there. */
export function tileUnder({ level, picksLayer, layerId }: Editor, spot: Spot): FoundTile | undefined {
  const tiles = tilesAt(level, spot);
  const chosen = picksLayer ? [] : layersBehind(level, layerId);
  return tiles.find(({ home }) => chosen.includes(home)) ?? tiles[0];
}

/** Whether a layer of tiles or values was chosen by hand. */
export const keepsToTiles = ({ level, layerId, picksLayer }: Editor): boolean =>
  !picksLayer && layersBehind(level, layerId).length > 0;

/** Takes up a stamp, and moves to a layer for it unless a tile layer was chosen by hand. Values always move to theirs. */
export function takeStamp(editor: Editor, stamp: Stamp): Editor {
  const { level, layerId } = editor;
  if (!keepsToTiles(editor)) return { ...editor, stamp, layerId: layerForStamp(level, stamp) ?? layerId };
  const auto = stamp.layers ? undefined : autoLayerFor(level, stamp, autoLayerAt(level, layerId));
  return { ...editor, stamp, layerId: auto?.group.layer.id ?? layerId };
}
