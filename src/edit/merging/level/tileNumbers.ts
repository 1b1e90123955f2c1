// Gives the three versions of a map the merged list of tilesets, so that a gid means the same in each.
import { flipsOf, withFlips } from '../../../level/cells/gid';
import { changedGids } from '../../../level/cells/gidRanges';
import { nextFirstGid, usedGids } from '../../../level/cells/usedGids';
import { type Level, resolveGid, type TilesetUse } from '../../../level/level';
import { memoize } from '../../../level/memoize';
import { idSpan } from '../../../level/tileset';
import { eachOf, type Versions } from '../threeWay';
import { LOST, type Spared } from './cells';
import { entriesOf, type Entry, idsAmong } from './tilesetList';

const usedIn = memoize(usedGids);

/** Each keeps the first gid that the sides gave it, if there is room. */
function numbered(entries: readonly Entry[], versions: Versions<Level>): TilesetUse[] {
  const isSettled = versions.every(
    ({ tilesets }, side) =>
      tilesets.length === entries.length &&
      entries.every(
        ({ uses }, at) => uses[side] === tilesets[at] && uses[side]?.firstGid === uses[1]?.firstGid,
      ),
  );
  let free = 1;
  return entries.map(({ uses, tileset, moves }) => {
    const [base, ...sides] = uses;
    const firsts = sides.flatMap((use) => (use && use.firstGid !== base?.firstGid ? use.firstGid : []));
    const firstGid = Math.max(free, ...(firsts.length > 0 ? firsts : [base?.firstGid ?? 1]));
    // A tileset's own file may be missing, or older than the map, so the tiles in use are asked too.
    const ids = versions.flatMap((level, side) => {
      const use = uses[side];
      if (!use || tileset.path === undefined || (isSettled && !moves.some(Boolean))) return [];
      return idsAmong(usedIn(level), level, use).map((id) => moves[side]?.(id) ?? id);
    });
    free = firstGid + ids.reduce((span, id) => Math.max(span, id + 1), Math.max(1, idSpan(tileset)));
    return { ...(sides[0] ?? sides[1]), firstGid, tileset };
  });
}

export interface Numbered {
  /** A tile that the merged map will not have is `LOST`. */
  readonly versions: Versions<Level>;
  readonly isSpared: Spared;
}

export function withOneNumbering(versions: Versions<Level>, notes: string[]): Numbered {
  const entries = entriesOf(versions, notes);
  const tilesets = numbered(entries, versions);
  function renumbered(level: Level, side: number): Level {
    const ways = new Map(
      level.tilesets.map((use) => {
        const at = entries.findIndex(({ uses }) => uses[side] === use);
        const to = tilesets[at];
        return [use.firstGid, to && { firstGid: to.firstGid, move: entries[at]?.moves[side] }];
      }),
    );
    if ([...ways].every(([from, to]) => to?.firstGid === from && !to.move)) return { ...level, tilesets };
    return changedGids({ ...level, tilesets }, (gid) => {
      const tile = resolveGid(level.tilesets, gid);
      if (!tile) return gid;
      const to = ways.get(tile.firstGid);
      const id = to?.move ? to.move(tile.id) : tile.id;
      return to && id !== undefined ? withFlips(to.firstGid + id, flipsOf(gid)) : LOST;
    });
  }
  const spared = tilesets.filter((_, at) => entries[at]?.isSpared).map(({ firstGid }) => firstGid);
  return {
    versions: eachOf(versions, renumbered),
    isSpared: (gid) => spared.length > 0 && spared.includes(resolveGid(tilesets, gid)?.firstGid ?? 0),
  };
}

/** Erases what is left of the tiles that it no longer has. */
export const withoutLostTiles = (level: Level): Level =>
  nextFirstGid(level) > LOST ? changedGids(level, (gid) => (gid === LOST ? 0 : gid)) : level;
