import { cellCentre, copiesOver } from '../level/geometry';
import type { Level } from '../level/level';
import { add, boundsOf, grown, type Point } from '../level/geometry/plane';
import { fieldOf, wayBetween } from '../level/geometry/wrap';
import type { Lens } from './lens';
import type { Context } from './platform';

const EDGE = 'rgba(24,20,34,0.75)';

/** Strokes the current path in a colour, with a dark edge so that it shows on any art. */
export function strokeEdged(context: Context, lens: Lens, colour: string, width: number): void {
  for (const [style, extra] of [
    [EDGE, 3],
    [colour, 0],
  ] as const) {
    context.strokeStyle = style;
    context.lineWidth = lens.line(width + extra);
    context.stroke();
  }
}

/** Traces each step by itself, the short way round, on every copy of the map. */
function traceSteps(context: Context, level: Level, lens: Lens, cells: readonly Point[]): void {
  cells.forEach((to, index) => {
    const from = add(to, wayBetween(fieldOf(level), to, cells[index - 1] ?? to));
    const ends = [cellCentre(level, from), cellCentre(level, to)];
    for (const offset of copiesOver(level, grown(boundsOf(ends), 1), lens.visible)) {
      lens.trace(
        context,
        ends.map((end) => add(end, offset)),
        false,
      );
    }
  });
}

/** A line through cells, which may be fractional. */
export function drawWay(
  context: Context,
  level: Level,
  lens: Lens,
  cells: readonly Point[],
  colour: string,
): void {
  context.save();
  context.lineCap = 'round';
  context.beginPath();
  traceSteps(context, level, lens, cells);
  strokeEdged(context, lens, colour, 3);
  context.restore();
}

/** A ring, or a cross, at a world point on every copy of the map. */
export function drawSpot(
  context: Context,
  level: Level,
  lens: Lens,
  at: Point,
  shape: 'ring' | 'cross',
  colour: string,
): void {
  const radius = lens.line(7);
  context.save();
  context.lineCap = 'round';
  context.beginPath();
  for (const offset of copiesOver(
    level,
    grown({ ...at, width: 0, height: 0 }, radius / lens.scale),
    lens.visible,
  )) {
    const { x, y } = lens.point(add(at, offset));
    if (shape === 'ring') {
      context.moveTo(x + radius, y);
      context.arc(x, y, radius, 0, 2 * Math.PI);
      continue;
    }
    for (const lean of [-radius, radius]) {
      context.moveTo(x - radius, y - lean);
      context.lineTo(x + radius, y + lean);
    }
  }
  strokeEdged(context, lens, colour, 3);
  context.restore();
}
