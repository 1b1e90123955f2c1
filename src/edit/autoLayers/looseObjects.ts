import { cellKey } from '../../level/cells/cellKey';
import { CHUNK_SHIFT } from '../../level/cells/grid';
import { contains, type Point, type Rect } from '../../level/geometry/plane';
import { sameItems } from '../../level/incremental';
import { memoize } from '../../level/memoize';
import type { MapObject } from '../../level/objects';
import type { Areas } from './areas';
import type { Work } from './work';

const cellOf = memoize(({ name }: MapObject): Point => {
  const [x = 0, y = 0] = name.split(',').map((part) => Number(part) || 0);
  return { x, y };
});

function isIn(areas: Areas, object: MapObject): boolean {
  const cell = cellOf(object);
  const area = areas.get(cellKey({ x: cell.x >> CHUNK_SHIFT, y: cell.y >> CHUNK_SHIFT }));
  return area !== undefined && contains(area, cell);
}

function addTo<Key>(lists: Map<Key, MapObject[]>, key: Key, object: MapObject): void {
  if (!lists.get(key)?.push(object)) lists.set(key, [object]);
}

const lookOf = ({ name, gid, x, y, width, height }: MapObject): string =>
  [name, gid, x, y, width, height].join();

/** The index of the first object in row `y` or below it. */
function firstFrom(objects: readonly MapObject[], y: number): number {
  let [low, high] = [0, objects.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    const object = objects[middle];
    if (object && cellOf(object).y < y) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The range of `objects` that lies in the rows of `areas`. */
function rowsOf(objects: readonly MapObject[], areas: Areas): [start: number, end: number] {
  let [top, bottom] = [Infinity, -Infinity];
  for (const { y, height } of areas.values())
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y + height)];
  const start = firstFrom(objects, top);
  return [start, Math.max(start, firstFrom(objects, bottom))];
}

/** The cells whose rules placed those of a layer's objects that belong to `area`. */
export const looseCellsIn = (objects: readonly MapObject[], area: Rect): Point[] =>
  objects
    .slice(firstFrom(objects, area.y), firstFrom(objects, area.y + area.height))
    .map(cellOf)
    .filter((cell) => contains(area, cell));

/** At least the cells whose objects differ between two versions of a layer. */
export function changedLooseCells(old: readonly MapObject[], objects: readonly MapObject[]): Point[] {
  if (old === objects) return [];
  const most = Math.min(old.length, objects.length);
  let [head, tail] = [0, 0];
  while (head < most && old[head] === objects[head]) head++;
  while (head + tail < most && old[old.length - 1 - tail] === objects[objects.length - 1 - tail]) tail++;
  return [old, objects].flatMap((list) => list.slice(head, list.length - tail).map(cellOf));
}

const OBJECTS_A_STEP = 512;

/**
 * A rule's objects, in the order of their cells, with `fresh` in place of those in `areas`, or of all. One that is
 * placed again stays the object that it was.
 */
export function* withLooseTiles(
  old: readonly MapObject[],
  fresh: readonly MapObject[],
  areas: Areas | 'all',
  nextId: () => number,
): Work<readonly MapObject[]> {
  const [start, end] = areas === 'all' ? [0, old.length] : rowsOf(old, areas);
  const near = old.slice(start, end);
  const rows = new Map<number, MapObject[]>();
  const replaced = new Map<string, MapObject[]>();
  let count = 0;
  for (const object of near) {
    if (areas !== 'all' && !isIn(areas, object)) addTo(rows, cellOf(object).y, object);
    else addTo(replaced, lookOf(object), object);
    if (++count % OBJECTS_A_STEP === 0) yield 1;
  }
  if (replaced.size + fresh.length === 0) return old;
  for (const made of fresh) {
    const object = (replaced.size > 0 && replaced.get(lookOf(made))?.shift()) || { ...made, id: nextId() };
    addTo(rows, cellOf(object).y, object);
    if (++count % OBJECTS_A_STEP === 0) yield 1;
  }
  const objects: MapObject[] = [];
  for (const [, row] of [...rows].sort(([a], [b]) => a - b)) {
    for (const object of row.sort((a, b) => cellOf(a).x - cellOf(b).x)) {
      objects.push(object);
      if (++count % OBJECTS_A_STEP === 0) yield 1;
    }
  }
  return sameItems(near, objects) ? old : old.slice(0, start).concat(objects, old.slice(end));
}
