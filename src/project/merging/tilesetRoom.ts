import { flipsOf, withFlips } from '../../level/cells/gid';
import { changedGids } from '../../level/cells/gidRanges';
import { type Level, resolveGid, type TilesetUse } from '../../level/level';

/** More than nearly any sheet has. One with more still shows the right tiles, as a gid belongs to the later tileset. */
const ROOM = 10_000;

/** The most gids that any version has set aside for it. None has, if it is the last in each. */
function knownSpan({ tileset: { path } }: TilesetUse, versions: readonly Level[]): number | undefined {
  const spans = versions.flatMap(({ tilesets }) => {
    const at = tilesets.findIndex(({ tileset }) => tileset.path === path);
    const [own, next] = [tilesets[at], tilesets[at + 1]];
    return own && next ? next.firstGid - own.firstGid : [];
  });
  return spans.length > 0 ? Math.max(...spans) : undefined;
}

/**
 * Where the merge has put a tileset after one whose file it has not read, the two may overlap. This leaves room,
 * unless a side has them just so. Tiled closes the gap when it saves.
 */
export function withRoomForTilesets(level: Level, sides: readonly Level[]): Level {
  const isAsOnASide = (before: TilesetUse, use: TilesetUse): boolean =>
    sides.some(({ tilesets }) =>
      tilesets.some(
        ({ firstGid, tileset }, at) =>
          tileset.path === before.tileset.path &&
          (tilesets[at + 1]?.firstGid ?? 0) - firstGid === use.firstGid - before.firstGid,
      ),
    );
  let shift = 0;
  const tilesets = level.tilesets.map((use, at) => {
    const before = level.tilesets[at - 1];
    if (before?.tileset.missing && !isAsOnASide(before, use))
      shift += Math.max(0, before.firstGid + (knownSpan(before, sides) ?? ROOM) - use.firstGid);
    return shift === 0 ? use : { ...use, firstGid: use.firstGid + shift };
  });
  if (shift === 0) return level;
  const moved = new Map(
    level.tilesets.map(({ firstGid }, at) => [firstGid, tilesets[at]?.firstGid ?? firstGid]),
  );
  return changedGids({ ...level, tilesets }, (gid) => {
    const tile = resolveGid(level.tilesets, gid);
    return tile ? withFlips((moved.get(tile.firstGid) ?? 0) + tile.id, flipsOf(gid)) : gid;
  });
}
