// What an example is made of: the sheet's tiles, and the values that may be painted.
import { type Gid, withoutFlips } from '../../../level/cells/gid';
import type { Level, TilesetUse } from '../../../level/level';
import { findTileset, type RuleSet } from '../../../level/rules/ruleSet';
import { valuesIn } from '../../../level/rules/values';
import { alphasOf } from '../../../level/pixels/rgba';
import { sheetOf } from '../../terrain/sheetOf';

export interface Materials {
  readonly use: TilesetUse;
  readonly values: readonly number[];
  readonly nameOf: (value: number) => string;
  readonly colourOf: (value: number) => string;
  /** The share of a tile that cannot be seen through. */
  readonly coverOf: (gid: Gid) => number;
}

export function materialsOf(level: Level, ruleSet: RuleSet, use: TilesetUse): Materials {
  const own = ruleSet.values && findTileset(level, ruleSet.values);
  const known = (own ? [own] : level.tilesets).flatMap(({ tileset }) => valuesIn(tileset, level.types));
  const find = (value: number): (typeof known)[number] | undefined =>
    known.find((each) => each.value === value);
  const sheet = sheetOf(level, use);
  const covers = new Map<number, number>();
  function coverOf(gid: Gid): number {
    const id = withoutFlips(gid) - use.firstGid;
    if (!covers.has(id)) {
      const alphas = alphasOf(sheet.pixelsOf(id));
      covers.set(id, alphas.reduce((sum, alpha) => sum + alpha, 0) / (255 * alphas.length));
    }
    return covers.get(id) ?? 0;
  }
  return {
    use,
    values: known.length > 0 ? [...new Set(known.map(({ value }) => value))] : [1],
    nameOf: (value) => find(value)?.name ?? `Value ${value}`,
    colourOf: (value) => find(value)?.colour ?? `hsl(${value * 137} 40% 55%)`,
    coverOf,
  };
}
