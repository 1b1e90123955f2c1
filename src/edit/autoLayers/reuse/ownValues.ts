import type { Level } from '../../../level/level';
import { findTileset, type RuleSet } from '../../../level/rules/ruleSet';
import type { ValueTile } from '../../../level/rules/values';
import { valuesOf } from '../../ruleEditing/values';
import { addValue } from '../values';

/** The values to choose from. */
export const valuesFor = (level: Level, ruleSet: RuleSet): ValueTile[] => [
  ...valuesOf(level, ruleSet).values(),
];

export function canAddValue(level: Level, { values }: RuleSet): boolean {
  const own = values && findTileset(level, values);
  return own?.tileset.image?.bytes !== undefined;
}

/** The number that `withValue` gives next. */
export const nextValue = (level: Level, ruleSet: RuleSet): number =>
  1 + Math.max(0, ...valuesFor(level, ruleSet).map(({ value }) => value));

export function withValue(level: Level, { values }: RuleSet, name?: string): Level {
  const own = values && findTileset(level, values);
  return own ? addValue(level, own.firstGid, name ? { name } : {}).level : level;
}
