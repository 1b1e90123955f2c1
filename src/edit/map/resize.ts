import { geometryOf } from '../../level/geometry';
import { forEachTile, usedArea } from '../../level/cells/grid';
import { GridDraft } from '../../level/cells/gridDraft';
import { findObject, placedLayers, type PlacedObject } from '../../level/layerTree';
import { isStaggered, type Level } from '../../level/level';
import { LIMITS } from '../../level/limits';
import { objectBounds } from '../../level/geometry/objectShape';
import {
  add,
  contains,
  grown,
  intersection,
  ORIGIN,
  type Point,
  type Rect,
  samePoint,
  type Size,
  subtract,
  union,
  wholeOf,
} from '../../level/geometry/plane';
import { type Topology, topologyOf, wrapCell } from '../../level/geometry/wrap';
import { changeObjects, findObjects, movedObject } from '../objects/objects';
import { Refusal } from '../refusal';
import { selectionFrame } from '../selection/selection';
import { withinLimits } from './limits';
import { cellOfObject, type Piece, piecesOf, rearrange, restaggered, worldMove } from './rearrange';
import { ownObjects, paintedLayers } from '../layers/rows';

/** The cells that a map is to consist of. Only a crop reads on over a seam; a larger map gets empty cells. */
export interface Extent extends Rect {
  readonly overSeams?: boolean;
}

function piecesIn(level: Level, frame: Extent): Piece[] {
  const topology = topologyOf(level);
  const flat: Topology = { ...topology, wrapX: false, wrapY: false };
  return piecesOf(frame.overSeams ? topology : flat, frame);
}

/** `anchor` is the part of the map that stays: 0, 0.5 or 1 along each axis. */
export function anchoredFrame(level: Level, size: Size, anchor: Point): Extent {
  // Rounding towards zero lets a resize back to the old size undo one about the middle.
  const start = (side: keyof Size, share: number): number =>
    Math.trunc((level[side] - size[side]) * share) + 0;
  return {
    x: start('width', anchor.x),
    y: start('height', anchor.y),
    width: size.width,
    height: size.height,
  };
}

/** The ids of the objects on the map that a frame leaves out. */
export function objectsOutside(level: Level, frame: Extent): number[] {
  const pieces = piecesIn(level, frame);
  return ownObjects(level).flatMap((placed) => {
    const cell = cellOfObject(level, placed);
    return contains(frame, cell) || pieces.some(({ from }) => contains(from, cell)) ? [] : placed.object.id;
  });
}

/** The level's settings once it has been cut to a frame, with its contents as yet unmoved. */
export function framed(level: Level, frame: Extent): Level {
  const { width, height } = frame;
  return withinLimits({ ...restaggered(level, frame), width, height, infinite: false });
}

/** Brings objects that lie on a copy of a wrapping map onto the map itself, where they are seen and played. */
const wrappedIn = (level: Level, ids: readonly number[]): Level =>
  changeObjects(level, ids, ({ id }) => {
    const placed = findObject(level, id);
    return placed && movedObject(level, placed, ORIGIN);
  });

/** How many of the objects that a frame leaves out come in again over a seam of the new map. */
export function countWrappedIn(level: Level, frame: Extent): number {
  const topology = topologyOf(framed(level, frame));
  return findObjects(level, objectsOutside(level, frame)).filter((placed) =>
    wrapCell(topology, subtract(cellOfObject(level, placed), frame)),
  ).length;
}

/** Makes the map a finite one of the cells in `frame`. Tiles outside are dropped, and objects kept or wrapped in. */
export function reframe(level: Level, frame: Extent): Level {
  if (
    !level.infinite &&
    samePoint(frame, ORIGIN) &&
    frame.width === level.width &&
    frame.height === level.height
  )
    return level;
  const by = subtract(ORIGIN, frame);
  const after = framed(level, frame);
  const hasParallax = placedLayers(level).some(({ parallax }) => parallax.x !== 1 || parallax.y !== 1);
  const parallaxOrigin = hasParallax
    ? add(level.parallaxOrigin, worldMove(level, after, by))
    : level.parallaxOrigin;
  const moved = rearrange(level, { ...after, parallaxOrigin }, piecesIn(level, frame), by);
  const { wrapX, wrapY } = topologyOf(moved);
  return wrapX || wrapY ? wrappedIn(moved, objectsOutside(level, frame)) : moved;
}

/** An infinite map has no edges to move, so there a crop only drops the tiles outside. */
export const crop = (level: Level, area: Rect): Level =>
  level.infinite
    ? rearrange(level, level, [{ from: area, by: ORIGIN }], ORIGIN)
    : reframe(level, { ...area, overSeams: true });

function cellsOfObject(level: Level, placed: PlacedObject): Rect {
  const centre = { ...cellOfObject(level, placed), width: 1, height: 1 };
  const box = objectBounds(level, placed);
  // On other grids the cells under a box are many more than those under the object.
  if (isStaggered(level) || level.orientation === 'isometric' || Math.min(box.width, box.height) < 1)
    return centre;
  const cells = intersection(geometryOf(level).cellsUnder(grown(box, -0.25)), topologyOf(level));
  return cells && contains(cells, centre) ? cells : centre;
}

/** The smallest rectangle round the map's tiles and objects, which may run over a seam. */
export function contentArea(level: Level): Rect | undefined {
  const topology = topologyOf(level);
  const objects = ownObjects(level).flatMap(
    (placed) => intersection(cellsOfObject(level, placed), topology) ?? [],
  );
  const tiles = paintedLayers(level).flatMap(({ layer }) => usedArea(layer.cells) ?? []);
  const all = [...tiles, ...objects].reduce<Rect | undefined>(union, undefined);
  const area = all && intersection(all, topology);
  const meetsSeam =
    (topology.wrapX && area?.width === level.width) || (topology.wrapY && area?.height === level.height);
  if (!area || !meetsSeam) return area;
  // A cross with a mark for each column and each row in use has the same frame as the contents.
  const [columns, rows] = [new Uint8Array(level.width), new Uint8Array(level.height)];
  for (const { layer } of paintedLayers(level))
    forEachTile(layer.cells, (x, y) => (columns[x] = rows[y] = 1));
  for (const { x, y, width, height } of objects) {
    columns.fill(1, x, x + width);
    rows.fill(1, y, y + height);
  }
  const cross = new GridDraft();
  columns.forEach((used, x) => used && cross.set(x, area.y, 1));
  rows.forEach((used, y) => used && cross.set(area.x, y, 1));
  return selectionFrame(level, cross.finish());
}

/** What an infinite map becomes without losing a tile: its stated size, grown to take in its contents. */
export function finiteFrame(level: Level): Extent {
  const stated = wholeOf({ width: Math.max(1, level.width), height: Math.max(1, level.height) });
  const content = contentArea(level) ?? stated;
  const both = union(stated, content);
  const fits = ({ width, height }: Size): boolean => Math.max(width, height) <= LIMITS.mapSide;
  if (fits(content)) return fits(both) ? both : content;
  throw new Refusal(
    `The contents span ${content.width} × ${content.height} cells, and a finite map has at most ${LIMITS.mapSide.toLocaleString('en')} a side.`,
  );
}
