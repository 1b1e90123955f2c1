import { geometryOf } from '../../level/geometry';
import type { Gid } from '../../level/cells/gid';
import { cellAt } from '../../level/cells/grid';
import type { TileLayer } from '../../level/layers';
import { findLayer, isKind, type PlacedLayer, tileLayers } from '../../level/layerTree';
import type { Level } from '../../level/level';
import { add, type Point, subtract } from '../../level/geometry/plane';
import { topologyOf, wrapCell } from '../../level/geometry/wrap';
import { layerForStamp } from '../painting/targetLayer';
import type { Editor } from '../editor';
import { drift } from '../objectTools/seen';
import { Refusal } from '../refusal';
import type { Stamp } from '../painting/stamp';

export const layerName = ({ layer }: PlacedLayer): string => `“${layer.name || `Layer ${layer.id}`}”`;

/** The refusal names the group, where it is a group that is hidden or locked. */
export function requireEditable<Placed extends PlacedLayer>(placed: Placed): Placed {
  if (placed.parent) requireEditable(placed.parent);
  if (!placed.visible) throw new Refusal(`${layerName(placed)} is hidden. Show it to change it.`);
  if (placed.locked) throw new Refusal(`${layerName(placed)} is locked. Unlock it to change it.`);
  return placed;
}

/** The layer that tile tools work on, or a `Refusal` that says why there is none. */
export function paintLayer({ level, layerId }: Editor): PlacedLayer<TileLayer> {
  const placed = findLayer(level, layerId);
  if (!placed || tileLayers(level).length === 0) throw new Refusal('This map has no tile layer to paint on.');
  if (!isKind(placed, 'tiles'))
    throw new Refusal(`${layerName(placed)} holds no tiles. Choose a tile layer.`);
  return requireEditable(placed);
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

/** The tiles that can be seen at a spot on the map or on one of its copies, topmost first. */
export function tilesAt(level: Level, { world, viewCentre }: Spot): FoundTile[] {
  return tileLayers(level)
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
  return tiles.find(({ home }) => !picksLayer && home.layer.id === layerId) ?? tiles[0];
}

/** Takes up a stamp, and moves to a layer for it unless a tile layer was chosen by hand. */
export function takeStamp(editor: Editor, stamp: Stamp): Editor {
  const chosen = !editor.picksLayer && findLayer(editor.level, editor.layerId)?.layer.kind === 'tiles';
  return {
    ...editor,
    stamp,
    layerId: (chosen ? undefined : layerForStamp(editor.level, stamp)) ?? editor.layerId,
  };
}
