import type { Gid } from '../../level/cells/gid';
import { groupBy } from '../../level/groupBy';
import { mapLayers, objectLayers } from '../../level/layerTree';
import type { Level } from '../../level/level';
import type { MapObject } from '../../level/objects';
import type { ObjectRef, SingleChange } from './change';
import { ownTakenBack } from './fields';
import { type Arrival, withArrivals } from './order';
import { sameData } from './same';

export function objectChangedBy(change: SingleChange): ObjectRef | undefined {
  if ('object' in change) return change.object;
  return 'owner' in change && change.owner.kind === 'object' ? change.owner.object : undefined;
}

export const objectsById = (level: Level): Map<number, MapObject> =>
  new Map(objectLayers(level).flatMap(({ layer }) => layer.objects.map((object) => [object.id, object])));

/** Takes back changes to objects in one pass. `gidOf` gives the level's gid for one of the older version. */
export function objectsTakenBack(
  level: Level,
  changes: readonly SingleChange[],
  gidOf: (gid: Gid) => Gid,
): Level {
  const objects = objectsById(level);
  const homes = new Set(objectLayers(level).map(({ layer }) => layer.id));
  const places = new Map<number, Arrival<MapObject>['place']>();
  let { nextObjectId } = level;
  for (const change of changes) {
    const id = objectChangedBy(change)?.id ?? 0;
    const own = objects.get(id);
    if (change.kind === 'object') {
      const older = change.before && { ...change.before, id, gid: gidOf(change.before.gid) };
      if (!older) objects.delete(id);
      else if (own && change.after) objects.set(id, older);
      else if (!own || !sameData(own, older)) {
        const free = own ? nextObjectId : id;
        nextObjectId = Math.max(nextObjectId, free + 1);
        objects.set(free, { ...older, id: free });
        places.set(free, change.place);
      }
    } else if (own && change.kind === 'objectPlace') {
      if (homes.has(change.before.parent?.id ?? 0)) places.set(id, change.before);
    } else if (own && (change.kind === 'field' || change.kind === 'property')) {
      const older = ownTakenBack(own, change);
      objects.set(
        id,
        change.kind === 'field' && 'gid' in change.before ? { ...older, gid: gidOf(older.gid) } : older,
      );
    }
  }
  const arrivals = groupBy(
    [...places].flatMap(([id, place]) => {
      const item = objects.get(id);
      return item ? { item, place } : [];
    }),
    // An object whose layer has been deleted since goes on the top one.
    ({ place }) => (homes.has(place.parent?.id ?? 0) ? place.parent?.id : [...homes].at(-1)),
  );
  return mapLayers(nextObjectId === level.nextObjectId ? level : { ...level, nextObjectId }, (layer) => {
    if (layer.kind !== 'objects') return layer;
    const coming = arrivals.get(layer.id);
    if (
      !coming &&
      layer.objects.every((object) => objects.get(object.id) === object && !places.has(object.id))
    )
      return layer;
    const staying = layer.objects.flatMap(({ id }) => (places.has(id) ? [] : (objects.get(id) ?? [])));
    return { ...layer, objects: coming ? withArrivals(staying, coming) : staying };
  });
}
