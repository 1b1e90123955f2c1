// The numbers that the tiles of rule maps have in the map that is automapped.
import { outputsOf, type RuleMap } from '../../level/automap/ruleMap';
import { sameBytes } from '../../level/bytes';
import { type Gid, withoutFlips } from '../../level/cells/gid';
import { nextFirstGid } from '../../level/cells/usedGids';
import { samePoint } from '../../level/geometry/plane';
import type { LevelImage } from '../../level/image';
import { type Level, resolveGid, type TilesetUse } from '../../level/level';
import { memoize } from '../../level/memoize';
import { idSpan, type Tileset } from '../../level/tileset';

/** For a tile that the map cannot hold. */
export const NO_TILE = -1;

const isSameImage = (a: LevelImage | undefined, b: LevelImage | undefined): boolean =>
  a?.path === b?.path && (a?.path !== undefined || !a?.bytes || sameBytes(a.bytes, b?.bytes));

const spanOf = memoize(idSpan);

/** As in Tiled: one in a file of its own is only itself, and an embedded one is any that cuts the same images alike. */
function standsFor(own: Tileset, other: Tileset): boolean {
  if (own.path !== undefined) return own.path === other.path;
  const sizes = ['tileWidth', 'tileHeight', 'spacing', 'margin'] as const;
  if (sizes.some((size) => own[size] !== other[size]) || !samePoint(own.tileOffset, other.tileOffset))
    return false;
  if (own.image) return isSameImage(own.image, other.image);
  return (
    !other.image &&
    own.tiles.size === other.tiles.size &&
    [...own.tiles].every(([id, { image }]) => isSameImage(image, other.tiles.get(id)?.image))
  );
}

/** The tilesets of which a rule map places tiles, each with the ids that those take up. */
const placedTilesets = memoize(({ level, rules }: RuleMap): ReadonlyMap<Tileset, number> => {
  const spans = new Map(level.tilesets.map(({ tileset }) => [tileset, 0]));
  for (const { tiles, objects } of rules.flatMap(outputsOf)) {
    for (const { gid } of [...tiles, ...objects]) {
      const { tileset, id = 0 } = resolveGid(level.tilesets, gid) ?? {};
      if (tileset) spans.set(tileset, Math.max(spans.get(tileset) ?? 0, spanOf(tileset), id + 1));
    }
  }
  return new Map([...spans].filter(([, span]) => span > 0));
});

/** A tileset that the map gains if any of its tiles is placed. */
export interface Offered extends TilesetUse {
  readonly span: number;
}

/** The tilesets that the rules may place and the map lacks, numbered on from its own. */
export function offeredTilesets(level: Level, ruleMaps: readonly RuleMap[]): Offered[] {
  const offered: Offered[] = [];
  for (const [tileset, span] of ruleMaps.flatMap((ruleMap) => [...placedTilesets(ruleMap)])) {
    if ([...level.tilesets, ...offered].some((use) => standsFor(tileset, use.tileset))) continue;
    const last = offered.at(-1);
    offered.push({ firstGid: last ? last.firstGid + last.span : nextFirstGid(level), tileset, span });
  }
  return offered;
}

export interface Numbering {
  /** Equal for numberings of one rule map that give the same numbers. */
  readonly key: string;
  /** Keeps the flips, and 0. */
  readonly gidOf: (own: Gid) => Gid;
}

export function numberingOf({ level }: RuleMap, uses: readonly TilesetUse[]): Numbering {
  const ranges = level.tilesets.map(({ tileset }) => {
    const at = uses.findIndex((use) => standsFor(tileset, use.tileset));
    return [uses[at]?.firstGid ?? NO_TILE, uses[at + 1]?.firstGid ?? Infinity] as const;
  });
  const byFirstGid = new Map(level.tilesets.map(({ firstGid }, at) => [firstGid, ranges[at]]));
  return {
    key: ranges.join(),
    gidOf(own) {
      const found = resolveGid(level.tilesets, own);
      if (!found) return 0;
      const [first = NO_TILE, end = 0] = byFirstGid.get(found.firstGid) ?? [];
      return first === NO_TILE || first + found.id >= end ? NO_TILE : own - found.firstGid + first;
    },
  };
}

/** The offered tilesets of which `placed` has tiles, with no gaps between them, and how tiles change by that. */
export function takenTilesets(
  offered: readonly Offered[],
  placed: Iterable<Gid>,
): { taken: TilesetUse[]; change?: (gid: Gid) => Gid } {
  const used = new Set(Array.from(placed, (gid) => resolveGid(offered, gid)?.firstGid));
  const first = offered[0]?.firstGid ?? 0;
  const shifts = new Map<Gid | undefined, number>();
  const taken: TilesetUse[] = [];
  let next = first;
  for (const { firstGid, tileset, span } of offered.filter((use) => used.has(use.firstGid))) {
    taken.push({ firstGid: next, tileset });
    if (next !== firstGid) shifts.set(firstGid, next - firstGid);
    next += span;
  }
  const change = (gid: Gid): Gid =>
    withoutFlips(gid) < first ? gid : gid + (shifts.get(resolveGid(offered, gid)?.firstGid) ?? 0);
  return { taken, change: shifts.size > 0 ? change : undefined };
}
