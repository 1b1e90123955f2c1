// Marks count a set's terrains by their places, which adding or removing one shifts. Here they go by key instead.
import type { Terrain, TerrainSet, TerrainTile } from '../../../level/tileset';
import { paired } from '../../changes/matching';
import { alike } from '../alike';
import { listMerge, type Merge, mergedProperties, mergedValue, recordMerge } from '../threeWay';

interface Keyed<Item> {
  readonly key: string;
  readonly item: Item;
}

interface KeyedTerrain extends Keyed<Terrain> {
  /** Where this side newly marked it. That makes it a change, which clashes with the terrain's removal. */
  readonly gained: string;
}

/** What `base` has goes by its place there, also after a renaming. What is new goes by its name. */
function keyed<Item extends { readonly name: string }>(
  base: readonly Item[],
  side: readonly Item[],
  likeness: (item: Item) => string | undefined,
): Keyed<Item>[] {
  const olds = paired(side, base, [
    (item) => `${item.name}\n${likeness(item)}`,
    ({ name }) => name,
    likeness,
    (item) => (base.length === side.length ? Math.max(base.indexOf(item), side.indexOf(item)) : undefined),
  ]);
  const taken = new Set<string>();
  return side.map((item) => {
    const old = olds.get(item);
    let key = old ? `old ${base.indexOf(old)}` : `new ${item.name}`;
    while (taken.has(key)) key += '+';
    taken.add(key);
    return { key, item };
  });
}

/** For each tile, the key of the terrain at each of its eight spots, or nothing. */
type Marks = ReadonlyMap<number, readonly (string | undefined)[]>;

const marksOf = ({ tiles }: TerrainSet, terrains: readonly Keyed<Terrain>[]): Marks =>
  new Map(tiles.map(({ tileId, marks }) => [tileId, marks.map((mark) => terrains[mark - 1]?.key)]));

const spotsOf = (key: string, marks: Marks, old: Marks): string =>
  [...marks]
    .flatMap(([id, keys]) =>
      keys.flatMap((each, at) => (each === key && old.get(id)?.[at] !== key ? `${id}.${at}` : [])),
    )
    .join();

const mergedTerrains = listMerge<KeyedTerrain>(
  ({ key }) => key,
  recordMerge<KeyedTerrain>({
    fields: { item: recordMerge<Terrain>({ fields: { properties: mergedProperties } }) },
  }),
);

const isRising = (ids: readonly number[]): boolean =>
  ids.every((id, at) => at === 0 || id > (ids[at - 1] ?? 0));

/** Tiled lists tiles by id, and so does a merge of two such lists. */
export function inTileOrder<Item>(
  items: readonly Item[],
  sides: readonly (readonly Item[])[],
  idOf: (item: Item) => number,
): readonly Item[] {
  return sides.every((side) => isRising(side.map(idOf)))
    ? items.toSorted((a, b) => idOf(a) - idOf(b))
    : items;
}

interface Marking {
  readonly terrains: readonly KeyedTerrain[];
  readonly marks: Marks;
  /** Each key to itself. A mark that only went with its terrain counts as unchanged. */
  readonly removed: ReadonlyMap<string | undefined, string>;
}

const SPOTS = [0, 1, 2, 3, 4, 5, 6, 7];

function mergedMarking(
  base: TerrainSet,
  ours: TerrainSet,
  theirs: TerrainSet,
): Pick<TerrainSet, 'terrains' | 'tiles'> {
  const oldTerrains = keyed(base.terrains, base.terrains, ({ colour }) => colour);
  const oldMarks = marksOf(base, oldTerrains);
  function versionOf(set: TerrainSet): Marking {
    const terrains = keyed(base.terrains, set.terrains, ({ colour }) => colour);
    const marks = marksOf(set, terrains);
    return {
      terrains: terrains.map((each) => ({ ...each, gained: spotsOf(each.key, marks, oldMarks) })),
      marks,
      removed: new Map(
        oldTerrains.flatMap(({ key }) => (terrains.some((each) => each.key === key) ? [] : [[key, key]])),
      ),
    };
  }
  const [old, own, other] = [versionOf(base), versionOf(ours), versionOf(theirs)];
  const terrains = mergedTerrains(old.terrains, own.terrains, other.terrains);
  const numbers = new Map(terrains.map(({ key }, index) => [key as string | undefined, index + 1]));

  const listed = new Map([...ours.tiles, ...theirs.tiles, ...ours.tiles].map((tile) => [tile.tileId, tile]));
  const tiles = [...listed.values()].flatMap((tile): TerrainTile[] => {
    const [was, a, b] = [old, own, other].map(({ marks }) => marks.get(tile.tileId));
    const marks = SPOTS.map((at) => {
      const key = was?.[at];
      return (
        numbers.get(mergedValue(key, a?.[at] ?? own.removed.get(key), b?.[at] ?? other.removed.get(key))) ?? 0
      );
    });
    const isSame = alike(marks, tile.marks);
    return marks.some(Boolean) || (isSame && a && b) ? [isSame ? tile : { ...tile, marks }] : [];
  });
  return {
    terrains: terrains.map(({ item }) => item),
    tiles: inTileOrder(tiles, [ours.tiles, theirs.tiles], ({ tileId }) => tileId),
  };
}

const mergedFields = recordMerge<TerrainSet>({ fields: { properties: mergedProperties } });

const mergedSet: Merge<TerrainSet> = (base, ours, theirs) =>
  alike(base, ours) || alike(base, theirs)
    ? mergedValue(base, ours, theirs)
    : { ...mergedFields(base, ours, theirs), ...mergedMarking(base, ours, theirs) };

const mergedKeyedSets = listMerge<Keyed<TerrainSet>>(
  ({ key }) => key,
  recordMerge<Keyed<TerrainSet>>({ fields: { item: mergedSet } }),
);

export const mergedTerrainSets: Merge<readonly TerrainSet[]> = (base, ours, theirs) => {
  const sets = (side: readonly TerrainSet[]): Keyed<TerrainSet>[] =>
    keyed(base, side, ({ terrains }) => terrains.map(({ name }) => name).join('\n') || undefined);
  return mergedKeyedSets(sets(base), sets(ours), sets(theirs)).map(({ item }) => item);
};
