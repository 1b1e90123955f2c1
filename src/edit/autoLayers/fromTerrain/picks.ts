// Which value each terrain is drawn on, and what comes of that.
import type { Level } from '../../../level/level';
import type { RuleSet } from '../../../level/rules/ruleSet';
import type { Rules } from '../../terrain/rules';
import { valuesDrawnBy } from '../reuse/groups';
import { canAddValue, nextValue, valuesFor, withValue } from '../reuse/ownValues';
import { rulesSample } from '../reuse/sample';
import { withTerrainRules } from './withTerrain';

export type ValuePick = number | 'new' | 'empty' | 'none';

type Picks = readonly (readonly [terrain: number, pick: ValuePick])[];

/** A terrain gets the value of its name, or else one that has no rules yet. The outside goes on empty cells. */
export function firstPicks(level: Level, ruleSet: RuleSet, rules: Rules): Picks {
  const { terrains } = rules.set;
  const values = valuesFor(level, ruleSet);
  const named = terrains.map(({ name }) =>
    values.find((each) => each.name.toLowerCase() === name.toLowerCase()),
  );
  const drawn = valuesDrawnBy(ruleSet.groups);
  const free = values.filter((each) => !named.includes(each) && !drawn.includes(each.value));
  const otherwise = canAddValue(level, ruleSet) ? 'new' : 'none';
  return named.flatMap((own, at): Picks => {
    if (!rules.hasTiles(at + 1)) return [];
    return [
      [at + 1, own?.value ?? (at + 1 === rules.outside ? 'empty' : (free.shift()?.value ?? otherwise))],
    ];
  });
}

export interface TerrainPicks {
  readonly rules: Rules;
  readonly picks: Picks;
  readonly isBetween: boolean;
  /** Its terrains have no names of their own, so their groups are named after their values. */
  readonly isLayout: boolean;
}

export interface Made {
  /** Of the new rules. */
  readonly count: number;
  readonly sample: Level;
  /** Adds the values that are new. */
  withValues(level: Level): Level;
  /** With the new rules. It may throw a `Refusal`. */
  ruleSet(): RuleSet;
}

export function madeFrom(
  level: Level,
  ruleSet: RuleSet,
  { rules, picks, isBetween, isLayout }: TerrainPicks,
): Made {
  let next = nextValue(level, ruleSet);
  const values = new Map(
    picks.flatMap(([terrain, pick]) =>
      pick === 'none' ? [] : [[terrain, pick === 'new' ? next++ : pick === 'empty' ? 0 : pick] as const],
    ),
  );
  const nameOf = (terrain: number): string =>
    (isLayout && valuesFor(level, ruleSet).find(({ value }) => value === values.get(terrain))?.name) ||
    (rules.set.terrains[terrain - 1]?.name ?? `${rules.set.name} meetings`);
  const choice = { rules, values, isBetween };
  const alone = withTerrainRules({ ...ruleSet, groups: [] }, choice, nameOf);
  const painted = [...values]
    .filter(([terrain, value]) => value && terrain !== rules.outside)
    .map(([, value]) => value);
  return {
    count: alone.groups.reduce((sum, group) => sum + group.rules.length, 0),
    sample: rulesSample(level, rules.use.tileset, alone, painted.length > 0 ? painted : [next]),
    withValues: (start) =>
      picks.reduce(
        (now, [terrain, pick]) =>
          pick === 'new' ? withValue(now, ruleSet, isLayout ? undefined : nameOf(terrain)) : now,
        start,
      ),
    ruleSet: () => withTerrainRules(ruleSet, choice, nameOf),
  };
}
