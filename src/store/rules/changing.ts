// Edits of the rules that are open. Each is one undo step, and shows on the map at once.
import type { Editor } from '../../edit/editor';
import { Refusal } from '../../edit/refusal';
import { changeGroup, insertGroup, isLayersChoice, withOption } from '../../edit/ruleEditing/groups';
import {
  changeRule,
  insertRule,
  newRule,
  placedRules,
  type RuleSlot,
  unusedRuleId,
} from '../../edit/ruleEditing/rules';
import { valuesOf } from '../../edit/ruleEditing/values';
import { FormatError, orFormatError } from '../../formats/formatError';
import { readRuleSet } from '../../formats/ruleSet/read';
import { writeRuleSet } from '../../formats/ruleSet/write';
import type { Level } from '../../level/level';
import { ANY_VALUE, type Rule, type RuleGroup, type RuleSet, withRuleSet } from '../../level/rules/ruleSet';
import { edit, editLevel } from '../editing/editing';
import { tryEdit } from '../editing/map';
import { getState, levelOf } from '../store';
import { openAutoLayer, showRulesPage } from './rulesEditor';

type Change = (ruleSet: RuleSet) => RuleSet;

export const openRuleSet = (level = levelOf(getState())): RuleSet | undefined =>
  openAutoLayer(level)?.rules?.ruleSet;

/** Whatever the fields let through, no file is written that could not be read again. */
function changed(level: Level, change: Change): Level {
  const auto = openAutoLayer(level);
  const old = auto?.rules?.ruleSet;
  const ruleSet = old && change(old);
  if (!ruleSet || ruleSet === old) return level;
  const read = orFormatError(() => readRuleSet(auto.path, writeRuleSet(ruleSet, auto.path)));
  if (read instanceof FormatError) throw new Refusal(`A rule file cannot hold that. ${read.message}`);
  return withRuleSet(level, auto.path, ruleSet);
}

export const editRules = (label: string, change: Change): void =>
  editLevel(label, (level) => changed(level, change));

const changing =
  (id: number, change: Partial<Rule> | ((rule: Rule) => Partial<Rule>)) =>
  (editor: Editor): Editor => ({
    ...editor,
    level: changed(editor.level, (ruleSet) => {
      const rule = placedRules(ruleSet).get(id)?.rule;
      return rule ? changeRule(ruleSet, id, typeof change === 'function' ? change(rule) : change) : ruleSet;
    }),
  });

/** A function may throw a `Refusal`. */
export const editRule = (label: string, ...what: Parameters<typeof changing>): void =>
  edit(label, changing(...what));

/** For a `LiveInput`. */
export const tryRule = (label: string, ...what: Parameters<typeof changing>): void =>
  tryEdit(label, changing(...what));

function showNewRule(label: string, slot: RuleSlot, make: (ruleSet: RuleSet) => Rule): void {
  const old = openRuleSet();
  if (!old) return;
  const rule = make(old);
  editRules(label, (ruleSet) =>
    insertRule(ruleSet.groups[0] ? ruleSet : insertGroup(ruleSet, 0), slot, rule),
  );
  if (openRuleSet() !== old) showRulesPage({ kind: 'rule', id: rule.id });
}

/** It comes before the others, since a new rule is mostly a special case of those that are there. */
export const addRule = (slot: RuleSlot = { groupAt: 0, at: 0 }): void =>
  showNewRule('Add rule', slot, (ruleSet) => {
    const [value] = valuesOf(levelOf(getState()), ruleSet).keys();
    return newRule(ruleSet, value ? { value, isNot: false } : ANY_VALUE);
  });

export function duplicateRule(id: number): void {
  const ruleSet = openRuleSet();
  const placed = ruleSet && placedRules(ruleSet).get(id);
  if (placed) showNewRule('Duplicate rule', placed, () => ({ ...placed.rule, id: unusedRuleId(ruleSet) }));
}

/** A group that turns optional stays on in the open layer. */
export function editGroup(label: string, at: number, change: Partial<RuleGroup>): void {
  editLevel(label, (level) => {
    const next = changed(level, (ruleSet) => changeGroup(ruleSet, at, change));
    const turnsOptional = change.optional && !openRuleSet(level)?.groups[at]?.optional;
    return turnsOptional ? switched(next, at, true) : next;
  });
}

function switched(level: Level, at: number, isOn: boolean): Level {
  const auto = openAutoLayer(level);
  const group = auto?.rules?.ruleSet?.groups[at];
  return group ? withOption(level, auto, group, isOn) : level;
}

export function switchGroup(at: number, isOn: boolean): void {
  const [label, group] = [isOn ? 'Turn group on' : 'Turn group off', openRuleSet()?.groups[at]];
  if (!group) return;
  if (isLayersChoice(group)) editLevel(label, (level) => switched(level, at, isOn));
  else editGroup(label, at, { enabled: isOn });
}
