import { boundsOf, cornersOf, type Point, type Rect } from './plane';

/** Takes one plane to another, with its numbers in the order of a canvas's `transform`. */
export type Matrix = readonly [a: number, b: number, c: number, d: number, e: number, f: number];

export const translation = ({ x, y }: Point): Matrix => [1, 0, 0, 1, x, y];

export const scaling = (x: number, y: number): Matrix => [x, 0, 0, y, 0, 0];

/** Clockwise. */
export function rotation(degrees: number): Matrix {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return [cos, sin, -sin, cos, 0, 0];
}

export const transformed = (m: Matrix, { x, y }: Point): Point => ({
  x: m[0] * x + m[2] * y + m[4],
  y: m[1] * x + m[3] * y + m[5],
});

export const boundsThrough = (matrix: Matrix, area: Rect): Rect =>
  boundsOf(cornersOf(area).map((corner) => transformed(matrix, corner)));

/** As on a canvas, the last is applied first. */
export const product = (...matrices: readonly [Matrix, ...Matrix[]]): Matrix =>
  matrices.reduce(([a, b, c, d, e, f], m) => [
    a * m[0] + c * m[1],
    b * m[0] + d * m[1],
    a * m[2] + c * m[3],
    b * m[2] + d * m[3],
    a * m[4] + c * m[5] + e,
    b * m[4] + d * m[5] + f,
  ]);

export function inverse([a, b, c, d, e, f]: Matrix): Matrix {
  const area = a * d - b * c;
  return [d / area, -b / area, -c / area, a / area, (c * f - d * e) / area, (b * e - a * f) / area];
}

/** `matrix` with `pivot` as its origin. */
export const about = (pivot: Point, matrix: Matrix): Matrix =>
  product(translation(pivot), matrix, translation({ x: -pivot.x, y: -pivot.y }));
