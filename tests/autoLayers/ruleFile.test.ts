import { readFileSync } from 'node:fs';
import { strFromU8, strToU8 } from 'fflate';
import { expect, test } from 'vitest';
import { readRuleSet } from '../../src/formats/ruleSet/read';
import { writeRuleSet } from '../../src/formats/ruleSet/write';
import { EVERY_MEMBER } from './sharedGame';
import { ruleFile } from './support';

const PATH = 'cave.rules.json';
const read = (text) => readRuleSet(PATH, strToU8(text));
const RULE = { pattern: ['1'], tiles: ['0,0'] };

test('a file with every member is written as it was read', () => {
  expect(strFromU8(writeRuleSet(read(EVERY_MEMBER), PATH))).toBe(EVERY_MEMBER);
});

test('the manual’s example can be read, and the manual names every member', () => {
  const page = readFileSync('docs/rule-files.md', 'utf8');
  expect(read(/```json\n(.*?)```/s.exec(page)[1]).groups[0].rules).toHaveLength(3);
  const members = [...EVERY_MEMBER.matchAll(/"(\w+)": /g)].map(([, name]) => name);
  expect(members.filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
});

test('a file from Windows reads the same', () => {
  const text = `\uFEFF${EVERY_MEMBER.replaceAll('\n', '\r\n')}`;
  expect(read(text)).toEqual(read(EVERY_MEMBER));
  expect(readRuleSet(PATH, Buffer.from(text, 'utf16le'))).toEqual(read(EVERY_MEMBER));
});

test('a fault is named with its line and column', () => {
  expect(() => read(EVERY_MEMBER.replace('"hangs": true', '"hangs": 1'))).toThrow(
    /^cave.rules.json: line 8, column \d+: "hangs" must be true or false$/,
  );
});

test.each([
  [{ pattern: ['1 1', '1 1'] }, 'must have 1, 3, 5, 7 or 9 rows'],
  [{ pattern: Array(11).fill('1') }, 'must have 1, 3, 5, 7 or 9 rows'],
  [{ pattern: ['111', '111', '111'] }, 'must have 3 cells in each row'],
  [{ pattern: ['lava'] }, 'has "lava", which is no value'],
  [{ tiles: ['12'] }, 'has "12", which is no tile'],
  [{ tiles: ['0,0@33,0'] }, 'past the limit of 32 cells'],
  [{ tiles: undefined }, 'a rule has no "tiles"'],
  [{ chance: 50 }, '"chance" must be a number from 0 to 1'],
  [{ every: [0, 1] }, '"every" must be a number from 1'],
  [{ offset: [1] }, 'must be a list of two numbers'],
  [{ jitter: { x: [2, 1] } }, 'must have its smaller number first'],
  [{ noise: { octaves: 9 } }, 'must be a number from 1 to 8'],
  [{ mirror: true }, 'must be one of "x", "y", "xy"'],
  [{ chanse: 1 }, '"chanse" means nothing in a rule'],
])('a rule with %j is refused', (change, message) => {
  expect(() => read(ruleFile([{ ...RULE, ...change }]))).toThrow(message);
});

test.each([
  [{ type: 'map' }, 'is no rule set'],
  [{ version: 2, novelty: 1 }, 'a newer Tilewalk wrote this'],
  [{ tileset: undefined }, 'has no "tileset"'],
  [{ tileset: '' }, '"tileset" must name a file'],
  [{ valueGroups: { 5: [1] } }, 'must be one word that begins with a letter'],
  [{ groups: [{ rules: [1, 1].map((id) => ({ ...RULE, id })) }] }, 'has the same id as another'],
  [{ groups: [1, 2].map(() => ({ name: 'A', rules: [] })) }, 'has the same name as another'],
])('a file with %j is refused', (change, message) => {
  expect(() => read(ruleFile([], change))).toThrow(message);
});

test('the limits hold to the rule and to the byte', () => {
  expect(read(ruleFile(Array(5000).fill(RULE))).groups[0].rules.at(-1).id).toBe(5000);
  expect(() => read(ruleFile(Array(5001).fill(RULE)))).toThrow('past the limit of 5,000 rules');
  expect(() => read(ruleFile([]).padEnd(8 * 2 ** 20 + 1))).toThrow('past the limit of 8 MB');
});

test('a rule without an id gets one that can be read again', () => {
  const ruleSet = read(ruleFile([{ ...RULE, id: 2 ** 31 - 1 }, RULE, { ...RULE, id: 0 }]));
  expect(readRuleSet(PATH, writeRuleSet(ruleSet, PATH))).toEqual(ruleSet);
  expect(new Set(ruleSet.groups[0].rules.map(({ id }) => id)).size).toBe(3);
});
