import { cellCentre, geometryOf } from '../../level/geometry';
import { isStaggered, type Level } from '../../level/level';
import { type Point, samePoint } from '../../level/geometry/plane';

const along = (a: Point, b: Point, count: number): Point[] =>
  Array.from({ length: count + 1 }, (_, step) => ({
    x: a.x + ((b.x - a.x) * step) / count,
    y: a.y + ((b.y - a.y) * step) / count,
  }));

const stepsBetween = (from: Point, to: Point): number =>
  Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));

/** The squares from one to another, both included, each touching the one before. */
export function squaresBetween(from: Point, to: Point): Point[] {
  if (samePoint(from, to)) return [from];
  const line = along(from, to, stepsBetween(from, to));
  return line.map(({ x, y }) => ({ x: Math.round(x) + 0, y: Math.round(y) + 0 }));
}

/** The same for the cells of any map. */
export function cellsBetween(level: Level, from: Point, to: Point): Point[] {
  const steps = stepsBetween(from, to);
  if (steps === 0 || !isStaggered(level)) return squaresBetween(from, to);
  // Staggered rows zigzag, so a line that is straight on screen is found on screen.
  const geometry = geometryOf(level);
  return along(cellCentre(level, from), cellCentre(level, to), 4 * steps + 1)
    .map((point) => geometry.cellAt(point))
    .filter((cell, index, cells) => !samePoint(cell, cells[index - 1] ?? { x: NaN, y: NaN }));
}
