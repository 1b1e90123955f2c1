// Works out rules from an example, and puts them into a rule set beside those made by hand.
import { hash } from '../../level/random';
import type { Example } from '../../level/rules/example';
import {
  DEFAULT_GROUP,
  DEFAULT_RULE,
  type Rule,
  type RuleGroup,
  type RuleSet,
  type Term,
} from '../../level/rules/ruleSet';
import { unusedName } from '../../level/wording';
import { groupNamed } from '../ruleEditing/groups';
import { casesOf } from './cases';
import { kindOf, spotOf, wayTo } from './conditions';
import { detailDrafts, type Draft, folded, groundDrafts } from './drafts';
import { AXES } from './patch';
import { evidenceFor, lookOf, valuesIn, withMirrored } from './samples';
import { withStamps } from './stamps';

type ValueGroups = Map<string, readonly number[]>;

/** Adds to `valueGroups` where a term is about several values. */
function termFor(bits: number, values: readonly number[], valueGroups: ValueGroups): Term | undefined {
  const isNot = bits < 0;
  const named = values.filter((_, at) => (isNot ? ~bits : bits) & (1 << at));
  if (named.length === 0 || named.length === values.length) return undefined;
  if (named.length === 1) return { value: named[0] ?? 0, isNot };
  // A group cannot hold the empty value, so the term names the example's other values.
  if (named[0] === 0) return termFor(bits ^ -(1 << values.length), values, valueGroups);
  const name = `values_${named.join('_')}`;
  valueGroups.set(name, named);
  return { value: name, isNot };
}

function rulesFor(
  { condition, choices, chance, mirror, every, repeats }: Draft,
  value: number,
  termOf: (bits: number) => Term | undefined,
): Rule[] {
  const radius = Math.max(0, ...[...condition.keys()].map(wayTo).flatMap(({ x, y }) => [x, -x, y, -y]));
  const side = 2 * radius + 1;
  const pattern = Array.from({ length: side * side }, (_, at) => {
    const bits = condition.get(spotOf((at % side) - radius, Math.floor(at / side) - radius));
    return 2 * at + 1 === side * side ? { value, isNot: false } : bits ? termOf(bits) : undefined;
  });
  const rule = { ...DEFAULT_RULE, pattern, outside: value, choices, chance, mirror, every };
  if (!repeats) return [rule];
  return choices.map((pieces, at) => ({
    ...rule,
    choices: [pieces],
    from: { x: at % every.x, y: Math.floor(at / every.x) },
  }));
}

/** The rules have no ids yet. */
function groupsFrom(
  example: Example,
  nameOf: (value: number) => string,
  valueGroups: ValueGroups,
): RuleGroup[] {
  const values = valuesIn(example);
  const bits = values.map((_, at) => 1 << at);
  const axes = AXES[example.mirror];
  const details: RuleGroup[] = [];
  const ground: RuleGroup[] = [];
  function put(groups: RuleGroup[], name: string, rules: readonly Rule[]): void {
    const last = groups.at(-1)?.name === name ? groups.pop() : undefined;
    groups.push({ ...DEFAULT_GROUP, name, rules: [...(last?.rules ?? []), ...rules] });
  }
  for (const value of values) {
    const { joins, layers } = withStamps(evidenceFor(example, values, value));
    for (const [depth, shown] of [...layers.entries()].reverse()) {
      const isGround = value > 0 && depth === 0;
      // Tufts that were shown on floors do not hang from ceilings.
      const samples = axes
        .filter((axis) => value > 0 || axis === 'x')
        .reduce(
          (all, axis) => withMirrored(all, joins, axis),
          shown.filter(({ look }) => look || !isGround),
        );
      const cases = casesOf(samples, joins, bits, isGround);
      for (const draft of axes.reduce(folded, isGround ? groundDrafts(cases) : detailDrafts(cases, joins))) {
        const rules = rulesFor(draft, value, (each) => termFor(each, values, valueGroups));
        if (isGround) put(ground, `${nameOf(value)}: ${kindOf(draft.shape)}`, rules);
        else
          put(
            details,
            value ? `${nameOf(value)}: details` : 'Decoration',
            rules.map((rule) => ({ ...rule, stops: false })),
          );
      }
    }
  }
  return [...details, ...ground];
}

function checksumOf(rule: Rule): number {
  const { enabled, pattern, outside, mirror, choices, chance, noise, every, from, checker, offset, jitter } =
    rule;
  const text = JSON.stringify([
    [pattern.map((term) => term && [term.value, term.isNot]), choices.map(lookOf)],
    [mirror, every, from, offset, jitter].map(({ x, y }) => [x, y]),
    [enabled, outside, chance, Boolean(noise), checker, rule.alpha, rule.stops],
  ]);
  return new TextEncoder().encode(text).reduce((bits, byte) => hash(bits, byte), 0) % 1e6;
}

/**
 * The rule set with what `example` teaches in place of what its last one did. Rules that were made or changed by hand
 * stay, and come first. A rule that is learned again keeps its id, and so its random choices.
 */
export function withExample(ruleSet: RuleSet, example: Example, nameOf: (value: number) => string): RuleSet {
  const gave = new Set(ruleSet.example?.gave);
  const valueGroups = new Map(ruleSet.valueGroups);
  const learned = groupsFrom(example, nameOf, valueGroups);
  const oldRules = ruleSet.groups.flatMap(({ rules }) => rules);
  const ids = new Map(
    oldRules.map((rule) => [checksumOf(rule), rule.id] as const).filter(([sum]) => gave.has(sum)),
  );
  let lastId = Math.max(0, ...oldRules.map(({ id }) => id));

  const groups: RuleGroup[] = [];
  const addGroup = (group: RuleGroup, name: string): number =>
    groups.push(groupNamed(group, unusedName(name, groups)));
  for (const group of ruleSet.groups) {
    const rules = group.rules.filter((rule) => !gave.has(checksumOf(rule)));
    const isTaken = learned.some(({ name }) => name === group.name);
    if (rules.length > 0 || group.rules.length === 0)
      addGroup({ ...group, rules }, isTaken ? `${group.name}, by hand` : group.name);
  }
  for (const group of learned) {
    const rules = group.rules.map((rule) => {
      const id = ids.get(checksumOf(rule)) ?? ++lastId;
      ids.delete(checksumOf(rule));
      return { ...rule, id };
    });
    const own = new Set(rules.map(({ id }) => id));
    // One that the user renamed is known by its rules, most of which are learned again.
    const renamed = ruleSet.groups.find(
      (old) => 2 * old.rules.filter(({ id }) => own.has(id)).length > old.rules.length,
    );
    const former = ruleSet.groups.find(({ name }) => name === group.name) ?? renamed ?? group;
    addGroup({ ...former, rules }, former.name);
  }
  const sums = learned.flatMap(({ rules }) => rules.map(checksumOf));
  return { ...ruleSet, valueGroups, groups, example: { ...example, gave: sums } };
}
