import { groupBy } from '../../../level/groupBy';
import { RULE_LIMITS, type RuleGroup, type RuleSet } from '../../../level/rules/ruleSet';
import { unusedName } from '../../../level/wording';
import { Refusal } from '../../refusal';
import { groupNamed } from '../../ruleEditing/groups';

/** Inserts groups, with names and ids that the set does not have yet. */
export function withGroupsAt(ruleSet: RuleSet, index: number, added: readonly RuleGroup[]): RuleSet {
  if ([...ruleSet.groups, ...added].flatMap(({ rules }) => rules).length > RULE_LIMITS.rules)
    throw new Refusal(`A rule set holds at most ${RULE_LIMITS.rules.toLocaleString('en')} rules.`);
  let id = ruleSet.groups.flatMap(({ rules }) => rules).reduce((most, rule) => Math.max(most, rule.id), 0);
  const groups = [...ruleSet.groups];
  for (const [at, group] of added.entries()) {
    const name = unusedName(group.name.replace(/\s+/g, ' '), groups);
    groups.splice(index + at, 0, {
      ...groupNamed(group, name, groups),
      rules: group.rules.map((rule) => ({ ...rule, id: ++id })),
    });
  }
  return { ...ruleSet, groups };
}

/** The values that the rules ask for in their own cell, the most usual first. 0 stands for any value. */
export function valuesDrawnBy(groups: readonly RuleGroup[]): (number | string)[] {
  const terms = groups.flatMap(({ rules }) =>
    rules.flatMap(({ pattern }) => pattern[pattern.length >> 1] ?? []),
  );
  const wanted = terms.filter(({ value, isNot }) => isNot === (value === 0));
  return [...groupBy(wanted, ({ value }) => value)]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([value]) => value);
}
