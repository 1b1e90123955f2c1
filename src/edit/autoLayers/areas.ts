// Which cells to draw. Each area lies on the map itself and within one chunk.
import { cellKey } from '../../level/cells/cellKey';
import {
  changedArea,
  changedChunks,
  CHUNK_SHIFT,
  CHUNK_SIZE,
  chunksOf,
  type Grid,
} from '../../level/cells/grid';
import { grown, intersection, moved, type Rect, union } from '../../level/geometry/plane';
import { copyShifts } from '../../level/geometry/wrap';
import type { Plan } from './plan';

/** By the `cellKey` of their chunks. */
export type Areas = ReadonlyMap<number, Rect>;

const chunkBox = (x: number, y: number): Rect => ({
  x: x * CHUNK_SIZE,
  y: y * CHUNK_SIZE,
  width: CHUNK_SIZE,
  height: CHUNK_SIZE,
});

function areasOver({ topology }: Plan, rects: Iterable<Rect>): Areas {
  const areas = new Map<number, Rect>();
  for (const rect of rects) {
    for (const shift of copyShifts(topology, rect, topology)) {
      const own = intersection(moved(rect, shift), topology);
      if (!own) continue;
      for (let y = own.y >> CHUNK_SHIFT; y * CHUNK_SIZE < own.y + own.height; y++) {
        for (let x = own.x >> CHUNK_SHIFT; x * CHUNK_SIZE < own.x + own.width; x++) {
          const part = intersection(own, chunkBox(x, y));
          if (part) areas.set(cellKey({ x, y }), union(areas.get(cellKey({ x, y })), part));
        }
      }
    }
  }
  return areas;
}

/** In cells. A value that the map's edge cuts short brings the other side nearer. */
const influence = ({ radius, reach, scale }: Plan): number => (radius + reach + 1) * scale - 1;

/** All whose art may differ between two versions of each grid. */
export function changedAreas(plan: Plan, versions: readonly (readonly [Grid, Grid])[]): Areas {
  const changes = versions.flatMap(([before, after]) => [...changedChunks(before, after)]);
  return areasOver(
    plan,
    changes.flatMap((change) => changedArea(change) ?? []).map((area) => grown(area, influence(plan))),
  );
}

/** All that may have art. */
export function allAreas(plan: Plan, values: Grid): Areas {
  if (!plan.isInfinite) return areasOver(plan, [plan.topology]);
  return areasOver(
    plan,
    Array.from(chunksOf(values), ({ x, y }) => grown(chunkBox(x, y), influence(plan))),
  );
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
