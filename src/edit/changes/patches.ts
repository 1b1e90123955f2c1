// The cells in which two layers differ, gathered into patches.
import type { Gid } from '../../level/cells/gid';
import {
  changedChunks,
  CHUNK_SHIFT,
  CHUNK_SIZE,
  chunkAt,
  chunksOf,
  type Grid,
  indexInChunk,
} from '../../level/cells/grid';
import { uniformChunk } from '../../level/cells/uniformChunk';
import { type Point, type Rect, union } from '../../level/geometry/plane';
import { groupBy } from '../../level/groupBy';
import type { Level } from '../../level/level';
import { tileLayers } from '../../level/layerTree';
import type { Work } from '../autoLayers/work';
import type { CellsChange } from './change';
import { cellsWithin } from './resizing';

export type Patch = Pick<CellsChange, 'area' | 'xs' | 'ys' | 'before' | 'after'>;

/** Gives the newer version's gid for one of the older. Absent where both number their tiles alike. */
export type Translation = ((gid: Gid) => Gid) | undefined;

/** Cells at most this far apart are one patch, so a dotted line is one. */
const REACH = 2;
/** For a layer. More are joined with those in the same part of the map. */
export const MOST_PATCHES = 200;

/** A chunk, and for each of its rows a bit for each cell that differs. */
interface Marked extends Point {
  readonly rows: Int32Array;
  /** How many differ. */
  readonly count: number;
}

/** Part of a row, from one cell that differs to another, within one chunk. */
interface Run extends Point {
  readonly bits: number;
  /** Its last cell. */
  readonly right: number;
  /** Leads to the run that stands for its patch. */
  joined?: Run;
}

function* markedChunks(a: Grid, b: Grid, translate: Translation): Work<Marked[]> {
  const pairs = [...changedChunks(a, b)];
  // Under other numbers, even a chunk that both share may show other tiles.
  if (translate)
    for (const { x, y, chunk } of chunksOf(a))
      if (chunk === chunkAt(b, x, y)) pairs.push({ x, y, before: chunk, after: chunk });
  const marked: Marked[] = [];
  for (const { x, y, before = uniformChunk(0), after = uniformChunk(0) } of pairs) {
    let rows: Int32Array | undefined;
    let count = 0;
    for (let row = 0, index = 0; row < CHUNK_SIZE; row++) {
      let bits = 0;
      for (let column = 0; column < CHUNK_SIZE; column++, index++) {
        const gid = before[index] ?? 0;
        if ((translate ? translate(gid) : gid) === after[index]) continue;
        bits |= 1 << column;
        count++;
      }
      if (bits) (rows ??= new Int32Array(CHUNK_SIZE))[row] = bits;
    }
    if (rows) marked.push({ x, y, rows, count });
    yield 0;
  }
  return marked.sort((one, other) => one.y - other.y || one.x - other.x);
}

/** `bits` are of the cells from `left` on. */
function addRuns(runs: Run[], bits: number, left: number, y: number): void {
  for (let rest = bits; rest !== 0;) {
    const first = 31 - Math.clz32(rest & -rest);
    let last = first;
    for (let next = first + 1; next < CHUNK_SIZE && next <= last + REACH; next++)
      if (rest & (1 << next)) last = next;
    const own = rest & (-1 >>> (31 - last));
    runs.push({ x: left + first, y, right: left + last, bits: own >>> first, joined: undefined });
    rest &= ~own;
  }
}

function leaderOf(run: Run): Run {
  let leader = run;
  while (leader.joined) {
    leader.joined = leader.joined.joined ?? leader.joined;
    leader = leader.joined;
  }
  return leader;
}

function join(a: Run, b: Run): void {
  const [one, other] = [leaderOf(a), leaderOf(b)];
  if (one !== other) other.joined = one;
}

/** Joins the runs of a row with those of another, or the same, that are within reach. Both go from left to right. */
function joinRows(above: readonly Run[], row: readonly Run[]): void {
  let from = 0;
  for (const run of row) {
    while ((above[from]?.right ?? Infinity) < run.x - REACH) from++;
    for (let at = from, other; (other = above[at]) && other.x <= run.right + REACH; at++) join(other, run);
  }
}

/** The runs of each patch, in reading order. */
function* connected(marked: readonly Marked[]): Work<Run[][]> {
  const rows = new Map<number, Run[]>();
  for (const [chunkY, band] of groupBy(marked, ({ y }) => y)) {
    for (let line = 0; line < CHUNK_SIZE; line++) {
      const [y, runs]: [number, Run[]] = [chunkY * CHUNK_SIZE + line, []];
      for (const chunk of band) addRuns(runs, chunk.rows[line] ?? 0, chunk.x * CHUNK_SIZE, y);
      rows.set(y, runs);
      for (let up = 0; up <= REACH; up++) joinRows(rows.get(y - up) ?? [], runs);
    }
    yield 0;
  }
  return [...groupBy([...rows.values()].flat(), leaderOf).values()];
}

/** Joins patches that begin in the same square, with the smallest squares that leave few enough. */
function* fewer(patches: Run[][]): Work<Run[][]> {
  let groups = patches;
  for (let shift = 3; groups.length > MOST_PATCHES; shift++) {
    yield 0;
    const squareOf = ([first]: Run[]): number =>
      ((first?.y ?? 0) >> shift) * 2 ** 24 + ((first?.x ?? 0) >> shift);
    if (new Set(groups.map(squareOf)).size <= MOST_PATCHES)
      groups = [...groupBy(groups, squareOf).values()].map((group) => group.flat());
  }
  return groups;
}

function patchOf(runs: readonly Run[], a: Grid, b: Grid): Patch {
  let [count, area]: [number, Rect | undefined] = [0, undefined];
  for (const { x, y, right, bits } of runs) {
    for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
    area = union(area, { x, y, width: right - x + 1, height: 1 });
  }
  const list = (): number[] => new Array<number>(count);
  const [xs, ys, before, after] = [list(), list(), list(), list()];
  let at = 0;
  for (const { x: left, y, right, bits } of runs) {
    const old = chunkAt(a, left >> CHUNK_SHIFT, y >> CHUNK_SHIFT);
    const fresh = chunkAt(b, left >> CHUNK_SHIFT, y >> CHUNK_SHIFT);
    for (let x = left, index = indexInChunk(x, y); x <= right; x++, index++) {
      if (!((bits >>> (x - left)) & 1)) continue;
      xs[at] = x;
      ys[at] = y;
      before[at] = old?.[index] ?? 0;
      after[at++] = fresh?.[index] ?? 0;
    }
  }
  return { area: area ?? { x: 0, y: 0, width: 0, height: 0 }, xs, ys, before, after };
}

/** Each changed cell is kept with its place and both its tiles, so a comparison can be given a limit. */
export class TooManyCells extends Error {}

/**
 * By layer id, from the top down. Where both number their tiles alike, chunks that they share cost nothing.
 * `bounds` are the newer version's cells, if a resize has left tiles of the older one outside.
 */
export function* findingPatches(
  a: Level,
  b: Level,
  translate: Translation,
  bounds: Rect | undefined,
  mostCells: number,
): Work<Map<number, Patch[]>> {
  const older = new Map(tileLayers(a).map(({ layer }) => [layer.id, layer.cells]));
  const found = new Map<number, Patch[]>();
  let cells = 0;
  for (const { layer } of tileLayers(b)) {
    const whole = older.get(layer.id);
    if (!whole) continue;
    const old = cellsWithin(whole, bounds);
    const marked = yield* markedChunks(old, layer.cells, translate);
    for (const { count } of marked) cells += count;
    if (cells > mostCells) throw new TooManyCells();
    const patches: Patch[] = [];
    for (const runs of yield* fewer(yield* connected(marked))) {
      patches.push(patchOf(runs, old, layer.cells));
      yield 0;
    }
    found.set(layer.id, patches);
  }
  return found;
}
