// Collision shapes from a tile's own pixels.
import {
  add,
  boundsOf,
  cornersOf,
  distance,
  type Point,
  samePoint,
  type Size,
  subtract,
} from '../../level/geometry/plane';
import type { MapObject } from '../../level/objects';
import type { Rgba } from '../../level/pixels/raster';
import { nearestOn } from '../objects/hitTest';
import { boxShape, polygonShape } from './collision';

/** A part with less than this share of the largest one's area is a speck. */
const SPECK = 0.05;
/** Of rain or sparks, only the largest get a shape. */
const MOST_PARTS = 16;
/** An outline may stray by a pixel, or by this share of a larger tile's side. */
const TOLERANCE = 1 / 40;

const cross = (a: Point, b: Point): number => a.x * b.y - a.y * b.x;

/** Positive if the outline runs clockwise. */
export const areaOf = (outline: readonly Point[]): number =>
  outline.reduce((sum, corner, at) => sum + cross(outline.at(at - 1) ?? corner, corner), 0) / 2;

/** Every border between opaque and clear pixels, a pixel's side at a time: clockwise round a part, against it round a hole. */
function bordersIn({ rgba, width, height }: Rgba): Point[][] {
  const isOpaque = (x: number, y: number): boolean =>
    x >= 0 && x < width && (rgba[(y * width + x) * 4 + 3] ?? 0) >= 128;
  /** The pixel ahead of a corner, to the right of the way or to the left. */
  const isAhead = (at: Point, way: Point, side: 1 | -1): boolean =>
    isOpaque(at.x + (way.x - side * way.y - 1) / 2, at.y + (way.y + side * way.x - 1) / 2);
  const passedTops = new Set<number>();
  function follow(start: Point): Point[] {
    const border: Point[] = [];
    let [at, way] = [start, { x: 1, y: 0 }];
    do {
      border.push(at);
      if (way.x === 1) passedTops.add(at.y * width + at.x);
      at = add(at, way);
      if (isAhead(at, way, -1)) way = { x: way.y, y: -way.x };
      else if (!isAhead(at, way, 1)) way = { x: -way.y, y: way.x };
    } while (way.x !== 1 || !samePoint(at, start));
    return border;
  }
  const borders: Point[][] = [];
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++)
      if (isOpaque(x, y) && !isOpaque(x, y - 1) && !passedTops.has(y * width + x))
        borders.push(follow({ x, y }));
  return borders;
}

/** By Douglas and Peucker's method. It keeps the line's first point, and leaves out its last. */
function simplified(line: readonly Point[], tolerance: number): Point[] {
  const [first, last] = [line[0], line.at(-1)];
  if (!first || !last) return [];
  const gaps = line.map((point) => distance(point, nearestOn(point, first, last)));
  const widest = Math.max(...gaps);
  if (widest < tolerance) return [first];
  const at = gaps.indexOf(widest);
  return [line.slice(0, at + 1), line.slice(at)].flatMap((part) => simplified(part, tolerance));
}

/** The tip of a gentle slope is too thin to be drawn, and so ends a pixel short of the tile's corner. */
function reachingCorners(border: readonly Point[], size: Size): Point[] {
  const corners = cornersOf({ ...size, x: 0, y: 0 });
  return border
    .map((point) => corners.find((corner) => distance(corner, point) <= 1) ?? point)
    .filter((point, at, all) => !samePoint(point, all.at(at - 1) ?? point));
}

/** The convex hull, clockwise, by Andrew's monotone chain. */
function hullOf(points: readonly Point[]): Point[] {
  const sorted = points.toSorted((a, b) => a.x - b.x || a.y - b.y);
  return [sorted, sorted.toReversed()].flatMap((side) => {
    const chain: Point[] = [];
    for (const point of side) {
      while (chain.length > 1 && areaOf([...chain.slice(-2), point]) <= 0) chain.pop();
      chain.push(point);
    }
    return chain.slice(0, -1);
  });
}

/** Where it passes a corner of the tile or the middle of a side it stays there, so that slopes meet. */
function outlineOf(exact: readonly Point[], { width, height }: Size): Point[] {
  const border = reachingCorners(exact, { width, height });
  const isFixed = ({ x, y }: Point): boolean =>
    x % (width / 2) === 0 && y % (height / 2) === 0 && (x % width === 0 || y % height === 0);
  const fixed = border.flatMap((point, at) => (isFixed(point) ? at : []));
  const starts = fixed.length > 0 ? fixed : [0];
  const [twice, tolerance] = [[...border, ...border], Math.max(1, Math.max(width, height) * TOLERANCE)];
  const corners = starts.flatMap((start, at) =>
    simplified(twice.slice(start, (starts[at + 1] ?? (starts[0] ?? 0) + border.length) + 1), tolerance),
  );
  const turns = corners.filter((corner, at) => {
    const [before = corner, after = corner] = [corners.at(at - 1), corners[(at + 1) % corners.length]];
    return cross(subtract(corner, before), subtract(after, corner)) !== 0;
  });
  const bounds = boundsOf(exact);
  if (areaOf(exact) === bounds.width * bounds.height) return cornersOf(bounds);
  // Nothing is left of a part that is thinner than the tolerance.
  return turns.length < 3 ? hullOf(exact) : turns;
}

/** A shape round each opaque part, without its holes. `pixels` may show the tile smaller than its `size`. */
export function tracedShapes(pixels: Rgba, size: Size): MapObject[] {
  const borders = bordersIn(pixels);
  const largest = borders.toSorted((a, b) => areaOf(b) - areaOf(a)).slice(0, MOST_PARTS);
  const least = areaOf(largest[0] ?? []) * SPECK;
  return borders
    .filter((border) => largest.includes(border) && areaOf(border) > least)
    .map((border) => {
      const outline = outlineOf(border, pixels).map(({ x, y }) => ({
        x: Math.round((x * size.width) / pixels.width),
        y: Math.round((y * size.height) / pixels.height),
      }));
      const bounds = boundsOf(outline);
      return areaOf(outline) === bounds.width * bounds.height ? boxShape(bounds) : polygonShape(outline);
    });
}
