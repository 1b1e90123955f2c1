// Which auto layer a stamp of values belongs to.
import { type Gid, withoutFlips } from '../../level/cells/gid';
import { type Level, resolveGid, type TilesetUse } from '../../level/level';
import { memoize } from '../../level/memoize';
import { type AutoLayer, autoLayersOf, valueTilesOf } from '../../level/rules/autoLayer';
import { findTileset } from '../../level/rules/ruleSet';
import { valuesIn } from '../../level/rules/values';
import { idSpan } from '../../level/tileset';
import type { Stamp } from '../painting/stamp';

function namedValues(level: Level, { rules }: AutoLayer): TilesetUse | undefined {
  const name = rules?.ruleSet?.values;
  return name && findTileset(level, name);
}

/** The tilesets that rules name for their values, or that hold nothing else. A coin's `value` makes it none. */
export const valueTilesets = memoize((level: Level): readonly TilesetUse[] => {
  const autos = autoLayersOf(level);
  if (autos.length === 0) return [];
  const named = autos.map((auto) => namedValues(level, auto));
  const counts = new Map<Gid | undefined, number>();
  for (const gid of valueTilesOf(level).keys()) {
    const first = resolveGid(level.tilesets, gid)?.firstGid;
    counts.set(first, (counts.get(first) ?? 0) + 1);
  }
  return level.tilesets.filter((use) => {
    const count = counts.get(use.firstGid) ?? 0;
    // The last row of a sheet may be short.
    return count > 0 && (named.includes(use) || count > idSpan(use.tileset) / 2);
  });
});

/** The tileset to paint an auto layer with: that of the layer whose source it is, or else its rules' own. */
export function valuesOf(level: Level, auto: AutoLayer): TilesetUse | undefined {
  const owner = autoLayersOf(level).find(({ group }) => group === auto.source?.parent);
  return (owner && namedValues(level, owner)) ?? namedValues(level, auto) ?? valueTilesets(level)[0];
}

export function firstValueOf(level: Level, auto: AutoLayer): Gid | undefined {
  const use = valuesOf(level, auto);
  const [first] = use ? valuesIn(use.tileset, level.types) : [];
  return use && first && use.firstGid + first.tile.id;
}

const tilesIn = memoize((gids: readonly Gid[]): Gid[] =>
  [...new Set(gids)].filter(Boolean).map(withoutFlips),
);

/**
 * The auto layer to paint a stamp on, if that holds values or was picked from a source. Of those that it suits, it is
 * the `chosen` one, or else the one that it came from, or else the topmost that can be painted.
 */
export function autoLayerFor(
  level: Level,
  { gids, homeId }: Pick<Stamp, 'gids' | 'homeId'>,
  chosen?: AutoLayer,
): AutoLayer | undefined {
  const autos = autoLayersOf(level).filter(({ source }) => source);
  if (autos.length === 0) return undefined;
  const tiles = tilesIn(gids);
  const firstGid = resolveGid(level.tilesets, tiles[0] ?? 0)?.firstGid;
  const home = autos.filter(({ source }) => source?.layer.id === homeId);
  const areValues =
    valueTilesets(level).some((use) => use.firstGid === firstGid) &&
    tiles.every((gid) => valueTilesOf(level).has(gid));
  const suited = areValues ? autos.filter((auto) => valuesOf(level, auto)?.firstGid === firstGid) : [];
  const fit = areValues && home.length + suited.length === 0 ? autos : [...home, ...suited];
  const best = home.length > 0 ? home : fit;
  const open = best.filter(({ group }) => group.visible && !group.locked);
  return (
    fit.find((auto) => auto === chosen) ??
    open.findLast(({ group, source }) => source?.parent === group) ??
    open.at(-1) ??
    best.at(-1)
  );
}
