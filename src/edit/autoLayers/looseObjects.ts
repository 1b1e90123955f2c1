import { cellKey } from '../../level/cells/cellKey';
import { CHUNK_SHIFT } from '../../level/cells/grid';
import { contains, type Point } from '../../level/geometry/plane';
import { sameItems } from '../../level/incremental';
import { memoize } from '../../level/memoize';
import type { MapObject } from '../../level/objects';
import type { Areas } from './areas';

const cellOf = memoize(({ name }: MapObject): Point => {
  const [x = 0, y = 0] = name.split(',').map((part) => Number(part) || 0);
  return { x, y };
});

function isIn(areas: Areas, object: MapObject): boolean {
  const cell = cellOf(object);
  const area = areas.get(cellKey({ x: cell.x >> CHUNK_SHIFT, y: cell.y >> CHUNK_SHIFT }));
  return area !== undefined && contains(area, cell);
}

const byCell = (a: MapObject, b: MapObject): number => cellOf(a).y - cellOf(b).y || cellOf(a).x - cellOf(b).x;

const lookOf = ({ name, gid, x, y, width, height }: MapObject): string =>
  [name, gid, x, y, width, height].join();

/**
 * A rule's objects, in the order of their cells, with `fresh` in place of those in `areas`, or of all. One that is
 * placed again stays the object that it was.
 */
export function withLooseTiles(
  old: readonly MapObject[],
  fresh: readonly MapObject[],
  areas: Areas | 'all',
  nextId: () => number,
): readonly MapObject[] {
  const kept: MapObject[] = [];
  const replaced = new Map<string, MapObject[]>();
  for (const object of old) {
    if (areas !== 'all' && !isIn(areas, object)) kept.push(object);
    else replaced.set(lookOf(object), [...(replaced.get(lookOf(object)) ?? []), object]);
  }
  if (replaced.size + fresh.length === 0) return old;
  const placed = fresh
    .toSorted(byCell)
    .map((object) => replaced.get(lookOf(object))?.shift() ?? { ...object, id: nextId() });
  const objects = [...kept, ...placed].sort(byCell);
  return sameItems(old, objects) ? old : objects;
}
