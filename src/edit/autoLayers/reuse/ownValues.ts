import type { Level } from '../../../level/level';
import { findTileset, type RuleSet } from '../../../level/rules/ruleSet';
import { valuesIn, type ValueTile } from '../../../level/rules/values';
import { addValue, coloursOf } from '../';

/** The values to choose from: those of the rule set's own tileset, or else all of the map's. */
export function valuesFor(level: Level, { values }: RuleSet): ValueTile[] {
  const own = values && findTileset(level, values);
  return (own ? [own] : level.tilesets).flatMap(({ tileset }) => valuesIn(tileset, level.types));
}

export function canAddValue(level: Level, { values }: RuleSet): boolean {
  const own = values && findTileset(level, values);
  return !!own && coloursOf(level, own.tileset) !== undefined;
}

/** The number that `withValue` gives next. */
export const nextValue = (level: Level, ruleSet: RuleSet): number =>
  1 + Math.max(0, ...valuesFor(level, ruleSet).map(({ value }) => value));

export function withValue(level: Level, { values }: RuleSet, name?: string): Level {
  const own = values && findTileset(level, values);
  return own ? addValue(level, own.firstGid, name ? { name } : {}).level : level;
}
