import { findObject } from '../../level/layerTree';
import type { Level } from '../../level/level';
import { objectOutline } from '../../level/objectShape';
import { boundsOf, cornersOf } from '../../level/plane';
import { thingOfObject } from '../../level/things';
import type { Lens } from '../lens';
import type { Context } from '../platform';
import { drawFigure } from '../things/drawFigures';
import { type Figure, figureOf } from '../things/figure';
import type { TilePen } from '../tiles/tilePen';
import { drawOutline, type OutlineStyle } from './outline';
import { GHOST_OPACITY } from './preview';

export const HOVER_STYLE: OutlineStyle = { colour: '#ffffff', width: 1 };
export const SELECTED_STYLE: OutlineStyle = { colour: '#ffd23f', width: 2 };

export const drawGhostFigure = (context: Context, pen: TilePen, lens: Lens, figure: Figure): void =>
  drawFigure(context, pen, lens, figure, GHOST_OPACITY);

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
