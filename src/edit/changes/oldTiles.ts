// Giving a level the tilesets that an older version's tiles need, and other changes to its list of tilesets.
import { type Gid, withoutFlips } from '../../level/cells/gid';
import { changedGids } from '../../level/cells/gidRanges';
import { usedGids } from '../../level/cells/usedGids';
import { type Level, resolveGid, type TilesetUse } from '../../level/level';
import { idSpan, isCollection, type Tileset } from '../../level/tileset';
import { gidTranslation, matchTilesets, NO_GID } from './matching';
import { withRanked } from './order';
import { withTile } from './tilesetTakenBack';

type Uses = readonly TilesetUse[];

/**
 * The level with these tilesets in this order, looking as it did. Each keeps its first gid if it can, and gets room
 * for all of its ids that are in use or `wanted`. The tiles of those that are left out are erased.
 */
export function withTilesets(
  level: Level,
  uses: Uses,
  wanted: ReadonlyMap<TilesetUse, number> = new Map(),
): Level {
  const spans = new Map(wanted);
  for (const gid of usedGids(level)) {
    const use = level.tilesets.findLast(({ firstGid }) => firstGid <= gid);
    if (use) spans.set(use, Math.max(spans.get(use) ?? 0, gid - use.firstGid + 1));
  }
  const isReordered = uses
    .filter((use) => level.tilesets.includes(use))
    .some((use, at, kept) => use.firstGid < (kept[at - 1]?.firstGid ?? 0));
  let free = 1;
  const pairs = new Map(
    uses.map((use) => {
      const firstGid = isReordered ? free : Math.max(free, use.firstGid);
      free = firstGid + Math.max(1, idSpan(use.tileset), spans.get(use) ?? 0);
      return [use, firstGid === use.firstGid ? use : { ...use, firstGid }];
    }),
  );
  const laidOut = { ...level, tilesets: [...pairs.values()] };
  if (level.tilesets.every((use) => pairs.get(use) === use)) return laidOut;
  const translate = gidTranslation(level.tilesets, laidOut.tilesets, pairs);
  return changedGids(laidOut, (gid) => Math.max(0, translate(gid)));
}

/** The level with those of `old` that it lacks among `wanted`, each with room for so many ids. */
export function withOldTilesets(level: Level, old: Uses, wanted: ReadonlyMap<TilesetUse, number>): Level {
  const pairs = matchTilesets(old, level.tilesets);
  const ranks = new Map(old.map((use, rank) => [pairs.get(use) ?? use, rank]));
  let uses = level.tilesets;
  const spans = new Map<TilesetUse, number>();
  for (const [use, span] of wanted) {
    // A copy, since the level may hold this very entry for another of `old`.
    const own = pairs.get(use) ?? { ...use };
    ranks.set(own, old.indexOf(use));
    if (!pairs.has(use)) uses = withRanked(uses, own, (each) => ranks.get(each) ?? -1);
    spans.set(own, span);
  }
  return withTilesets(level, uses, spans);
}

/** The level with the images that its collections have lost among `gids`. */
function withOldImages(level: Level, old: Uses, gids: ReadonlySet<Gid>): Level {
  const pairs = new Map([...matchTilesets(old, level.tilesets)].map(([use, own]) => [use.firstGid, own]));
  const mended = new Map<TilesetUse, Tileset>();
  for (const gid of gids) {
    const was = resolveGid(old, gid);
    const use = was && pairs.get(was.firstGid);
    const tileset = use && (mended.get(use) ?? use.tileset);
    if (tileset && was.tile?.image && isCollection(tileset) && !tileset.tiles.has(was.id))
      mended.set(use, withTile(tileset, was.tile, [...was.tileset.tiles.keys()]));
  }
  if (mended.size === 0) return level;
  return {
    ...level,
    tilesets: level.tilesets.map((use) => ({ ...use, tileset: mended.get(use) ?? use.tileset })),
  };
}

/** A level that has the tiles which `gids` name among `old`, and what they are called in it. */
export function withOldTiles(
  given: Level,
  old: Uses | undefined,
  gids: ReadonlySet<Gid>,
): [Level, (gid: Gid) => Gid] {
  if (!old || [...gids].every((gid) => gid === 0)) return [given, (gid) => gid];
  const known = gidTranslation(old, given.tilesets);
  const wanted = new Map<TilesetUse, number>();
  for (const gid of gids) {
    const use = known(gid) === NO_GID && old.findLast(({ firstGid }) => firstGid <= withoutFlips(gid));
    if (use) wanted.set(use, Math.max(wanted.get(use) ?? 0, withoutFlips(gid) - use.firstGid + 1));
  }
  const level = withOldImages(wanted.size > 0 ? withOldTilesets(given, old, wanted) : given, old, gids);
  const translate = gidTranslation(old, level.tilesets);
  return [level, (gid) => Math.max(0, translate(gid))];
}
