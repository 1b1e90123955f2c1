// Gives the three versions of a map one set of ids, so that an id means the same layer or object in each.
import { haveUnrelatedIds } from '../../../level/countedIds';
import { sameItems } from '../../../level/incremental';
import type { Layer } from '../../../level/layers';
import { mapLayers, placedLayers } from '../../../level/layerTree';
import type { Level } from '../../../level/level';
import { kindOfObject } from '../../../level/meaning/things';
import type { MapObject } from '../../../level/objects';
import { mapped } from '../../../level/properties/classedParts';
import { numberProperty, type Properties } from '../../../level/properties/properties';
import { someNames } from '../../../level/wording';
import { withLayerIds } from '../../autoLayers/settings';
import { matchLayers, matchObjects, paired } from '../../changes/matching';
import { remapped, withReferences } from '../../objectTools/references';
import { alike } from '../alike';
import { eachOf, type Versions } from '../threeWay';
import { withoutArt } from './art';
import { emptied, type Held, idsOf, layersIn, objectsIn, partsOf, signatureOf } from './parts';

/** New ids by old ones. */
interface NewIds {
  readonly layers: Map<number, number>;
  readonly objects: Map<number, number>;
}

const KINDS = ['layers', 'objects'] as const;

const noIds = (): NewIds => ({ layers: new Map(), objects: new Map() });

const following = (properties: Properties, { layers, objects }: NewIds): Properties =>
  withLayerIds(properties, layers).map((each) => withReferences(each, (id) => objects.get(id) ?? id));

function objectWith(level: Level, object: MapObject, { objects }: NewIds): MapObject {
  const newId = (id: number): number => objects.get(id) ?? id;
  const own = object.properties.length > 0 ? remapped(level, object, newId, level.path) : object;
  return objects.has(object.id) ? { ...own, id: newId(object.id) } : own;
}

/** The layers in a group are left as they are. */
const layerWith = (level: Level, layer: Layer, ids: NewIds): Layer => ({
  ...layer,
  id: ids.layers.get(layer.id) ?? layer.id,
  properties: following(layer.properties, ids),
  ...(layer.kind === 'objects' && { objects: mapped(layer.objects, (each) => objectWith(level, each, ids)) }),
});

/** The level with other ids, and all its references following them. */
function withIds(level: Level, ids: NewIds): Level {
  if (KINDS.every((kind) => [...ids[kind]].every(([from, to]) => from === to))) return level;
  const properties = following(level.properties, { ...ids, layers: new Map() });
  return { ...mapLayers(level, (layer) => layerWith(level, layer, ids)), properties };
}

/** The ids that the merged map gives out next. */
export const nextIdsOf = (levels: readonly Level[]): Pick<Level, 'nextLayerId' | 'nextObjectId'> => ({
  nextLayerId: Math.max(...levels.map(({ nextLayerId }) => nextLayerId)),
  nextObjectId: Math.max(...levels.map(({ nextObjectId }) => nextObjectId)),
});

const layersOf = (level: Level): Layer[] => placedLayers(level).map(({ layer }) => layer);

/** Ids tell which layer is which, unless a file states none. */
const layerPairs = (base: Level, side: Level): Map<Layer, Layer> =>
  haveUnrelatedIds(base, side, 'nextLayerId')
    ? matchLayers(base, side)
    : paired(layersOf(base), layersOf(side), [({ id, kind }) => `${kind} ${id}`]);

/** The side with the base's id for all that the base has, and with none of those for anything else. */
export function withBaseIds(base: Level, side: Level): Level {
  const { nextLayerId, nextObjectId } = nextIdsOf([base, side]);
  const [ids, next] = [noIds(), { layers: nextLayerId, objects: nextObjectId }];
  const pairs = { layers: layerPairs(base, side), objects: matchObjects(base, side) };
  for (const kind of KINDS) {
    const known = new Set<number>();
    for (const [old, own] of pairs[kind]) {
      known.add(own.id);
      if (own.id !== old.id) ids[kind].set(own.id, old.id);
    }
    for (const id of partsOf(side)[kind].keys())
      if (!known.has(id) && partsOf(base)[kind].has(id)) ids[kind].set(id, next[kind]++);
  }
  if (ids.layers.size + ids.objects.size === 0) return side;
  return { ...withIds(side, ids), nextLayerId: next.layers, nextObjectId: next.objects };
}

interface Additions {
  readonly level: Level;
  readonly layers: readonly Held<Layer>[];
  readonly objects: readonly Held<MapObject>[];
}

function additionsOf(base: Level, level: Level): Additions {
  const [old, own] = [partsOf(base), partsOf(level)];
  return {
    level,
    layers: [...own.layers.values()].filter(({ item }) => !old.layers.has(item.id)),
    objects: [...own.objects.values()].filter(({ item }) => !old.objects.has(item.id)),
  };
}

/** What no layer or object has. */
const NO_ID = -1;

function unnamed(additions: Additions): NewIds {
  const ids = noIds();
  for (const kind of KINDS) for (const { item } of additions[kind]) ids[kind].set(item.id, NO_ID);
  return ids;
}

/** For each addition of `own`, the id of the very same one in `other`, or else `NO_ID`. */
function twinsOf(own: Additions, other: Additions): NewIds {
  const [ids, otherIds] = [unnamed(own), unnamed(other)];
  const blank = unnamed(own);
  const holderOf = ({ holder }: Held<unknown>, { layers }: NewIds): number => layers.get(holder) ?? holder;
  function pair<Item extends Layer | MapObject>(
    [owns, others]: readonly [readonly Held<Item>[], readonly Held<Item>[]],
    key: (item: Item) => string,
    seen: (level: Level, item: Item, ids: NewIds) => unknown,
  ): Map<Held<Item>, Held<Item>> {
    const fits = (a: Held<Item>, b: Held<Item>): boolean =>
      holderOf(a, blank) === holderOf(b, otherIds) &&
      alike(seen(own.level, a.item, blank), seen(other.level, b.item, otherIds));
    return paired(owns, others, [
      { key: ({ item }) => `${item.id} ${key(item)}`, fits },
      { key: ({ item }) => key(item), fits },
    ]);
  }
  const layers = pair(
    [own.layers, other.layers],
    ({ name }) => name,
    (level, layer, names) => layerWith(level, emptied(layer), names),
  );
  const objects = pair([own.objects, other.objects], ({ x, y }) => `${x} ${y}`, objectWith);
  for (const [a, b] of layers) ids.layers.set(a.item.id, b.item.id);
  for (const [a, b] of objects) ids.objects.set(a.item.id, b.item.id);

  // Two that look alike are the same only if all that they hold, lie in and refer to is the same too.
  const holdsSame = (
    kind: keyof NewIds,
    a: readonly { id: number }[],
    b: readonly { id: number }[],
  ): boolean =>
    sameItems(
      a.map(({ id }) => ids[kind].get(id) ?? id),
      idsOf(b),
    );
  for (let count = Infinity; layers.size + objects.size < count;) {
    count = layers.size + objects.size;
    for (const [a, b] of objects) {
      if (holderOf(a, ids) === b.holder && alike(objectWith(own.level, a.item, ids), b.item)) continue;
      objects.delete(a);
      ids.objects.set(a.item.id, NO_ID);
    }
    for (const [a, b] of layers) {
      const isSame =
        holderOf(a, ids) === b.holder &&
        alike(layerWith(own.level, emptied(a.item), ids), emptied(b.item)) &&
        holdsSame('layers', layersIn(a.item), layersIn(b.item)) &&
        holdsSame('objects', objectsIn(a.item), objectsIn(b.item));
      if (isSame) continue;
      layers.delete(a);
      ids.layers.set(a.item.id, NO_ID);
    }
  }
  return ids;
}

/** Whether `a` keeps its ids, whichever side it is. Portals do, as other maps may lead to them. */
function keepsIds(a: Additions, b: Additions): boolean {
  const portals = ({ level, objects }: Additions): number =>
    objects.filter(({ item }) => kindOfObject(level, item) === 'portal').length;
  const lead =
    portals(a) - portals(b) || a.objects.length - b.objects.length || a.layers.length - b.layers.length;
  if (lead !== 0) return lead > 0;
  for (const kind of KINDS) {
    for (const [at, held] of a[kind].entries()) {
      const [own, other] = [signatureOf(held), signatureOf(b[kind][at])];
      if (own !== other) return own < other;
    }
  }
  return true;
}

/** Without its template, nothing tells whether an object's `to` or `path` is an id of this map. */
function doubtsOf({ level }: Additions, ids: NewIds): string[] {
  const doubtful = [...partsOf(level).objects.values()].flatMap(({ item }) => {
    const names = (name: string): boolean => ids.objects.has(numberProperty(item.properties, name) ?? 0);
    const isDoubtful = item.template?.missing && !item.className && ['to', 'path'].some(names);
    return isDoubtful ? String(ids.objects.get(item.id) ?? item.id) : [];
  });
  return doubtful.length > 0
    ? [
        `The templates of these objects were not read, so check their “to” and “path”: ${someNames(doubtful)}.`,
      ]
    : [];
}

/** Gives what one side added new ids where the other has used the same, and one id to what both added. */
export function withAdditionsApart(versions: Versions<Level>, notes: string[]): Versions<Level> {
  const [base, ours, theirs] = eachOf(versions, (level) => withoutArt(level));
  const [ourNew, theirNew] = [additionsOf(base, ours), additionsOf(base, theirs)];
  if (KINDS.every((kind) => ourNew[kind].length === 0 || theirNew[kind].length === 0)) return versions;
  const [keeps, yields] = keepsIds(ourNew, theirNew) ? [ourNew, theirNew] : [theirNew, ourNew];
  const ids = twinsOf(yields, keeps);
  const { nextLayerId, nextObjectId } = nextIdsOf(versions);
  const next = { layers: nextLayerId, objects: nextObjectId };
  for (const kind of KINDS) {
    for (const [id, twin] of [...ids[kind]].sort(([a], [b]) => a - b)) {
      const fresh = twin !== NO_ID ? twin : partsOf(keeps.level)[kind].has(id) ? next[kind]++ : id;
      if (fresh === id) ids[kind].delete(id);
      else ids[kind].set(id, fresh);
    }
    const moves = [...ids[kind]].map(([from, to]) => `${from} is now ${to}`);
    if (moves.length > 0)
      notes.push(
        `Both sides added ${kind}, so ${yields === ourNew ? 'ours' : 'theirs'} have new ids: ${someNames(moves)}. This map's references follow, but ${kind === 'objects' ? "those in other maps and in a game's code" : "those in a game's code"} cannot.`,
      );
  }
  if (ids.objects.size > 0) notes.push(...doubtsOf(yields, ids));
  return eachOf(versions, (level, side) =>
    side === (yields === ourNew ? 1 : 2)
      ? { ...withIds(level, ids), nextLayerId: next.layers, nextObjectId: next.objects }
      : level,
  );
}
