import { boundsOf, cornersOf, type Point, type Rect } from '../geometry/plane';

/** A transform that is built up as a canvas's is: the last step is the first that a point takes. */
export class Affine {
  /** As `setTransform` takes them. */
  values: readonly [number, number, number, number, number, number] = [1, 0, 0, 1, 0, 0];

  transform(a: number, b: number, c: number, d: number, e: number, f: number): this {
    const [xx, xy, yx, yy] = this.values;
    const { x, y } = this.apply({ x: e, y: f });
    this.values = [xx * a + yx * b, xy * a + yy * b, xx * c + yx * d, xy * c + yy * d, x, y];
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

  apply({ x, y }: Point): Point {
    const [a, b, c, d, e, f] = this.values;
    return { x: a * x + c * y + e, y: b * x + d * y + f };
  }

  boundsOf(rect: Rect): Rect {
    return boundsOf(cornersOf(rect).map((corner) => this.apply(corner)));
  }
}
