import { cellCentre, copiesOver } from '../level/geometry';
import { add, boundsOf, grown, type Point } from '../level/geometry/plane';
import type { Level } from '../level/level';
import { strokeEdged } from './drawWays';
import type { Lens } from './lens';
import type { Context } from './platform';

/** In CSS pixels, so that it can be seen at any zoom. */
const [SHORTEST, HEAD] = [26, 9];
/** The share of the step that is left free, for whoever stands at its start. */
const CLEAR = 0.4;

/** An arrow from a cell into the one that is a `step` away, on every copy of the map. */
export function drawArrow(
  context: Context,
  level: Level,
  lens: Lens,
  cell: Point,
  step: Point,
  colour: string,
): void {
  const [from, to] = [cellCentre(level, cell), cellCentre(level, add(cell, step))];
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  const distance = Math.hypot(to.x - from.x, to.y - from.y);
  const pixel = lens.pixelRatio / lens.scale;
  const onward = ({ x, y }: Point, length: number, turn = 0): Point => ({
    x: x + length * Math.cos(angle + turn),
    y: y + length * Math.sin(angle + turn),
  });
  const tail = onward(from, CLEAR * distance);
  const tip = onward(tail, Math.max(0.75 * distance, SHORTEST * pixel));
  const head = [onward(tip, HEAD * pixel, 0.75 * Math.PI), tip, onward(tip, HEAD * pixel, -0.75 * Math.PI)];
  context.save();
  context.lineCap = context.lineJoin = 'round';
  context.beginPath();
  for (const offset of copiesOver(level, grown(boundsOf([tail, ...head]), 1), lens.visible)) {
    for (const line of [[tail, tip], head]) lens.shifted(offset).trace(context, line, false);
  }
  strokeEdged(context, lens, colour, 4);
  context.restore();
}
