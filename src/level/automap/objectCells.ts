// Where automapping takes objects to be.
import { geometryOf } from '../geometry';
import { pictureBox } from '../geometry/objectShape';
import { moved, type Point, type Rect, roundedOut, scaled, subtract } from '../geometry/plane';
import { type Level, isStaggered } from '../level';
import type { MapObject } from '../objects';

const cellPixels = ({ orientation, tileWidth, tileHeight }: Level): Point => ({
  x: orientation === 'isometric' ? tileHeight : tileWidth,
  y: tileHeight,
});

/** The top left of a cell, in the pixels in which objects are stored. */
export function cellCorner(level: Level, { x, y }: Point): Point {
  const cell = { x, y, width: 1, height: 1 };
  return isStaggered(level) ? geometryOf(level).worldBounds(cell) : scaled(cell, cellPixels(level));
}

/** The cells under an object's box, as if it were not rotated. A point on the line between two cells is in neither. */
export function cellsOfObject(level: Level, object: MapObject): Rect {
  const geometry = geometryOf(level);
  const box = moved(object, subtract(pictureBox(level, object), geometry.toWorld(object)));
  if (isStaggered(level)) {
    const first = geometry.cellAt(box);
    const span = subtract(geometry.cellAt({ x: box.x + box.width, y: box.y + box.height }), first);
    return { ...first, width: Math.max(1, span.x), height: Math.max(1, span.y) };
  }
  const { x, y } = cellPixels(level);
  return roundedOut({ x: box.x / x, y: box.y / y, width: box.width / x, height: box.height / y });
}
