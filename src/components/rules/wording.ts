import type { RuleFault } from '../../edit/ruleEditing/faults';
import { placedRules, ruleName } from '../../edit/ruleEditing/rules';
import type { Rule, RuleGroup, RuleSet } from '../../level/rules/ruleSet';
import { counted } from '../../level/wording';

export function nameOfRule(ruleSet: RuleSet, id: number): string {
  const placed = placedRules(ruleSet).get(id);
  return placed ? ruleName(placed) : '';
}

const FAULTS = {
  noTiles: 'No tiles yet',
  noChance: 'Never applies: its chance is 0',
  noSuchValue: 'Never applies: it asks for a value that no tile has',
  offSheet: 'Draws nothing: its tiles are off the sheet',
  partlyOffSheet: 'Some of its tiles are off the sheet',
};

export const faultText = (ruleSet: RuleSet, fault: RuleFault): string =>
  fault.kind === 'stopped'
    ? `Never applies: ${nameOfRule(ruleSet, fault.by.id)} always comes first`
    : FAULTS[fault.kind];

export const percent = (share: number): string => `${Math.round(share * 100)}%`;

/** Those of its folded settings that are not as in a new rule. */
export const rareTraits = ({ noise, every, offset, jitter, alpha, stops }: Rule): string[] =>
  [
    noise && 'in patches',
    every.x * every.y > 1 && `every ${every.x}×${every.y}`,
    [offset.x, offset.y, ...jitter.x, ...jitter.y].some(Boolean) && 'shifted',
    alpha < 1 && 'see-through',
    !stops && 'over others',
  ].filter((trait) => typeof trait === 'string');

/** What its pictures do not show. */
export function traitsOf(rule: Rule): string {
  const { chance, mirror, choices } = rule;
  return [
    choices.length > 1 && `1 of ${choices.length}`,
    chance < 1 && percent(chance),
    (mirror.x || mirror.y) && 'mirrored',
    ...rareTraits(rule),
  ]
    .filter(Boolean)
    .join(' · ');
}

export const groupNote = ({ rules, biomes, optional }: RuleGroup): string =>
  [biomes.join(', ') || (optional && 'optional'), counted(rules.length, 'rule')].filter(Boolean).join(' · ');
