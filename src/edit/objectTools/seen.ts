import { copiesOver, geometryOf, mapBounds, worldShift } from '../../level/geometry';
import type { ObjectLayer } from '../../level/layers';
import { objectsInDrawOrder, type PlacedLayer, type PlacedObject } from '../../level/layerTree';
import type { Level } from '../../level/level';
import { memoize } from '../../level/memoize';
import type { MapObject } from '../../level/objects';
import { objectOutline } from '../../level/objectShape';
import { parallaxShift } from '../../level/parallax';
import {
  add,
  boundsOf,
  centreOf,
  contains,
  grown,
  moved,
  ORIGIN,
  overlaps,
  type Point,
  type Rect,
  samePoint,
  subtract,
} from '../../level/plane';
import { topologyOf, wayBetween } from '../../level/wrap';

/** How far parallax moves a layer while `centre` is in the middle of the view. */
export const drift = (level: Level, { parallax }: PlacedLayer, centre: Point | undefined): Point =>
  centre ? parallaxShift(level, parallax, centre) : ORIGIN;

export interface SeenShape {
  readonly outline: readonly Point[];
  readonly bounds: Rect;
}

/** All of a level that decides where an object is seen, besides its tilesets. */
const projectionOf = memoize(({ orientation, tileWidth, tileHeight, height, skew }: Level) =>
  [orientation, tileWidth, tileHeight, height, skew.x, skew.y].join(),
);

const shapes = new WeakMap<
  MapObject,
  SeenShape & Pick<Level, 'tilesets'> & { projection: string; offset: Point }
>();

/** An object's outline in the world, without parallax. It is kept across edits to other objects. */
export function seenShape(level: Level, placed: PlacedObject): SeenShape {
  const [{ tilesets }, { offset }, projection] = [level, placed.home, projectionOf(level)];
  const known = shapes.get(placed.object);
  if (known?.projection === projection && known.tilesets === tilesets && samePoint(known.offset, offset))
    return known;
  const outline = objectOutline(level, placed);
  const shape = { outline, bounds: boundsOf(outline), projection, tilesets, offset };
  shapes.set(placed.object, shape);
  return shape;
}

export const seenCentre = (level: Level, placed: PlacedObject): Point =>
  centreOf(seenShape(level, placed).bounds);

/** As `copiesOver`, for many boxes against one area: the copies of the map are worked out once. */
export function copiesIn(level: Level, area: Rect): (bounds: Rect) => Point[] {
  const { wrapX, wrapY } = topologyOf(level);
  const map = wrapX || wrapY ? mapBounds(level) : undefined;
  const usual = map && grown(map, map.width / 4, map.height / 4);
  const offsets = usual ? copiesOver(level, usual, area) : [ORIGIN];
  return (bounds) =>
    usual && !encloses(usual, bounds)
      ? copiesOver(level, bounds, area)
      : offsets.filter((by) => overlaps(moved(bounds, by), area));
}

/** A layer's visible objects whose bounds have a copy in `area`, bottom first. */
export function objectsNear(level: Level, home: PlacedLayer<ObjectLayer>, area: Rect): PlacedObject[] {
  const copiesOf = copiesIn(level, area);
  return objectsInDrawOrder(home.layer)
    .map((object) => ({ object, home }))
    .filter((placed) => placed.object.visible && copiesOf(seenShape(level, placed).bounds).length > 0);
}

export const encloses = (outer: Rect, inner: Rect): boolean =>
  contains(outer, inner) && contains(outer, { x: inner.x + inner.width, y: inner.y + inner.height });

/** The copy of a world point that is nearest to `near`. Without wrapping that is the point itself. */
export function nearestCopy(level: Level, point: Point, near: Point): Point {
  const geometry = geometryOf(level);
  const [from, to] = [geometry.cellAt(near), geometry.cellAt(point)];
  return add(point, worldShift(level, subtract(add(from, wayBetween(topologyOf(level), from, to)), to)));
}
