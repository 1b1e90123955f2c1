import { type Point, type Rect, subtract, union } from '../../level/geometry/plane';

/** The cells from one corner to the other, both included. */
export const areaBetween = (from: Point, to: Point): Rect =>
  union({ x: from.x, y: from.y, width: 1, height: 1 }, { x: to.x, y: to.y, width: 1, height: 1 });

/** The nearest end that makes a square, or for a line also a straight row or column. */
export function evenEnd(from: Point, to: Point, isLine: boolean): Point {
  const { x, y } = subtract(to, from);
  if (isLine && Math.abs(x) > 2 * Math.abs(y)) return { x: to.x, y: from.y };
  if (isLine && Math.abs(y) > 2 * Math.abs(x)) return { x: from.x, y: to.y };
  const side = Math.max(Math.abs(x), Math.abs(y));
  return { x: from.x + (x < 0 ? -side : side), y: from.y + (y < 0 ? -side : side) };
}

/** How many cells of a row are left out at each end of the ellipse that fills a box. */
function ellipseInset({ width, height }: Rect, row: number): number {
  // Measured a little toward the middle, so that the tips are not single cells.
  const share = Math.max(0, Math.abs(row + 0.5 - height / 2) - 0.1) / (height / 2);
  return Math.min(Math.round((width / 2) * (1 - Math.sqrt(1 - share ** 2))), Math.floor((width - 1) / 2));
}

/** A rectangle or an ellipse as runs of cells, each within one row. An outline has no gaps. */
export function shapeRuns(shape: 'rectangle' | 'ellipse', area: Rect, filled: boolean): Rect[] {
  const { x, y, width, height } = area;
  const insets = Array.from({ length: height }, (_, row) =>
    shape === 'ellipse' ? ellipseInset(area, row) : 0,
  );
  // The middle rows of a very flat ellipse must still reach the sides of its box.
  const least = Math.min(...insets);
  return insets.flatMap((stated, row) => {
    const inset = stated === least ? 0 : stated;
    const run = (from: number, to: number): Rect => ({
      x: x + from,
      y: y + row,
      width: to - from,
      height: 1,
    });
    const inner = Math.max(
      inset + 1,
      ...[row - 1, row + 1].map((other) => (insets[other] === least ? 0 : (insets[other] ?? width))),
    );
    return filled || 2 * inner >= width
      ? run(inset, width - inset)
      : [run(inset, inner), run(width - inner, width - inset)];
  });
}
