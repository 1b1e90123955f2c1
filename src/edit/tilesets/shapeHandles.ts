// Taking hold of a tile's collision shapes, and what dragging does to them. All is in the tile's own pixels.
import { objectOutline } from '../../level/geometry/objectShape';
import {
  add,
  boundsOf,
  clamp,
  distance,
  insidePolygon,
  ORIGIN,
  type Point,
  samePoint,
  type Size,
  subtract,
} from '../../level/geometry/plane';
import { DEFAULT_OBJECT_LAYER } from '../../level/layers';
import { objectLayers, type PlacedObject } from '../../level/layerTree';
import { DEFAULT_LEVEL } from '../../level/level';
import type { MapObject } from '../../level/objects';
import { nearestOn } from '../objects/hitTest';
import { halfwayAfter, withPoints } from '../objectTools/points';
import { roundedTo } from '../objectTools/snap';
import { ownSpace, tidyPoint } from '../objectTools/space';
import { draggedBox, type Grip, kindOfShape } from './collision';

const [FLAT_LAYER] = objectLayers({ ...DEFAULT_LEVEL, layers: [DEFAULT_OBJECT_LAYER] });

const placed = (object: MapObject): PlacedObject => ({ object, home: FLAT_LAYER as PlacedObject['home'] });

export const outlineOfShape = (shape: MapObject): Point[] => objectOutline(DEFAULT_LEVEL, placed(shape));

/** Those of a polygon or polyline. Other shapes have none. */
export const pointsOfShape = (shape: MapObject): Point[] =>
  'points' in shape.shape && !shape.gid ? outlineOfShape(shape).map(tidyPoint) : [];

const inOwnSpace = (shape: MapObject, at: Point): Point =>
  tidyPoint(ownSpace(DEFAULT_LEVEL, placed(shape)).toLocal(at));

export const withPointAt = (shape: MapObject, index: number, at: Point): MapObject =>
  samePoint(pointsOfShape(shape)[index] ?? at, at)
    ? shape
    : withPoints(shape, (points) => points.with(index, inOwnSpace(shape, at)));

export const withNewPoint = (shape: MapObject, after: number): MapObject =>
  withPoints(shape, (points) => points.toSpliced(after + 1, 0, tidyPoint(halfwayAfter(points, after))));

export const isResizable = (shape: MapObject): boolean =>
  shape.rotation === 0 && ['box', 'ellipse', 'capsule'].includes(kindOfShape(shape));

export type Handle = { readonly at: Point } & (
  | { readonly kind: 'resize'; readonly grip: Grip }
  /** An `insert` lies halfway to the next point. */
  | { readonly kind: 'point' | 'insert'; readonly index: number }
);

const GRIPS = [-1, 0, 1].flatMap((y) => [-1, 0, 1].flatMap((x) => (x === 0 && y === 0 ? [] : { x, y })));

/** A side that is shorter than `room` has no handle for a new point. */
export function handlesOf(shape: MapObject, room: number): Handle[] {
  const { x, y, width, height } = shape;
  if (isResizable(shape))
    return GRIPS.map((grip) => ({
      kind: 'resize',
      grip,
      at: { x: x + (width * (grip.x + 1)) / 2, y: y + (height * (grip.y + 1)) / 2 },
    }));
  const points = pointsOfShape(shape);
  return points.flatMap((at, index): Handle[] => {
    const middle = halfwayAfter(points, index);
    const hasSide = shape.shape.kind === 'polygon' || index < points.length - 1;
    const point = { kind: 'point', index, at } as const;
    return hasSide && 2 * distance(at, middle) >= room
      ? [point, { kind: 'insert', index, at: middle }]
      : [point];
  });
}

export const handleNear = (handles: readonly Handle[], at: Point, reach: number): Handle | undefined =>
  handles
    .filter((handle) => distance(handle.at, at) <= reach)
    .sort((a, b) => distance(a.at, at) - distance(b.at, at))[0];

/** The index of the smallest shape there, so that none hides another, or -1. Lines are hit from `reach` away. */
export function shapeAt(shapes: readonly MapObject[], at: Point, reach: number): number {
  const sizes = shapes.map((shape) => {
    const outline = outlineOfShape(shape);
    const { width, height } = boundsOf(outline);
    const isHit =
      shape.shape.kind === 'polyline' || Math.min(width, height) < reach
        ? outline.some(
            (corner, index) => distance(at, nearestOn(at, outline[index - 1] ?? corner, corner)) <= reach,
          )
        : insidePolygon(outline, at);
    return isHit ? width * height : Infinity;
  });
  return sizes.some(Number.isFinite) ? sizes.lastIndexOf(Math.min(...sizes)) : -1;
}

const halvesOf = ({ width, height }: Size): Point => ({ x: width / 2, y: height / 2 });

/** The nearest whole pixel, but on each axis the tile's edge or middle if that is within `pull`. */
export function snapped(at: Point, size: Size, pull: number): Point {
  const [half, pixel] = [roundedTo(at, halvesOf(size)), roundedTo(at, { x: 1, y: 1 })];
  const along = (axis: 'x' | 'y'): number => (Math.abs(half[axis] - at[axis]) <= pull ? half : pixel)[axis];
  return { x: along('x'), y: along('y') };
}

/** A point stays in the tile, unless it was outside before. */
export const keptIn = ({ width, height }: Size, to: Point, from = ORIGIN): Point => ({
  x: clamp(to.x, Math.min(0, from.x), Math.max(width, from.x)),
  y: clamp(to.y, Math.min(0, from.y), Math.max(height, from.y)),
});

/** A pixel further, or with `isFar` as far as the tile's next edge or middle. */
export function stepped(from: Point, way: Point, size: Size, isFar: boolean): Point {
  const step = isFar ? halvesOf(size) : { x: 1, y: 1 };
  const { x, y } = roundedTo(from, step, way.x + way.y > 0 ? Math.floor : Math.ceil);
  return keptIn(
    size,
    { x: way.x ? x + way.x * step.x : from.x, y: way.y ? y + way.y * step.y : from.y },
    from,
  );
}

export function movedShape(shape: MapObject, by: Point, size: Size): MapObject {
  const bounds = boundsOf(outlineOfShape(shape));
  const way = tidyPoint(subtract(draggedBox(bounds, ORIGIN, by, size), bounds));
  return samePoint(way, ORIGIN) ? shape : { ...shape, ...tidyPoint(add(shape, way)) };
}

/** The shape once one of its handles, or without one all of it, has been dragged `by` so much. */
export function draggedShape(
  shape: MapObject,
  handle: Handle | undefined,
  by: Point,
  size: Size,
  pull: number,
): MapObject {
  if (!handle) return movedShape(shape, by, size);
  if (handle.kind === 'resize') {
    const box = draggedBox(shape, handle.grip, by, size);
    return samePoint(box, shape) && box.width === shape.width && box.height === shape.height
      ? shape
      : { ...shape, ...box };
  }
  const to = keptIn(size, snapped(add(handle.at, by), size, pull), handle.at);
  return handle.kind === 'point'
    ? withPointAt(shape, handle.index, to)
    : withPointAt(withNewPoint(shape, handle.index), handle.index + 1, to);
}
