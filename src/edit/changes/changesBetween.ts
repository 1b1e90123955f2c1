import type { Gid } from '../../level/cells/gid';
import { groupBy } from '../../level/groupBy';
import { type Level, resolveGid, type TilesetUse } from '../../level/level';
import { idSpan, type Tileset } from '../../level/tileset';
import { withIdsOf, withoutArt } from './aligning';
import type { Change, SingleChange } from './change';
import { MAP_FIELDS, ownChanges } from './fields';
import { LayerComparison } from './layerChanges';
import { gidTranslation, matchTilesets } from './matching';
import { boundsOf, carriedTo, resizeBetween, resizeChange } from './resizing';
import { changesInTileset, changesOfTilesets } from './tilesetChanges';
import { findTileset } from './tilesetRefs';

type Uses = readonly TilesetUse[];

/** Whether every tile of `a` has the same gid in `b`. */
const isNumberedAlike = (a: Uses, b: Uses, pairs: ReadonlyMap<TilesetUse, TilesetUse>): boolean =>
  a.every((use, at) => pairs.get(use) === b[at] && b[at]?.firstGid === use.firstGid) &&
  a
    .slice(-1)
    .every(({ firstGid, tileset }) => firstGid + idSpan(tileset) <= (b[a.length]?.firstGid ?? Infinity));

function placedGids(change: SingleChange): Iterable<Gid> {
  if (change.kind === 'cells') return new Set(change.after);
  if (change.kind === 'object') return [change.after?.gid ?? 0];
  return change.kind === 'field' && typeof change.after.gid === 'number' ? [change.after.gid] : [];
}

/** Taking back a new tileset or tile first takes back its uses, so that the old tiles return and leave no holes. */
function withUses(change: SingleChange, tilesets: Uses, users: () => Map<string, Change[]>): SingleChange {
  if ((change.kind !== 'tileset' && change.kind !== 'tile') || change.before) return change;
  const first = findTileset(tilesets, change.tileset)?.firstGid;
  return { ...change, needs: users().get(change.kind === 'tile' ? `${first} ${change.id}` : `${first}`) };
}

/** By a tileset's first gid, and by that and a tile's id. */
function usersAmong(changes: readonly SingleChange[], tilesets: Uses): Map<string, Change[]> {
  const users = new Map<string, Change[]>();
  for (const change of changes) {
    for (const gid of placedGids(change)) {
      const tile = resolveGid(tilesets, gid);
      for (const key of tile ? [`${tile.firstGid}`, `${tile.firstGid} ${tile.id}`] : []) {
        const list = users.get(key);
        if (!list) users.set(key, [change]);
        else if (list.at(-1) !== change) list.push(change);
      }
    }
  }
  return users;
}

/** Changes of one sort to the objects of a layer or the tiles of a tileset. More are listed as one. */
export const MOST_ALIKE = 100;

/** What changes share if they may be listed as one. */
function sortOf(change: SingleChange): string | undefined {
  const way = change.before === undefined ? 'added' : 'removed';
  if (change.kind === 'object') return `${change.object.layer.id} ${way}`;
  if (change.kind === 'objectPlace') return `${change.object.layer.id} from ${change.before.parent?.id}`;
  if (change.kind === 'tile') return `tiles ${way} ${change.tileset.name}`;
  if (change.kind !== 'field' && change.kind !== 'property') return undefined;
  const { owner } = change;
  const what = change.kind === 'field' ? change.field : 'properties';
  if (owner.kind === 'object') return `${owner.object.layer.id} ${what}`;
  return owner.kind === 'tile' ? `tile ${what} ${owner.tileset.name}` : undefined;
}

function gathered(changes: readonly SingleChange[]): Change[] {
  const sorts = groupBy(changes, sortOf);
  sorts.delete(undefined);
  return changes.flatMap((change): Change | [] => {
    const alike = sorts.get(sortOf(change)) ?? [];
    if (alike.length <= MOST_ALIKE) return change;
    return alike[0] === change ? { kind: 'many', changes: alike } : [];
  });
}

/** What differs between an older version of a map and a newer one: the map's own, tilesets, then layers from the top. */
export function changesBetween(a: Level, b: Level): Change[] {
  if (a === b) return [];
  const tilesets = { before: a.tilesets, after: b.tilesets };
  const pairs = matchTilesets(a.tilesets, b.tilesets);
  const translate = isNumberedAlike(a.tilesets, b.tilesets, pairs)
    ? undefined
    : gidTranslation(a.tilesets, b.tilesets, pairs);
  const resize = resizeBetween(a, b);
  const numbered = withIdsOf(a, b);
  const old = resize ? carriedTo('after', numbered, resize) : numbered;
  const comparison = new LayerComparison(withoutArt(old, b), withoutArt(b, old), translate, {
    tilesets,
    resize,
  });
  const inLayers = comparison.changes(resize && boundsOf(b));
  let users: Map<string, Change[]> | undefined;
  return gathered([
    ...(resize ? [{ ...resizeChange(old, resize), tilesets }] : []),
    ...ownChanges({ kind: 'map' }, MAP_FIELDS, old, b).map((change) => ({ ...change, resize })),
    ...changesOfTilesets(a.tilesets, b.tilesets, pairs).map((change) =>
      withUses({ ...change, tilesets }, b.tilesets, () => (users ??= usersAmong(inLayers, b.tilesets))),
    ),
    ...inLayers,
  ]);
}

/** The same for two versions of a tileset's file. */
export const changesBetweenTilesets = (a: Tileset, b: Tileset): Change[] => gathered(changesInTileset(a, b));
