// Which cells to draw. Each area lies on the map itself and within one chunk.
import { cellKey } from '../../level/cells/cellKey';
import {
  changedArea,
  changedChunks,
  type Chunk,
  CHUNK_SHIFT,
  CHUNK_SIZE,
  EMPTY_GRID,
  type Grid,
} from '../../level/cells/grid';
import { isUniform } from '../../level/cells/uniformChunk';
import { grown, intersection, moved, type Rect, union } from '../../level/geometry/plane';
import { copyShifts } from '../../level/geometry/wrap';
import type { Plan } from './plan';
import type { Work } from './work';

/** By the `cellKey` of their chunks. */
export type Areas = ReadonlyMap<number, Rect>;

const chunkBox = (x: number, y: number): Rect => ({
  x: x * CHUNK_SIZE,
  y: y * CHUNK_SIZE,
  width: CHUNK_SIZE,
  height: CHUNK_SIZE,
});

function addAreas(areas: Map<number, Rect>, { topology }: Plan, rect: Rect): void {
  for (const shift of copyShifts(topology, rect, topology)) {
    const own = intersection(moved(rect, shift), topology);
    if (!own) continue;
    for (let y = own.y >> CHUNK_SHIFT; y * CHUNK_SIZE < own.y + own.height; y++) {
      for (let x = own.x >> CHUNK_SHIFT; x * CHUNK_SIZE < own.x + own.width; x++) {
        const key = cellKey({ x, y });
        const known = areas.get(key);
        const part = known && isWholeChunk(known) ? undefined : intersection(own, chunkBox(x, y));
        if (part) areas.set(key, union(known, part));
      }
    }
  }
}

export const isWholeChunk = ({ width, height }: Rect): boolean => width * height === CHUNK_SIZE ** 2;

/** In cells. A value that the map's edge cuts short brings the other side nearer. */
const influence = ({ radius, reach, scale }: Plan): number => (radius + reach + 1) * scale - 1;

const isPlain = (chunk: Chunk | undefined): boolean => !chunk || isUniform(chunk);

/** How many chunks are compared in one step of the work. */
const CHUNKS_A_STEP = 32;

/** All whose art may differ between two versions of each grid. */
export function* changedAreas(plan: Plan, versions: readonly (readonly [Grid, Grid])[]): Work<Areas> {
  const areas = new Map<number, Rect>();
  let count = 0;
  for (const [before, after] of versions) {
    for (const change of changedChunks(before, after)) {
      const area =
        isPlain(change.before) && isPlain(change.after) ? chunkBox(change.x, change.y) : changedArea(change);
      if (area) addAreas(areas, plan, grown(area, influence(plan)));
      if (++count % CHUNKS_A_STEP === 0) yield 0;
    }
  }
  return areas;
}

/** All that may have art. */
export function* allAreas(plan: Plan, values: Grid): Work<Areas> {
  if (plan.isInfinite) return yield* changedAreas(plan, [[EMPTY_GRID, values]]);
  const areas = new Map<number, Rect>();
  addAreas(areas, plan, plan.topology);
  return areas;
}

/** The values whose rules may place a tile in `area`. */
export function valuesBehind({ scale, reach }: Plan, area: Rect): Rect {
  const [x, y] = [Math.floor(area.x / scale), Math.floor(area.y / scale)];
  const [right, bottom] = [
    Math.ceil((area.x + area.width) / scale),
    Math.ceil((area.y + area.height) / scale),
  ];
  return grown({ x, y, width: right - x, height: bottom - y }, reach);
}
