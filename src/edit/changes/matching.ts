// Which layer, object or tileset of one version is which of another.
import { flipsOf, type Gid, withFlips, withoutFlips } from '../../level/cells/gid';
import { sameCells } from '../../level/cells/gridDraft';
import { haveUnrelatedIds } from '../../level/countedIds';
import { groupBy } from '../../level/groupBy';
import type { Layer } from '../../level/layers';
import { objectLayers, placedLayers } from '../../level/layerTree';
import type { Level, TilesetUse } from '../../level/level';
import type { MapObject } from '../../level/objects';
import { sameData } from './same';

/** Gives what two items must share to be a pair, or nothing for an item that sits this round out. */
type Round<Item> =
  | ((item: Item) => string | number | undefined)
  | {
      readonly key: (item: Item) => string | number | undefined;
      readonly fits: (a: Item, b: Item) => boolean;
    };

/** From items of `a` to items of `b`. Each round pairs what is still single, in order where keys repeat. */
export function paired<Item>(
  a: readonly Item[],
  b: readonly Item[],
  rounds: readonly Round<Item>[],
): Map<Item, Item> {
  const pairs = new Map<Item, Item>();
  let [left, right] = [a, b];
  for (const round of rounds) {
    if (left.length === 0 || right.length === 0) break;
    const { key, fits } = typeof round === 'function' ? { key: round, fits: () => true } : round;
    const waiting = groupBy(right.toReversed(), key);
    waiting.delete(undefined);
    const taken = new Set<Item>();
    left = left.filter((item) => {
      const others = waiting.get(key(item)) ?? [];
      const at = others.findLastIndex((other) => fits(item, other));
      const [other] = at < 0 ? [] : others.splice(at, 1);
      if (other === undefined) return true;
      pairs.set(item, other);
      taken.add(other);
      return false;
    });
    if (left.length > 0) right = right.filter((item) => !taken.has(item));
  }
  return pairs;
}

/** Whether two layers hold something, and the same. */
function holdTheSame(a: Layer, b: Layer): boolean {
  if (a.kind === 'tiles' && b.kind === 'tiles')
    return a.cells.regions.size > 0 && sameCells(a.cells, b.cells);
  const contents = (layer: Layer): string => {
    if (layer.kind === 'objects') return layer.objects.map(({ id, x, y }) => `${id} ${x} ${y}`).join();
    if (layer.kind === 'group') return layer.layers.map(({ name }) => name).join('\n');
    return (layer.kind === 'image' && layer.image?.path) || '';
  };
  return contents(a) !== '' && contents(a) === contents(b);
}

/** From the layers of `a`, at any depth, to those of `b`. Names count for more than ids, which old files lack. */
export function matchLayers(a: Level, b: Level): Map<Layer, Layer> {
  const all = (level: Level): Layer[] => placedLayers(level).map(({ layer }) => layer);
  const byId = ({ kind, id }: Layer): string => `${kind} ${id}`;
  const byName = ({ kind, name }: Layer): string => `${kind} ${name}`;
  return paired(all(a), all(b), [
    (layer) => `${layer.id} ${byName(layer)}`,
    { key: byId, fits: holdTheSame },
    { key: byName, fits: holdTheSame },
    byName,
    byId,
  ]);
}

/** From the objects of `a`, on any layer, to those of `b`: by id, or where a file has none by what and where they are. */
export function matchObjects(a: Level, b: Level): Map<MapObject, MapObject> {
  const all = (level: Level): MapObject[] => objectLayers(level).flatMap(({ layer }) => layer.objects);
  if (!haveUnrelatedIds(a, b)) return paired(all(a), all(b), [({ id }) => id]);
  const where = ({ x, y }: MapObject): string => `${x} ${y}`;
  const what = ({ name, className, shape }: MapObject): string => `${name}\n${className}\n${shape.kind}`;
  return paired(all(a), all(b), [
    { key: where, fits: (old, fresh) => sameData(old, fresh, ['id', 'gid']) },
    (object) => `${where(object)} ${what(object)}`,
    (object) => (object.name ? what(object) : undefined),
    where,
    (object) => `${what(object)} ${object.width} ${object.height}`,
  ]);
}

const stemOf = (path: string): string => path.replace(/^.*\/|\.[^./]*$/g, '');

/** From the tilesets of one version to those of another: by file, or else by name or image. */
export const matchTilesets = (
  a: readonly TilesetUse[],
  b: readonly TilesetUse[],
): Map<TilesetUse, TilesetUse> =>
  paired(a, b, [
    ({ tileset }) => tileset.path,
    ({ tileset }) => (tileset.missing ? undefined : `${tileset.name}\n${tileset.image?.path}`),
    ({ tileset }) => (tileset.path === undefined ? tileset.name : undefined),
    ({ tileset }) => tileset.image?.path,
    ({ tileset }) => (tileset.path === undefined ? tileset.name : stemOf(tileset.path)),
  ]);

/** What `gidTranslation` gives for a tile that the other side cannot name. No cell holds it. */
export const NO_GID = -1;

/** Gives the gid among `to` for the same tile of the same tileset, flipped alike, or `NO_GID`. */
export function gidTranslation(
  from: readonly TilesetUse[],
  to: readonly TilesetUse[],
  pairs: ReadonlyMap<TilesetUse, TilesetUse> = matchTilesets(from, to),
): (gid: Gid) => Gid {
  const known = new Map<Gid, Gid>();
  function find(gid: Gid): Gid {
    const plain = withoutFlips(gid);
    const use = from.findLast(({ firstGid }) => firstGid <= plain);
    if (!use) return plain < (to[0]?.firstGid ?? Infinity) ? gid : NO_GID;
    const target = pairs.get(use);
    if (!target) return NO_GID;
    const moved = target.firstGid + plain - use.firstGid;
    const end = to[to.indexOf(target) + 1]?.firstGid ?? Infinity;
    return moved < end ? withFlips(moved, flipsOf(gid)) : NO_GID;
  }
  let [last, lastFresh] = [0, 0];
  return (gid) => {
    if (gid === last) return lastFresh;
    let fresh = gid && known.get(gid);
    if (fresh === undefined) known.set(gid, (fresh = find(gid)));
    last = gid;
    return (lastFresh = fresh);
  };
}
