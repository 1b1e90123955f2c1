import type { Point } from '../../level/geometry/plane';
import { type ProjectPath, relativePath } from '../../level/paths';
import {
  DEFAULT_GROUP,
  DEFAULT_RULE,
  DEFAULT_RULE_SET,
  type Rule,
  type RuleGroup,
  type RuleSet,
  sideOf,
} from '../../level/rules/ruleSet';
import { exampleRows } from './example';
import { pieceWord, RULES_VERSION, termWord } from './words';

type Members = Record<string, unknown>;

const pair = ({ x, y }: Point): number[] => [x, y];

function ruleMembers(rule: Rule): Members {
  const { id, enabled, pattern, outside, mirror, choices, chance, noise, checker, jitter, alpha, stops } =
    rule;
  const side = sideOf(rule);
  return {
    id,
    enabled,
    pattern: Array.from({ length: side }, (_, row) =>
      pattern
        .slice(row * side, (row + 1) * side)
        .map(termWord)
        .join(' '),
    ),
    outside,
    mirror: (mirror.x ? 'x' : '') + (mirror.y ? 'y' : ''),
    tiles: choices.map((pieces) => pieces.map(pieceWord).join(' ')),
    chance,
    noise,
    every: pair(rule.every),
    from: pair(rule.from),
    checker,
    offset: pair(rule.offset),
    jitter,
    alpha,
    stops,
  };
}

const groupMembers = ({ name, id, enabled, optional, biomes, needsAllBiomes }: RuleGroup): Members => ({
  name,
  id,
  enabled,
  optional,
  biomes,
  needsAllBiomes,
});

const RULE_DEFAULTS = { ...ruleMembers(DEFAULT_RULE), id: undefined, pattern: undefined, tiles: undefined };
const GROUP_DEFAULTS = { ...groupMembers(DEFAULT_GROUP), name: undefined };
const SET_DEFAULTS = { ...DEFAULT_RULE_SET, valueGroups: {}, opaque: '' };

/** Those that differ from their defaults. */
const stated = (members: Members, defaults: Members): string[] =>
  Object.entries(members)
    .filter(([name, value]) => JSON.stringify(value) !== JSON.stringify(defaults[name]))
    .map(([name, value]) => `"${name}": ${JSON.stringify(value)}`);

const block = (open: string, lines: readonly string[], close: string): string =>
  lines.length > 0 ? `${open}\n${lines.join(',\n').replace(/^|(?<=\n)/g, '  ')}\n${close}` : open + close;

/** Each rule is one line, so that changes to different rules merge. */
export function writeRuleSet(ruleSet: RuleSet, path: ProjectPath): Uint8Array {
  const { biomeProperty, hangs } = ruleSet;
  const [tileset, values] = [ruleSet.tileset, ruleSet.values].map((name) =>
    name && 'path' in name ? relativePath(path, name.path) : name,
  );
  const valueGroups = Object.fromEntries(ruleSet.valueGroups);
  const opaque = ruleSet.opaque.map(({ column, row }) => `${column},${row}`).join(' ');
  const groups = ruleSet.groups.map((group) => {
    const rules = group.rules.map((rule) => `{ ${stated(ruleMembers(rule), RULE_DEFAULTS).join(', ')} }`);
    return block('{', [...stated(groupMembers(group), GROUP_DEFAULTS), block('"rules": [', rules, ']')], '}');
  });
  const head = {
    type: 'rules',
    version: RULES_VERSION,
    tileset,
    values,
    valueGroups,
    biomeProperty,
    hangs,
    opaque,
  };
  const members = [...stated(head, SET_DEFAULTS), block('"groups": [', groups, ']')];
  if (ruleSet.example) {
    const { mirror, gave } = ruleSet.example;
    const rows = exampleRows(ruleSet.example).map((row) => JSON.stringify(row));
    members.push(
      block('"example": {', [...stated({ mirror, gave }, {}), block('"rows": [', rows, ']')], '}'),
    );
  }
  const text = block('{', members, '}');
  return new TextEncoder().encode(`${text}\n`);
}
