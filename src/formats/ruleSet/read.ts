import type { Point } from '../../level/geometry/plane';
import { type ProjectPath, resolvePath } from '../../level/paths';
import {
  DEFAULT_RULE,
  DEFAULT_RULE_SET,
  type Piece,
  type Rule,
  RULE_LIMITS,
  type RuleGroup,
  type RuleSet,
  type TilesetName,
} from '../../level/rules/ruleSet';
import { FormatError, pastLimit, quoted } from '../formatError';
import { parseJson } from '../syntax/parseJson';
import { readSource } from '../syntax/source';
import { readExample } from './example';
import { Member } from './members';
import { isGroupName, pieceOf, RULES_VERSION, termOf } from './words';

const LEAST = -(2 ** 31);

const SET_MEMBERS = [
  'type',
  'version',
  'tileset',
  'values',
  'valueGroups',
  'biomeProperty',
  'hangs',
  'opaque',
  'groups',
  'example',
];
const GROUP_MEMBERS = ['name', 'id', 'enabled', 'optional', 'biomes', 'needsAllBiomes', 'rules'];
const RULE_MEMBERS = [
  ...['id', 'enabled', 'pattern', 'outside', 'mirror', 'tiles', 'chance', 'noise'],
  ...['every', 'from', 'checker', 'offset', 'jitter', 'alpha', 'stops'],
];

const pointOf = (pair: readonly [number, number] | undefined): Point | undefined =>
  pair && { x: pair[0], y: pair[1] };

function patternOf(member: Member, valueGroups: RuleSet['valueGroups']): Rule['pattern'] {
  const rows = member.items();
  if (rows.length % 2 === 0 || rows.length > RULE_LIMITS.pattern)
    member.fail('must have 1, 3, 5, 7 or 9 rows');
  return rows.flatMap((row) => {
    const words = row.words();
    if (words.length !== rows.length)
      row.fail(`must have ${rows.length} cells in each row, with spaces between them`);
    return words.map((word) => {
      if (word === '?') return undefined;
      const term = termOf(word);
      const isKnown = term && (typeof term.value === 'number' || valueGroups.has(term.value));
      return isKnown
        ? term
        : row.fail(`has ${quoted(word)}, which is no value, group of values, "?", "*" or "."`);
    });
  });
}

const piecesOf = (member: Member): Piece[] =>
  member.words().map((word) => {
    const piece =
      pieceOf(word) ?? member.fail(`has ${quoted(word)}, which is no tile such as "3,4" or "3,4h@0,-1"`);
    if (Math.max(Math.abs(piece.x), Math.abs(piece.y)) > RULE_LIMITS.reach)
      member.fail(pastLimit('has a tile whose distance', RULE_LIMITS.reach, 'cells'));
    return piece;
  });

function rangeOf(member: Member | undefined): [number, number] {
  const range = member?.pair(-RULE_LIMITS.pixels, RULE_LIMITS.pixels) ?? [0, 0];
  return member && range[0] > range[1] ? member.fail('must have its smaller number first') : range;
}

function ruleOf(rule: Member, id: number, valueGroups: RuleSet['valueGroups']): Rule {
  const mirror = rule.get('mirror')?.oneOf('x', 'y', 'xy') ?? '';
  const noise = rule.get('noise')?.allow(['seed', 'scale', 'octaves']);
  const jitter = rule.get('jitter')?.allow(['x', 'y']);
  return {
    id,
    enabled: rule.get('enabled')?.flag() ?? true,
    pattern: patternOf(rule.need('pattern'), valueGroups),
    outside: rule.get('outside')?.whole(0),
    mirror: { x: mirror.includes('x'), y: mirror.includes('y') },
    choices: rule.need('tiles').items().map(piecesOf),
    chance: rule.get('chance')?.number(0, 1) ?? 1,
    noise: noise && {
      seed: noise.get('seed')?.whole(LEAST) ?? 0,
      scale: noise.get('scale')?.number(0, 100) ?? 0.2,
      octaves: noise.get('octaves')?.whole(1, RULE_LIMITS.octaves) ?? 2,
    },
    every: pointOf(rule.get('every')?.pair(1)) ?? DEFAULT_RULE.every,
    from: pointOf(rule.get('from')?.pair(LEAST)) ?? DEFAULT_RULE.from,
    checker: rule.get('checker')?.oneOf('x', 'y'),
    offset: pointOf(rule.get('offset')?.pair(-RULE_LIMITS.pixels, RULE_LIMITS.pixels)) ?? DEFAULT_RULE.offset,
    jitter: { x: rangeOf(jitter?.get('x')), y: rangeOf(jitter?.get('y')) },
    alpha: rule.get('alpha')?.number(0, 1) ?? 1,
    stops: rule.get('stops')?.flag() ?? true,
  };
}

const lineOf = (member: Member | undefined): string | undefined => member?.text().replace(/[\r\n]+/g, ' ');

/** A rule that was typed without an id gets one that no other has. */
function groupsOf(list: Member, valueGroups: RuleSet['valueGroups']): RuleGroup[] {
  const groups = list.items('a group').map((group) => ({
    group: group.allow(GROUP_MEMBERS),
    rules: group.need('rules').items('a rule'),
  }));
  const all = groups.flatMap(({ rules }) => rules);
  if (all.length > RULE_LIMITS.rules)
    list.fail(pastLimit('has a number of rules that', RULE_LIMITS.rules, 'rules'));
  const stated = new Set(all.map((rule) => rule.allow(RULE_MEMBERS).get('id')?.whole(0)));
  let lastId = 0;
  function freeId(): number {
    while (stated.has(++lastId));
    return lastId;
  }
  const taken = new Set<string | number>();
  function unique<Key extends string | number>(key: Key, owner: Member, what: string): Key {
    if (taken.has(key)) owner.fail(`has the same ${what} as another`);
    taken.add(key);
    return key;
  }
  return groups.map(({ group, rules }, at) => {
    const name = unique(lineOf(group.get('name')) ?? `Group ${at + 1}`, group, 'name');
    const id = lineOf(group.get('id'));
    return {
      name,
      ...(id && { id }),
      enabled: group.get('enabled')?.flag() ?? true,
      optional: group.get('optional')?.flag() ?? false,
      biomes: (group.get('biomes')?.items() ?? []).map((biome) => biome.text()),
      needsAllBiomes: group.get('needsAllBiomes')?.flag() ?? false,
      rules: rules.map((rule) =>
        ruleOf(rule, unique(rule.get('id')?.whole(0) ?? freeId(), rule, 'id'), valueGroups),
      ),
    };
  });
}

const tilesetOf = (member: Member): TilesetName =>
  member.node.kind === 'record'
    ? { embedded: member.allow(['embedded']).need('embedded').text() }
    : {
        path: resolvePath(
          member.source.path,
          member.text().trim() ? member.text() : member.fail('must name a file'),
        ),
      };

/** Throws a `FormatError` with the place of the first fault. */
export function readRuleSet(path: ProjectPath, bytes: Uint8Array): RuleSet {
  if (bytes.length > RULE_LIMITS.bytes)
    throw new FormatError(path, pastLimit('its size', RULE_LIMITS.bytes / 2 ** 20, 'MB'));
  const source = readSource(path, bytes);
  const root = new Member(source, parseJson(source), 'this file');
  if (root.get('type')?.node.value !== 'rules') root.fail('is no rule set: its "type" is not "rules"');
  const version = root.need('version');
  if (version.whole(1) > RULES_VERSION)
    version.fail(
      `is ${version.whole(1)}, so a newer Tilewalk wrote this. This one reads version ${RULES_VERSION}`,
    );
  root.allow(SET_MEMBERS);
  const valueGroups = new Map(
    (root.get('valueGroups')?.members() ?? []).map((group) => {
      if (!isGroupName(group.node.name)) group.fail('must be one word that begins with a letter');
      return [group.node.name, group.items().map((value) => value.whole(1))];
    }),
  );
  const [values, opaque, example] = [root.get('values'), root.get('opaque'), root.get('example')];
  return {
    tileset: tilesetOf(root.need('tileset')),
    values: values && tilesetOf(values),
    valueGroups,
    biomeProperty: root.get('biomeProperty')?.text() ?? DEFAULT_RULE_SET.biomeProperty,
    hangs: root.get('hangs')?.flag() ?? false,
    opaque: (opaque ? piecesOf(opaque) : []).map(({ column, row }) => ({ column, row })),
    groups: groupsOf(root.need('groups'), valueGroups),
    ...(example && { example: readExample(example) }),
  };
}
