import { cellReader } from '../level/cellReader';
import { CHUNK_SHIFT, CHUNK_SIZE, chunkAt, type Grid } from '../level/grid';
import type { Level } from '../level/level';
import { LIMITS } from '../level/limits';
import { ORIGIN, type Point, type Rect, union } from '../level/plane';
import { isUniform } from '../level/uniformChunk';
import { fieldOf, modulo, type Topology, topologyOf, wrapCell } from '../level/wrap';
import { Refusal } from './refusal';

/** On an infinite map a fill stops at the box round the map's tiles, its stated size and the start. */
function floodLimits(level: Level, start: Point): Topology {
  if (!level.infinite) return topologyOf(level);
  const stated = { ...ORIGIN, width: level.width, height: level.height };
  const area = union(union(fieldOf(level), stated), { ...start, width: 1, height: 1 });
  if (area.width * area.height > LIMITS.cells)
    throw new Refusal('This map’s tiles lie too far apart to fill between them.');
  return { ...area, wrapX: false, wrapY: false };
}

/** The cells that share an edge with a cell of a staggered or hexagonal map. */
function staggeredSteps({ orientation, staggerAxis, staggerIndex }: Level, { x, y }: Point): Point[] {
  const shifted = ((staggerAxis === 'y' ? y : x) & 1) === (staggerIndex === 'odd' ? 1 : 0);
  const lean = shifted ? 1 : -1;
  const steps = [-1, 1].flatMap((across) => [
    { x: 0, y: across },
    { x: lean, y: across },
    ...(orientation === 'hexagonal' ? [{ x: across, y: 0 }] : []),
  ]);
  return staggerAxis === 'y' ? steps : steps.map((step) => ({ x: step.y, y: step.x }));
}

/** Whether a flood spreads to one of the map's own cells. */
export type Joins = (x: number, y: number) => boolean;

/** Joins the cells that hold what `start` holds, in each of `grids`. */
export function sameTiles(level: Level, grids: readonly Grid[], start: Point): Joins {
  const layers = grids
    .map((grid) => cellReader(topologyOf(level), grid))
    .map((read) => ({ read, gid: read(start.x, start.y) }));
  return (x, y) => {
    for (const { read, gid } of layers) if (read(x, y) !== gid) return false;
    return true;
  };
}

/** Whether a `Joins` gives one answer for all of a chunk. The position is counted in chunks. */
export type IsEven = (chunkX: number, chunkY: number) => boolean;

/** The chunks in which each of `grids` holds one tile throughout, or none. */
export const evenIn =
  (grids: readonly Grid[]): IsEven =>
  (chunkX, chunkY) =>
    grids.every((grid) => {
      const chunk = chunkAt(grid, chunkX, chunkY);
      return !chunk || isUniform(chunk);
    });

/** Columns in which every cell of a row of chunks gives the same answer. `right` is past the last. */
interface Stretch {
  readonly left: number;
  right: number;
  readonly joins: boolean;
}

/** Finds the stretch that a cell is in, unless its chunk is uneven. */
function stretchFinder(
  area: Rect,
  joins: Joins,
  isEven: IsEven,
): (x: number, y: number) => Stretch | undefined {
  const rows: (Stretch | undefined)[][] = [];
  const end = area.x + area.width;
  function stretchesAt(y: number): (Stretch | undefined)[] {
    const row: (Stretch | undefined)[] = [];
    for (let left = area.x, right; left < end; left = right) {
      right = Math.min(end, (left | (CHUNK_SIZE - 1)) + 1);
      const answer = isEven(left >> CHUNK_SHIFT, y >> CHUNK_SHIFT) ? joins(left, y) : undefined;
      const last = row.at(-1);
      if (last && last.joins === answer) row.push(Object.assign(last, { right }));
      else row.push(answer === undefined ? undefined : { left, right, joins: answer });
    }
    return row;
  }
  const [firstColumn, firstRow] = [area.x >> CHUNK_SHIFT, area.y >> CHUNK_SHIFT];
  return (x, y) => (rows[(y >> CHUNK_SHIFT) - firstRow] ??= stretchesAt(y))[(x >> CHUNK_SHIFT) - firstColumn];
}

const hasBit = (bits: Uint8Array, at: number): boolean => (((bits[at >> 3] ?? 0) >> (at & 7)) & 1) === 1;

function setBits(bits: Uint8Array, start: number, end: number): void {
  for (let at = start; at < end;) {
    if ((at & 7) === 0 && end - at >= 8) {
      bits.fill(255, at >> 3, end >> 3);
      at = end & ~7;
    } else {
      bits[at >> 3] = (bits[at >> 3] ?? 0) | (1 << (at & 7));
      at++;
    }
  }
}

/** The cells that a flood from `anyStart` reaches, across seams too, as runs within rows. */
export function floodRuns(level: Level, anyStart: Point, joins: Joins, isEven: IsEven = () => false): Rect[] {
  const limits = floodLimits(level, anyStart);
  const start = wrapCell(limits, anyStart);
  if (!start) return [];
  const seen = new Uint8Array(Math.ceil((limits.width * limits.height) / 8));
  const indexOf = (x: number, y: number): number => (y - limits.y) * limits.width + x - limits.x;
  const stretchAt = stretchFinder(limits, joins, isEven);
  const isOpen = (x: number, y: number): boolean =>
    !hasBit(seen, indexOf(x, y)) && (stretchAt(x, y)?.joins ?? joins(x, y));
  // A run never ends within a stretch, so one cell speaks for its whole row there.
  const after = (x: number, y: number): number => stretchAt(x, y)?.right ?? x + 1;
  const staggered = level.orientation === 'staggered' || level.orientation === 'hexagonal';
  const runs: Rect[] = [];
  const seeds = [start];

  function seedAlong(left: number, right: number, anyY: number): void {
    const y = wrapCell(limits, { x: left, y: anyY })?.y;
    for (let x = left, wasOpen = false; y !== undefined && x < right; x = after(x, y)) {
      const open = isOpen(x, y);
      if (open && !wasOpen) seeds.push({ x, y });
      wasOpen = open;
    }
  }

  for (let seed = seeds.pop(); seed; seed = seeds.pop()) {
    const { x, y } = seed;
    if (!isOpen(x, y)) continue;
    let [left, right] = [x, x + 1];
    if (staggered) {
      for (const step of staggeredSteps(level, seed)) {
        const next = wrapCell(limits, { x: x + step.x, y: y + step.y });
        if (next && isOpen(next.x, next.y)) seeds.push(next);
      }
    } else {
      while (left > limits.x && isOpen(left - 1, y)) left = stretchAt(left - 1, y)?.left ?? left - 1;
      while (right < limits.x + limits.width && isOpen(right, y)) right = after(right, y);
      if (limits.wrapX)
        seeds.push({ x: modulo(left - 1, limits.width), y }, { x: modulo(right, limits.width), y });
      seedAlong(left, right, y - 1);
      seedAlong(left, right, y + 1);
    }
    setBits(seen, indexOf(left, y), indexOf(right, y));
    runs.push({ x: left, y, width: right - left, height: 1 });
  }
  return runs;
}
