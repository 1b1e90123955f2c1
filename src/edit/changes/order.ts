// What has moved within a list, and how it finds its way back while other moves are still to be taken back.
import { groupBy } from '../../level/groupBy';
import type { LayerRef, Place } from './change';

/** The most ids that two lists have in the same order. The others that both have are the ones that moved. */
export function unmoved(before: readonly number[], after: readonly number[]): Set<number> {
  const ranks = new Map<number, number>();
  before.forEach((id, rank) => ranks.set(id, rank));
  // The longest rising run of ranks: `ends[n]` is the lowest rank at which a run of n + 1 ends.
  const ends: number[] = [];
  const previous = new Int32Array(before.length);
  for (const id of after) {
    const rank = ranks.get(id);
    if (rank === undefined) continue;
    let [low, high] = [0, ends.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((ends[middle] ?? 0) < rank) low = middle + 1;
      else high = middle;
    }
    previous[rank] = ends[low - 1] ?? -1;
    ends[low] = rank;
  }
  const ids = new Set<number>();
  for (let rank = ends.at(-1) ?? -1; rank >= 0; rank = previous[rank] ?? -1) ids.add(before[rank] ?? 0);
  return ids;
}

/** Notes in `places` where each of `ids` lies that is not `fixed`. Neighbours share one place. */
export function notePlaces(
  places: Map<number, Place>,
  ids: readonly number[],
  fixed: ReadonlySet<number>,
  parent: LayerRef | undefined,
): void {
  for (let start = 0, end = 0, height = 0; end <= ids.length; end++) {
    const above = ids[end];
    if (above !== undefined && !fixed.has(above)) continue;
    if (end > start) {
      const place = { parent, below: ids[start - 1], above, between: ids.slice(start, end), height };
      for (const id of place.between) places.set(id, place);
    }
    start = end + 1;
    height++;
  }
}

export interface Arrival<Item> {
  readonly item: Item;
  readonly place: Place;
}

/** The list with each arrival in its place, or as near as is still known. */
export function withArrivals<Item extends { readonly id: number }>(
  list: readonly Item[],
  arrivals: readonly Arrival<Item>[],
): Item[] {
  const indexes = new Map<number | undefined, number>();
  list.forEach(({ id }, index) => indexes.set(id, index));
  const ahead = new Map<number, Item[]>();
  for (const [{ below, above, between }, group] of groupBy(arrivals, ({ place }) => place)) {
    const ranks = new Map(between.map((id, rank) => [id, rank]));
    const rankOf = (item: Item | undefined): number => (item && ranks.get(item.id)) ?? -1;
    const floor = below === undefined ? -1 : indexes.get(below);
    const end = indexes.get(above) ?? (above === undefined || floor === undefined ? list.length : floor + 1);
    let at = floor === undefined ? end : floor + 1;
    for (const item of group.map((each) => each.item).sort((a, b) => rankOf(a) - rankOf(b))) {
      while (at < end && rankOf(list[at]) < rankOf(item)) at++;
      if (!ahead.get(at)?.push(item)) ahead.set(at, [item]);
    }
  }
  const result: Item[] = [];
  for (let index = 0; index <= list.length; index++) {
    for (const item of ahead.get(index) ?? []) result.push(item);
    const own = list[index];
    if (own) result.push(own);
  }
  return result;
}

/** Sorts the items that have a rank (0 or more) among the positions that they hold. */
export function ranked<Item>(items: readonly Item[], rankOf: (item: Item) => number): Item[] {
  const sorted = items
    .filter((item) => rankOf(item) >= 0)
    .sort((a, b) => rankOf(a) - rankOf(b))
    .values();
  return items.map((item) => (rankOf(item) < 0 ? item : (sorted.next().value ?? item)));
}

/** Puts `item` after the last that ranks before it. */
export const withRanked = <Item>(
  items: readonly Item[],
  item: Item,
  rankOf: (item: Item) => number,
): Item[] =>
  items.toSpliced(
    1 + items.findLastIndex((each) => rankOf(each) >= 0 && rankOf(each) < rankOf(item)),
    0,
    item,
  );

/** Whether pairs, listed in the older order, are in another order among `after`. */
export function isReordered<Item>(
  before: readonly Item[],
  after: readonly Item[],
  pairs: ReadonlyMap<Item, Item>,
): boolean {
  const ranks = new Map(after.map((item, rank) => [item, rank]));
  const order = before.flatMap((item) => {
    const other = pairs.get(item);
    return other === undefined ? [] : (ranks.get(other) ?? []);
  });
  return order.some((rank, at) => rank < (order[at - 1] ?? 0));
}
