// Adding, changing, moving and deleting the rules of a set. What changes nothing gives the very same set.
import { patched } from '../../level/properties/classedParts';
import { memoize } from '../../level/memoize';
import { DEFAULT_RULE, type Rule, type RuleGroup, type RuleSet, type Term } from '../../level/rules/ruleSet';
import { resizedPattern } from './pattern';

/** A group, and a place among its rules. */
export interface RuleSlot {
  readonly groupAt: number;
  readonly at: number;
}

export interface PlacedRule extends RuleSlot {
  readonly rule: Rule;
  readonly group: RuleGroup;
}

/** By their ids, in the order in which they are tried. */
export const placedRules = memoize(
  ({ groups }: RuleSet): ReadonlyMap<number, PlacedRule> =>
    new Map(
      groups.flatMap((group, groupAt) =>
        group.rules.map((rule, at) => [rule.id, { rule, group, groupAt, at }] as const),
      ),
    ),
);

export const ruleName = ({ group, at }: PlacedRule): string => `${group.name} #${at + 1}`;

export function unusedRuleId(ruleSet: RuleSet, after = 0): number {
  let id = after + 1;
  while (placedRules(ruleSet).has(id)) id++;
  return id;
}

/** It asks for `term` in its own cell, and has no tiles yet. */
export const newRule = (ruleSet: RuleSet, term: Term): Rule => ({
  ...DEFAULT_RULE,
  id: unusedRuleId(ruleSet),
  pattern: resizedPattern([term], 3),
});

const spliced = (ruleSet: RuleSet, { groupAt, at }: RuleSlot, count: number, ...rules: Rule[]): RuleSet => ({
  ...ruleSet,
  groups: ruleSet.groups.map((group, each) =>
    each === groupAt ? { ...group, rules: group.rules.toSpliced(at, count, ...rules) } : group,
  ),
});

export const insertRule = (ruleSet: RuleSet, slot: RuleSlot, rule: Rule): RuleSet =>
  spliced(ruleSet, slot, 0, rule);

export function changeRule(ruleSet: RuleSet, id: number, change: Partial<Rule>): RuleSet {
  const placed = placedRules(ruleSet).get(id);
  if (!placed) return ruleSet;
  const rule = patched(placed.rule, change);
  return JSON.stringify(rule) === JSON.stringify(placed.rule) ? ruleSet : spliced(ruleSet, placed, 1, rule);
}

export function removeRule(ruleSet: RuleSet, id: number): RuleSet {
  const placed = placedRules(ruleSet).get(id);
  return placed ? spliced(ruleSet, placed, 1) : ruleSet;
}

/** Puts it before what is at `to` now. */
export function moveRule(ruleSet: RuleSet, id: number, to: RuleSlot): RuleSet {
  const from = placedRules(ruleSet).get(id);
  if (!from || !ruleSet.groups[to.groupAt]) return ruleSet;
  const isWithin = from.groupAt === to.groupAt;
  const at = isWithin && to.at > from.at ? to.at - 1 : to.at;
  return isWithin && at === from.at ? ruleSet : insertRule(removeRule(ruleSet, id), { ...to, at }, from.rule);
}

/** One place earlier or later, which from the end of a group is in the next group. */
export function stepRule(ruleSet: RuleSet, id: number, step: 1 | -1): RuleSet {
  const from = placedRules(ruleSet).get(id);
  if (!from) return ruleSet;
  if (from.group.rules[from.at + step])
    return moveRule(ruleSet, id, { ...from, at: from.at + (step > 0 ? 2 : -1) });
  const groupAt = from.groupAt + step;
  return moveRule(ruleSet, id, { groupAt, at: step > 0 ? 0 : (ruleSet.groups[groupAt]?.rules.length ?? 0) });
}
