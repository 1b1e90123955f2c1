import { type RuleSet } from '../../level/rules/ruleSet';
import { counted } from '../../level/wording';
import { Refusal } from '../refusal';
import { placedRules } from './rules';

export const withValueGroup = (ruleSet: RuleSet, name: string, values: readonly number[]): RuleSet => ({
  ...ruleSet,
  valueGroups: new Map(ruleSet.valueGroups).set(name, values),
});

export function addValueGroup(ruleSet: RuleSet): RuleSet {
  let number = 1;
  while (ruleSet.valueGroups.has(`group${number}`)) number++;
  return withValueGroup(ruleSet, `group${number}`, []);
}

/** Patterns follow it. */
export function renameValueGroup(ruleSet: RuleSet, old: string, name: string): RuleSet {
  if (name === old) return ruleSet;
  if (ruleSet.valueGroups.has(name)) throw new Refusal(`There is a group called “${name}” already.`);
  return {
    ...ruleSet,
    valueGroups: new Map(
      [...ruleSet.valueGroups].map(([each, values]) => [each === old ? name : each, values]),
    ),
    groups: ruleSet.groups.map((group) => ({
      ...group,
      rules: group.rules.map((rule) => ({
        ...rule,
        pattern: rule.pattern.map((term) => (term?.value === old ? { ...term, value: name } : term)),
      })),
    })),
  };
}

export function removeValueGroup(ruleSet: RuleSet, name: string): RuleSet {
  const users = [...placedRules(ruleSet).values()].filter(({ rule }) =>
    rule.pattern.some((term) => term?.value === name),
  );
  if (users.length > 0)
    throw new Refusal(
      `“${name}” is in the pattern of ${counted(users.length, 'rule')}. Take it out there first.`,
    );
  return { ...ruleSet, valueGroups: new Map([...ruleSet.valueGroups].filter(([each]) => each !== name)) };
}
