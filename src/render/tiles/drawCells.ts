import { cellReader } from '../../level/cells/cellReader';
import type { Gid } from '../../level/cells/gid';
import type { TileLayer } from '../../level/layers';
import type { PlacedLayer } from '../../level/layerTree';
import type { Level } from '../../level/level';
import { moved, type Rect } from '../../level/geometry/plane';
import { topologyOf } from '../../level/geometry/wrap';
import type { Context } from '../platform';
import { forEachCellOver } from './reach';
import type { TilePen } from './tilePen';

/** `left` and `bottom` are the tile's anchor in the world, with its layer's offset. */
export type TileVisitor = (gid: Gid, left: number, bottom: number) => void;

/** Visits, in drawing order, the tiles of a layer that can show within `world`. */
export function forEachTileOver(
  level: Level,
  { layer, offset }: Pick<PlacedLayer<TileLayer>, 'layer' | 'offset'>,
  world: Rect,
  visit: TileVisitor,
): void {
  const read = cellReader(topologyOf(level), layer.cells);
  forEachCellOver(level, moved(world, { x: -offset.x, y: -offset.y }), (x, y, left, bottom) => {
    const gid = read(x, y);
    if (gid) visit(gid, left + offset.x, bottom + offset.y);
  });
}

/** One `drawImage` a tile, onto a context whose units are world pixels of `scale` canvas pixels each. */
export function drawCells(
  context: Context,
  pen: TilePen,
  placed: PlacedLayer<TileLayer>,
  world: Rect,
  onTile?: TileVisitor,
  scale = 1,
): void {
  const snapped = (value: number): number => Math.round(value * scale) / scale;
  context.globalAlpha = placed.opacity;
  forEachTileOver(pen.level, placed, world, (gid, left, bottom) => {
    pen.draw(context, gid, pen.boxAt(gid, snapped(left), snapped(bottom)));
    onTile?.(gid, left, bottom);
  });
  context.globalAlpha = 1;
}
