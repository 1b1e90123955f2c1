import { usedArea } from '../cells/grid';
import { tileLayers } from '../layerTree';
import type { Level } from '../level';
import { LIMITS } from '../limits';
import { memoize, memoizeHot } from '../memoize';
import { add, clamp, contains, intersection, moved, ORIGIN, type Point, type Rect, union } from './plane';
import { wrapOf } from '../meaning/settings';

/** Which cells exist and how their ends join. A wrapping axis always starts at 0. */
export interface Topology extends Rect {
  readonly wrapX: boolean;
  readonly wrapY: boolean;
}

const REACH = LIMITS.cellCoordinate;
export const BOUNDLESS: Topology = {
  x: -REACH,
  y: -REACH,
  width: 2 * REACH,
  height: 2 * REACH,
  wrapX: false,
  wrapY: false,
};

/** The remainder that is never negative. */
export const modulo = (value: number, length: number): number => ((value % length) + length) % length;

/** The cells that can be painted. */
export const topologyOf = memoize((level: Level): Topology => {
  if (level.infinite) return BOUNDLESS;
  const wrap = wrapOf(level);
  const staggered = level.orientation === 'staggered' || level.orientation === 'hexagonal';
  // The two ends of an odd number of staggered lines do not fit together.
  const joins = (axis: 'x' | 'y', length: number): boolean =>
    (wrap === axis || wrap === 'both') &&
    length > 0 &&
    !(staggered && level.staggerAxis === axis && length % 2);
  const { width, height } = level;
  return { ...ORIGIN, width, height, wrapX: joins('x', width), wrapY: joins('y', height) };
});

/** The cells that are shown and played on. An infinite map ends where its tiles do. */
export const fieldOf = memoizeHot((level: Level): Topology => {
  if (!level.infinite) return topologyOf(level);
  const areas = tileLayers(level).flatMap(({ layer }) => usedArea(layer.cells) ?? []);
  const used = areas.reduce<Rect | undefined>(union, undefined) ?? { ...ORIGIN, width: 1, height: 1 };
  return { ...used, wrapX: false, wrapY: false };
});

/** The map's own cell that `cell` is a copy of, or nothing when it lies past an edge. */
export function wrapCell(topology: Topology, cell: Point): Point | undefined {
  const wrapped = {
    x: topology.wrapX ? modulo(cell.x, topology.width) : cell.x,
    y: topology.wrapY ? modulo(cell.y, topology.height) : cell.y,
  };
  return contains(topology, wrapped) ? wrapped : undefined;
}

export const neighbour = (topology: Topology, cell: Point, step: Point): Point | undefined =>
  wrapCell(topology, add(cell, step));

/** The shortest signed way along a loop of `length`. Exactly half way round counts as forward. */
export function shortestWay(distance: number, length: number): number {
  const forward = modulo(distance, length);
  return forward > length / 2 ? forward - length : forward;
}

/** The way from one cell to another, the short way round where the map wraps. Cells may be fractional. */
export function wayBetween(topology: Topology, from: Point, to: Point): Point {
  return {
    x: topology.wrapX ? shortestWay(to.x - from.x, topology.width) : to.x - from.x,
    y: topology.wrapY ? shortestWay(to.y - from.y, topology.height) : to.y - from.y,
  };
}

/** Further out, adding 1 may be lost in rounding, and a loop would never end. */
export const isCountable = (value: number): boolean => Math.abs(value) < 2 ** 48;

/** What goes round a wrapping map more often than this counts only for so many laps, which soon cover all of it. */
const MOST_LAPS = 32;

/** A stretch of a wrapping axis, cut down to the laps that are nearest to 0. */
export function nearLaps(start: number, length: number, period: number): [start: number, length: number] {
  const most = MOST_LAPS * period;
  return length <= most ? [start, length] : [clamp(-most / 2, start, start + length - most), most];
}

/** The shifts, in cells, that put a copy of `item` over `area`; both are rectangles of cells. */
export function copyShifts(topology: Topology, item: Rect, area: Rect): Point[] {
  function along(wraps: boolean, axis: 'x' | 'y', side: 'width' | 'height'): number[] {
    const period = topology[side];
    const [start, length] = wraps ? nearLaps(item[axis], item[side], period) : [item[axis], item[side]];
    const [from, to] = [area[axis] - start - length, area[axis] + area[side] - start];
    if (!wraps) return from < 0 && to > 0 ? [0] : [];
    if (!isCountable(from)) return [];
    const first = Math.floor(from / period) + 1;
    return Array.from({ length: Math.ceil(to / period) - first }, (_, index) => (first + index) * period);
  }
  const [xs, ys] = [along(topology.wrapX, 'x', 'width'), along(topology.wrapY, 'y', 'height')];
  return ys.flatMap((y) => xs.map((x) => ({ x, y })));
}

/** The part of `area` that lies on the map or on one of its copies. */
export function clipToMap(topology: Topology, area: Rect): Rect | undefined {
  const { x, width } = topology.wrapX ? area : topology;
  const { y, height } = topology.wrapY ? area : topology;
  return intersection(area, { x, y, width, height });
}

/** Cuts a run of cells within one row into runs on the map itself, each with the `shift` of the copy it was on. */
export function wrapRun(topology: Topology, anyRun: Rect): { run: Rect; shift: Point }[] {
  const once = topology.wrapX ? { ...anyRun, width: Math.min(anyRun.width, topology.width) } : anyRun;
  return copyShifts(topology, topology, once).flatMap((shift) => {
    const run = intersection(moved(once, { x: -shift.x, y: -shift.y }), topology);
    return run ? { run, shift } : [];
  });
}
