// The order of a list that two sides have added to and rearranged.
import { sameItems } from '../../level/incremental';

export type Key = string | number;

type Places = ReadonlyMap<Key, number>;

function placesOf(keys: readonly Key[]): Places {
  const places = new Map<Key, number>();
  keys.forEach((key, at) => places.set(key, at));
  return places;
}

/** The most keys that are still in their old order. The others count as moved. */
function unmoved(keys: readonly Key[], old: Places): Set<Key> {
  interface Link {
    readonly key: Key;
    readonly place: number;
    readonly before: Link | undefined;
  }
  const ends: Link[] = [];
  for (const key of keys) {
    const place = old.get(key) ?? 0;
    let [low, high] = [0, ends.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((ends[middle]?.place ?? 0) < place) low = middle + 1;
      else high = middle;
    }
    ends[low] = { key, place, before: ends[low - 1] };
  }
  const kept = new Set<Key>();
  for (let link = ends.at(-1); link; link = link.before) kept.add(link.key);
  return kept;
}

/** What a side added or moved, by the old place of the key that it follows; -1 is the start. */
function runsOf(keys: readonly Key[], isStill: (key: Key) => boolean, old: Places): Map<number, Key[]> {
  const runs = new Map<number, Key[]>();
  let place = -1;
  for (const key of keys) {
    if (isStill(key)) place = old.get(key) ?? place;
    else if (!runs.get(place)?.push(key)) runs.set(place, [key]);
  }
  return runs;
}

/** Two runs that go in one place. Between the keys that both have, each stays whole, and the lower key leads. */
function joined(ours: readonly Key[], theirs: readonly Key[]): Key[] {
  const [parts, places] = [[] as (readonly Key[])[], placesOf(theirs)];
  let [ourStart, theirStart] = [0, 0];
  function take(ourEnd: number, theirEnd: number): void {
    const [a, b] = [ours.slice(ourStart, ourEnd), theirs.slice(theirStart, theirEnd)];
    parts.push(...((b[0] ?? 0) < (a[0] ?? 0) ? [b, a] : [a, b]), ours.slice(ourEnd, ourEnd + 1));
    [ourStart, theirStart] = [ourEnd + 1, theirEnd + 1];
  }
  ours.forEach((key, at) => {
    const place = places.get(key) ?? -1;
    if (place >= theirStart) take(at, place);
  });
  take(ours.length, theirs.length);
  return parts.flat();
}

/** Past this many pairs of moved keys, the two orders are taken to clash. */
const MOST_PAIRS = 1_000_000;

/** Every key that either side has, once. If the sides' moves cannot both hold, theirs are left out. */
export function mergedOrder(
  base: readonly Key[],
  ours: readonly Key[],
  theirs: readonly Key[],
): readonly Key[] {
  if (sameItems(ours, theirs)) return ours;
  const [old, inOurs, inTheirs] = [placesOf(base), placesOf(ours), placesOf(theirs)];
  const isCommon = (key: Key): boolean => old.has(key) && inOurs.has(key) && inTheirs.has(key);
  const common = base.filter(isCommon);
  const ourStill = unmoved(ours.filter(isCommon), old);

  function orderWith(theirStill: ReadonlySet<Key>): Key[] {
    const ourRuns = runsOf(ours, (key) => ourStill.has(key), old);
    const theirRuns = runsOf(theirs, (key) => theirStill.has(key), old);
    const order: Key[] = [];
    for (let place = -1; place < base.length; place++) {
      const [key, own, other] = [base[place], ourRuns.get(place), theirRuns.get(place)];
      if (key !== undefined && ourStill.has(key) && theirStill.has(key)) order.push(key);
      if (!own && !other) continue;
      const isOwn = new Set(own);
      const rest = other?.filter((each) => isOwn.has(each) || !inOurs.has(each) || ourStill.has(each));
      for (const each of joined(own ?? [], rest ?? [])) order.push(each);
    }
    return [...new Set(order)];
  }

  const theirStill = unmoved(theirs.filter(isCommon), old);
  const order = orderWith(theirStill);
  const ourMoved = common.filter((key) => !ourStill.has(key));
  const theirMoved = common.filter((key) => !theirStill.has(key));
  if (ourMoved.length === 0 || theirMoved.length === 0) return order;
  const places = placesOf(order);
  function holds(a: Key, b: Key): boolean {
    const leads = (within: Places): boolean => (within.get(a) ?? 0) < (within.get(b) ?? 0);
    return leads(places) === leads(leads(inOurs) === leads(old) ? inTheirs : inOurs);
  }
  const agree =
    ourMoved.length * theirMoved.length <= MOST_PAIRS &&
    ourMoved.every((a) => theirMoved.every((b) => holds(a, b)));
  return agree ? order : orderWith(new Set(common));
}
