// The objects that rules place and delete.
import { cellCorner, cellsOfObject } from '../../level/automap/objectCells';
import type { Output } from '../../level/automap/ruleMap';
import type { Gid } from '../../level/cells/gid';
import { add, type Point, subtract } from '../../level/geometry/plane';
import { topologyOf, wrapCell } from '../../level/geometry/wrap';
import type { Level } from '../../level/level';
import { LIMITS } from '../../level/limits';
import { memoize } from '../../level/memoize';
import type { MapObject } from '../../level/objects';
import { counted } from '../../level/wording';
import { remapped } from '../objectTools/references';
import { Refusal } from '../refusal';
import { type Area, firstRunFrom } from './area';
import type { WorkingLayer, WorkingMap } from './workingMap';

const lookOf = ({ name, className, gid, x, y, width, height, shape }: MapObject): string =>
  JSON.stringify([name, className, gid, x, y, width, height, shape.kind]);

const byLook = memoize(
  (objects: readonly MapObject[]) => new Map(objects.map((object) => [lookOf(object), object])),
);

/** The object that the layer had, and still has, in just this place. */
function twinIn({ layer, removed }: WorkingLayer, object: MapObject): MapObject | undefined {
  const twin = layer.kind === 'objects' ? byLook(layer.objects).get(lookOf(object)) : undefined;
  return twin && !removed.has(twin) ? twin : undefined;
}

function broughtRound(level: Level, object: MapObject): MapObject {
  const topology = topologyOf(level);
  if (!topology.wrapX && !topology.wrapY) return object;
  const cell = cellsOfObject(level, object);
  const shift = subtract(cellCorner(level, wrapCell(topology, cell) ?? cell), cellCorner(level, cell));
  return { ...object, ...add(object, shift) };
}

/**
 * Copies the objects of one match from the rule map `from`, moved from one cell to another. References among them lead
 * to the copies, and others nowhere. One that an earlier run has placed is not placed again.
 */
export function placeObjects(
  map: WorkingMap,
  outputs: readonly Output[],
  from: { readonly level: Level; readonly cell: Point; readonly gidOf: (own: Gid) => Gid },
  to: Point,
): void {
  const { level } = map;
  const shift = subtract(cellCorner(level, to), cellCorner(level, from.cell));
  const ids = new Map<number, number>();
  const copies = outputs.flatMap(({ layer, objects }) =>
    objects.flatMap((object) => {
      const home = map.layer('objects', layer);
      const gid = Math.max(0, from.gidOf(object.gid));
      const copy = broughtRound(level, { ...object, ...add(object, shift), gid });
      const twin = twinIn(home, copy);
      const id = twin?.id ?? map.nextObjectId++;
      ids.set(object.id, id);
      return twin ? [] : { home, object, copy: { ...copy, id } };
    }),
  );
  if (map.nextObjectId - level.nextObjectId > LIMITS.objects)
    throw new Refusal(
      `These rules would place more than the ${counted(LIMITS.objects, 'object')} that a map holds.`,
    );
  for (const { home, object, copy } of copies) {
    const { properties } = remapped(from.level, object, (id) => ids.get(id) ?? 0, from.level.path);
    home.added.push({ ...copy, properties });
  }
}

/** Deletes those of the layer's own objects that touch a cell of `area` for which `test` holds. */
export function removeObjects(
  level: Level,
  { layer, removed }: WorkingLayer,
  area: Area,
  test: (x: number, y: number) => boolean,
): void {
  function touches(object: MapObject): boolean {
    const { x, y, width, height } = cellsOfObject(level, object);
    for (let at = firstRunFrom(area, y), run; (run = area[at]) && run.y < y + height; at++) {
      const end = Math.min(x + width, run.x + run.width);
      for (let column = Math.max(x, run.x); column < end; column++) if (test(column, run.y)) return true;
    }
    return false;
  }
  for (const object of layer.kind === 'objects' ? layer.objects : [])
    if (touches(object)) removed.add(object);
}
