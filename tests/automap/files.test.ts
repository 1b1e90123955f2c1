import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { strToU8 } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { fitsFilter, listedRuleMaps } from '../../src/formats/automap/listedRuleMaps';
import { newProject } from '../../src/project/project';
import { levelMapsOf, rulesFileOf } from '../../src/project/ruleMaps';
import { builtCommand } from '../support/command';
import { levelFrom, mapText, OWN, rowsOf, sourceOf, TILESETS } from './support';

const MAPS = { 'a.tmx': '', 'b.tmx': '', 'sub/c.tmx': '' };
const listed = (texts, map = 'Town 1.tmx') =>
  listedRuleMaps('rules.txt', map, sourceOf({ ...MAPS, ...texts }));
const turning = (to) =>
  mapText([
    ['input_A', '1'],
    ['output_B', to],
  ]);
const LEVEL = mapText([['A', '12']], { tilesets: OWN });

test('a list has comments, other lists, and filters that end with their file', () => {
  const texts = {
    'rules.txt':
      '\ufeff# one\r\n// two\r\n\r\n  ./a.tmx \r\n[town*]\r\nsub\\more.txt\r\nb.tmx\r\n[*]\r\na.tmx',
    'sub/more.txt': 'c.tmx\n[cave*]\n../a.tmx',
  };
  expect(listed(texts)).toEqual(['a.tmx', 'sub/c.tmx', 'b.tmx', 'a.tmx']);
  expect(listed(texts, 'maps/cave.tmx')).toEqual(['a.tmx', 'a.tmx', 'a.tmx']);
});

test.each([
  ['town', false],
  ['*.TMX', true],
  ['t?wn*1*', true],
  ['town[0-3].tmx', true],
  ['town[!1].tmx', false],
])('the filter %s', (filter, fits) => expect(fitsFilter('town1.tmx', filter)).toBe(fits));

test.each([
  [{}, 'rules.txt: these automapping rules are missing'],
  [{ 'rules.txt': 'a.tmx\ngone.tmx' }, 'rules.txt: line 2: "gone.tmx" is missing'],
  [
    { 'rules.txt': 'more.txt', 'more.txt': '\nrules.txt' },
    'more.txt: line 2: these rules include themselves: rules.txt, more.txt, rules.txt',
  ],
])('%j ends with its place', (texts, message) => expect(() => listed(texts)).toThrow(message));

test("rule maps are no levels, and the rules beside a map come before the project's", () => {
  const texts = {
    'game.tiled-project': '{"automappingRulesFile": "auto/all.txt"}',
    'auto/all.txt': 'one.tmx\n../town.tmx',
    'auto/one.tmx': mapText([['input_A', '1']]),
    'auto/unlisted.tmx': turning('5'),
    'caves/rules.txt': '',
    'caves/a.tmx': LEVEL,
    'town.tmx': LEVEL,
  };
  const project = newProject('', new Map(Object.entries(texts).map(([path, text]) => [path, strToU8(text)])));
  expect(levelMapsOf(project)).toEqual(['caves/a.tmx', 'town.tmx']);
  expect(['caves/a.tmx', 'town.tmx', 'auto/one.tmx'].map((map) => rulesFileOf(project, map))).toEqual([
    'caves/rules.txt',
    'auto/all.txt',
    undefined,
  ]);
});

test('a level stays a level, whatever it calls its objects and whoever lists it', () => {
  const things =
    '<objectgroup name="Things"><object name="input_lever"/><object name="output_door"/></objectgroup>';
  const json = (...layers) =>
    JSON.stringify({ type: 'map', layers: [{ type: 'group', name: 'All', layers }] });
  const objects = [{ name: 'input_lever' }, { name: 'output_door' }];
  const texts = {
    'rules.txt': 'listed.tmx\nlisted.tmj\nrule.tmj',
    'factory.tmx': mapText(['Ground', 'input_belts', 'output_belts'].map((name) => [name, '1'])),
    'listed.tmj': json({ type: 'objectgroup', name: 'Things', objects }),
    'listed.tmx': mapText([['A', '1'], things], { properties: { input_delay: 2 } }),
    'quotes.tmx': turning('5').replaceAll('"', "'"),
    'rule.tmj': json({ type: 'tilelayer', name: 'input_A' }),
  };
  const project = newProject('', new Map(Object.entries(texts).map(([path, text]) => [path, strToU8(text)])));
  expect(levelMapsOf(project)).toEqual(['factory.tmx', 'listed.tmj', 'listed.tmx']);
});

test('tilewalk automap', { timeout: 120_000 }, async () => {
  const cwd = mkdtempSync(join(tmpdir(), 'tilewalk-automap-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const [node, cli] = await builtCommand(cwd);
  const write = (texts) =>
    Object.entries(texts).forEach(([name, text]) => writeFileSync(join(cwd, name), text));
  function automap(...words) {
    write({ 'a.tmx': LEVEL });
    const { status, stderr } = spawnSync(node, [cli, 'automap', 'a.tmx', 'a.tmx', ...words], {
      cwd,
      encoding: 'utf8',
    });
    const text = readFileSync(join(cwd, 'a.tmx'), 'utf8');
    return [status, text === LEVEL ? 'unchanged' : rowsOf(levelFrom(text), 'B'), status ? stderr : ''];
  }
  write({ ...TILESETS, 'five.tmx': turning('5'), 'six.tmx': turning('6'), 'bad.tmx': '<map' });
  expect(automap()).toEqual([0, 'unchanged', '']);
  write({ 'game.tiled-project': '{"automappingRulesFile": "five.tmx"}' });
  expect(automap()).toEqual([0, '5.', '']);
  write({ 'rules.txt': 'six.tmx' });
  expect(automap()).toEqual([0, '6.', '']);
  expect(automap('--rules', 'five.tmx')).toEqual([0, '5.', '']);
  write({ 'rules.txt': 'six.tmx\nbad.tmx' });
  expect(automap()).toEqual([2, 'unchanged', expect.stringMatching(/^bad\.tmx: line 1.*\n$/)]);
});
