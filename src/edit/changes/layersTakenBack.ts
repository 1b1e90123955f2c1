import type { Gid } from '../../level/cells/gid';
import { changedGids } from '../../level/cells/gidRanges';
import type { Rect } from '../../level/geometry/plane';
import type { Layer } from '../../level/layers';
import { findLayer, isWithin, mapLayers } from '../../level/layerTree';
import type { Level } from '../../level/level';
import { replaceLayer } from '../layers/tree';
import type { LayerChange, LayerPlaceChange, Place } from './change';
import { objectsById } from './objectsTakenBack';
import { withArrivals } from './order';
import { cellsWithin } from './resizing';

/** A layer whose group is gone goes at the top of the map. */
function withLayerAt(level: Level, item: Layer, place: Place): Level {
  const parent = place.parent && findLayer(level, place.parent.id)?.layer;
  if (parent?.kind !== 'group')
    return {
      ...level,
      layers: place.parent ? [...level.layers, item] : withArrivals(level.layers, [{ item, place }]),
    };
  return replaceLayer(level, parent.id, () => [
    { ...parent, layers: withArrivals(parent.layers, [{ item, place }]) },
  ]);
}

export function layerMovedBack(level: Level, { layer: { id }, before }: LayerPlaceChange): Level {
  const layer = findLayer(level, id)?.layer;
  if (!layer || isWithin(before.parent && findLayer(level, before.parent.id), id)) return level;
  return withLayerAt(
    replaceLayer(level, id, () => []),
    layer,
    before,
  );
}

/** Gives out ids: the one that is asked for if it is free. */
function counter(
  first: number,
  isTaken: (id: number) => boolean,
): { next: number; take(id: number): number } {
  const given = new Set<number>();
  return {
    next: first,
    take(wanted) {
      const id = isTaken(wanted) || given.has(wanted) ? this.next : wanted;
      given.add(id);
      this.next = Math.max(this.next, id + 1);
      return id;
    },
  };
}

/** Whether a layer that was removed is there again, as when two other changes both need it. */
export function isBack(level: Level, { before, after, layer }: LayerChange): boolean {
  const own = findLayer(level, layer.id)?.layer;
  return !after && own !== undefined && own.kind === before?.kind && own.name === before.name;
}

export function layerTakenBack(
  given: Level,
  { layer: { id }, before, after, place }: LayerChange,
  gidOf: (gid: Gid) => Gid,
  bounds: Rect | undefined,
): Level {
  const level = after ? replaceLayer(given, id, () => []) : given;
  if (!before) return level;
  const objects = objectsById(level);
  const layerIds = counter(level.nextLayerId, (each) => findLayer(level, each) !== undefined);
  const objectIds = counter(level.nextObjectId, (each) => objects.has(each));
  const alone = mapLayers(changedGids({ ...level, layers: [{ ...before, id }] }, gidOf), (old): Layer => {
    const layer = { ...old, id: layerIds.take(old.id) };
    if (layer.kind === 'tiles') return { ...layer, cells: cellsWithin(layer.cells, bounds) };
    if (layer.kind !== 'objects') return layer;
    return {
      ...layer,
      objects: layer.objects.map((object) => ({ ...object, id: objectIds.take(object.id) })),
    };
  });
  const counted = { ...level, nextLayerId: layerIds.next, nextObjectId: objectIds.next };
  return alone.layers.reduce((result, layer) => withLayerAt(result, layer, place), counted);
}
