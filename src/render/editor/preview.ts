import type { Preview } from '../../edit/tools/tool';
import { copiesOver, geometryOf } from '../../level/geometry';
import { findObject } from '../../level/layerTree';
import type { Level } from '../../level/level';
import { objectOutline } from '../../level/objectShape';
import { boundsOf, cornersOf, grown, moved, type Point } from '../../level/plane';
import { thingOfObject } from '../../level/things';
import { topologyOf, wrapCell } from '../../level/wrap';
import type { Lens } from '../lens';
import type { Context } from '../platform';
import { drawFigure } from '../things/drawFigures';
import { figureOf, type Figure } from '../things/figure';
import type { TilePen } from '../tiles/tilePen';
import { drawOutline, type OutlineStyle } from './markers';

const GHOST_OPACITY = 0.72;

export const HOVER_STYLE: OutlineStyle = { colour: '#ffffff', width: 1 };
export const SELECTED_STYLE: OutlineStyle = { colour: '#ffd23f', width: 2 };

/** Shows tiles where a tool would put them. */
export function drawGhostTiles(
  context: Context,
  pen: TilePen,
  lens: Lens,
  tiles: NonNullable<Preview['tiles']>,
): void {
  const { level } = pen;
  context.globalAlpha = GHOST_OPACITY;
  context.imageSmoothingEnabled = lens.scale < 1;
  for (const tile of tiles) {
    if (!tile.gid || !wrapCell(topologyOf(level), tile)) continue;
    const anchor = geometryOf(level).anchorOf(tile);
    const box = pen.boxAt(tile.gid, anchor.x, anchor.y);
    for (const offset of copiesOver(level, grown(box, box.height), lens.visible)) {
      pen.draw(context, tile.gid, lens.rect(moved(box, offset)));
    }
  }
  context.globalAlpha = 1;
}

export const drawGhostFigure = (context: Context, pen: TilePen, lens: Lens, figure: Figure): void =>
  drawFigure(context, pen, lens, figure, GHOST_OPACITY);

export function drawCellCursor(context: Context, level: Level, lens: Lens, cell: Point): void {
  drawOutline(context, level, lens, geometryOf(level).cellOutline(cell), HOVER_STYLE);
}

export function drawObjectOutline(
  context: Context,
  level: Level,
  lens: Lens,
  id: number,
  style: OutlineStyle,
): void {
  const placed = findObject(level, id);
  if (!placed) return;
  let outline = objectOutline(level, placed);
  const thing = boundsOf(outline).width === 0 ? thingOfObject(level, placed) : undefined;
  // A thing without a size is seen as its sprite.
  if (thing) outline = cornersOf(figureOf(level, thing).box);
  drawOutline(context, level, lens, outline, { ...style, open: placed.object.shape.kind === 'polyline' });
}
