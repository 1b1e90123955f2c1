// The list's rows, and what can be done to each.
import { insertGroup, moveGroup, removeGroup } from '../../../edit/ruleEditing/groups';
import { moveRule, placedRules, removeRule, stepRule } from '../../../edit/ruleEditing/rules';
import type { Rule, RuleGroup, RuleSet } from '../../../level/rules/ruleSet';
import { duplicateRule, editRules, openRuleSet } from '../../../store/rules/changing';
import { showRulesPage } from '../../../store/rules/rulesEditor';
import { foldGroups, type RowKey, useRulesView } from '../shown';

/** In CSS pixels. */
export const ROW_HEIGHT = 38;

export interface Row {
  readonly key: RowKey;
  readonly group: RuleGroup;
  readonly groupAt: number;
  /** Absent in a group's own row, whose `at` is -1. */
  readonly rule?: Rule;
  readonly at: number;
}

export const rowsOf = ({ groups }: RuleSet, folded: ReadonlySet<string>): Row[] =>
  groups.flatMap((group, groupAt) => [
    { key: group.name, group, groupAt, at: -1 },
    ...(folded.has(group.name) ? [] : group.rules).map((rule, at) => ({
      key: rule.id,
      group,
      groupAt,
      rule,
      at,
    })),
  ]);

/** Makes it the current row, and unfolds its group. */
export function reveal(current: RowKey): void {
  const ruleSet = openRuleSet();
  const placed = ruleSet && typeof current === 'number' && placedRules(ruleSet).get(current);
  if (placed) foldGroups([placed.group.name], false);
  useRulesView.setState({ current });
}

export const openRow = ({ rule, groupAt }: Row): void =>
  showRulesPage(rule ? { kind: 'rule', id: rule.id } : { kind: 'group', at: groupAt });

export function stepRow({ key, rule, groupAt }: Row, step: 1 | -1): void {
  if (rule) editRules('Move rule', (ruleSet) => stepRule(ruleSet, rule.id, step));
  else editRules('Move group', (ruleSet) => moveGroup(ruleSet, groupAt, groupAt + (step > 0 ? 2 : -1)));
  reveal(key);
}

export function duplicateRow({ rule, group, groupAt }: Row): void {
  if (rule) duplicateRule(rule.id);
  else editRules('Duplicate group', (ruleSet) => insertGroup(ruleSet, groupAt, group));
}

/** The next row of its kind takes its place. */
export function deleteRow({ rule, group, groupAt, at }: Row): void {
  const groups = openRuleSet()?.groups ?? [];
  const current = rule
    ? ((group.rules[at + 1] ?? group.rules[at - 1])?.id ?? group.name)
    : (groups[groupAt + 1] ?? groups[groupAt - 1])?.name;
  if (rule) editRules('Delete rule', (ruleSet) => removeRule(ruleSet, rule.id));
  else editRules('Delete group', (ruleSet) => removeGroup(ruleSet, groupAt));
  useRulesView.setState({ current });
}

/** A rule that is dropped on a group's row comes first in it, and a group goes before or after a whole group. */
export function dropped(ruleSet: RuleSet, row: Row, onto: Row, isBelow: boolean): RuleSet {
  if (!row.rule) return moveGroup(ruleSet, row.groupAt, onto.groupAt + Number(isBelow));
  return moveRule(ruleSet, row.rule.id, { ...onto, at: onto.rule ? onto.at + Number(isBelow) : 0 });
}
