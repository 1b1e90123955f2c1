import { groupBy } from '../../level/groupBy';
import type { Level, TilesetUse } from '../../level/level';
import { idSpan, type Tileset } from '../../level/tileset';
import { Progress, type Work } from '../autoLayers/work';
import { withIdsOf, withoutArt } from './aligning';
import type { Change, SingleChange } from './change';
import { MAP_FIELDS, ownChanges } from './fields';
import { LayerComparison } from './layerChanges';
import { gidTranslation, matchTilesets } from './matching';
import { findingPatches } from './patches';
import { boundsOf, carryingTo, findingResize, resizeChange } from './resizing';
import { changesInTileset, changesOfTilesets } from './tilesetChanges';
import { withUses } from './tileUses';

type Uses = readonly TilesetUse[];

/** Whether every tile of `a` has the same gid in `b`. */
const isNumberedAlike = (a: Uses, b: Uses, pairs: ReadonlyMap<TilesetUse, TilesetUse>): boolean =>
  a.every((use, at) => pairs.get(use) === b[at] && b[at]?.firstGid === use.firstGid) &&
  a
    .slice(-1)
    .every(({ firstGid, tileset }) => firstGid + idSpan(tileset) <= (b[a.length]?.firstGid ?? Infinity));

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
export const changesBetween = (a: Level, b: Level): Change[] => new Progress(findingChanges(a, b)).finish();

/** The same in steps. Throws `TooManyCells` if more than `mostCells` differ. */
export function* findingChanges(a: Level, b: Level, mostCells = Infinity): Work<Change[]> {
  if (a === b) return [];
  const tilesets = { before: a.tilesets, after: b.tilesets };
  const pairs = matchTilesets(a.tilesets, b.tilesets);
  const translate = isNumberedAlike(a.tilesets, b.tilesets, pairs)
    ? undefined
    : gidTranslation(a.tilesets, b.tilesets, pairs);
  const resize = yield* findingResize(a, b);
  const numbered = withIdsOf(a, b);
  const old = resize ? yield* carryingTo('after', numbered, resize) : numbered;
  const [was, is] = [withoutArt(old, b), withoutArt(b, old)];
  const patches = yield* findingPatches(was, is, translate, resize && boundsOf(b), mostCells);
  const comparison = new LayerComparison(was, is, translate, {
    tilesets,
    resize,
  });
  const inLayers = comparison.changes(patches);
  const inTilesets = changesOfTilesets(a.tilesets, b.tilesets, pairs).map((change) => ({
    ...change,
    tilesets,
  }));
  return gathered([
    ...(resize ? [{ ...resizeChange(old, resize), tilesets }] : []),
    ...ownChanges({ kind: 'map' }, MAP_FIELDS, old, b).map((change) => ({ ...change, resize })),
    ...withUses(inTilesets, inLayers, b.tilesets),
    ...inLayers,
  ]);
}

/** The same for two versions of a tileset's file. */
export const changesBetweenTilesets = (a: Tileset, b: Tileset): Change[] => gathered(changesInTileset(a, b));
