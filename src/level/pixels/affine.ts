import { boundsThrough, type Matrix, product, transformed } from '../geometry/matrix';
import type { Point, Rect } from '../geometry/plane';

/** A transform that is built up as a canvas's is: the last step is the first that a point takes. */
export class Affine {
  values: Matrix = [1, 0, 0, 1, 0, 0];

  transform(...step: Matrix): this {
    this.values = product(this.values, step);
    return this;
  }

  translate(x: number, y: number): this {
    return this.transform(1, 0, 0, 1, x, y);
  }

  scale(x: number, y: number): this {
    return this.transform(x, 0, 0, y, 0, 0);
  }

  rotate(radians: number): this {
    const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
    return this.transform(cos, sin, -sin, cos, 0, 0);
  }

  apply(point: Point): Point {
    return transformed(this.values, point);
  }

  boundsOf(rect: Rect): Rect {
    return boundsThrough(this.values, rect);
  }
}
