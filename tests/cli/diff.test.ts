import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { builtCommand } from '../support/command';

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'tilewalk-diff-')));
const root = join(scratch, 'game');
let command;

const tileset = (tiles = '') =>
  `<tileset name="Cave" tilewidth="8" tileheight="8"><image source="cave.png" width="32" height="32"/>${tiles}</tileset>`;

const map = (cells, coins, name = 'chest') =>
  `<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8"><tileset firstgid="1" source="../art/cave.tsx"/>
<layer id="1" name="Ground" width="2" height="1"><data encoding="csv">${cells}</data></layer>
<objectgroup id="2" name="Things"><object id="14" name="${name}" x="0" y="0"><properties>
<property name="coins" type="int" value="${coins}"/></properties></object></objectgroup></map>`;

const LINES = 'chest 14: coins 3 → 5\nGround: 1 cell at 1,0 (Cave 0 → Cave 3)\n';

function put(path, text) {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), text);
}

const env = { ...process.env, GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' };
const run = (program, ...words) => spawnSync(program, words, { cwd: root, encoding: 'utf8', env });
const diff = (...words) => run(...command, 'diff', ...words);

beforeAll(async () => {
  command = await builtCommand(scratch);
  put('art/cave.tsx', tileset());
  put('maps/old.tmx', map('1,1', 3));
  put('maps/new.tmx', map('1,4', 5));
}, 120_000);
afterAll(() => rmSync(scratch, { recursive: true }));

test('says what changed, and exits with 1', () => {
  expect(diff('maps/old.tmx', 'maps/new.tmx')).toMatchObject({ status: 1, stdout: LINES, stderr: '' });
});

test('finds no change in a map that was converted into another folder', () => {
  run(...command, 'convert', 'maps/old.tmx', 'old.tmj');
  expect(diff('maps/old.tmx', 'old.tmj')).toMatchObject({ status: 0, stdout: '', stderr: '' });
});

test('reads copies that lie elsewhere', () => {
  put('../far/away/a', map('1,1', 3));
  put('../far/b', map('1,4', 5));
  expect(diff('../far/away/a', 'maps/new.tmx').stdout).toBe(LINES);
  expect(diff('maps/old.tmx', '../far/b').stdout).toBe(LINES);
  expect(diff('../far/away/a', '../far/b', '--path', 'maps/cave.tmx').stdout).toBe(LINES);
});

test('tells when other rules drew an auto layer', () => {
  const group = (rules) =>
    `<group id="3" name="Walls"><properties><property name="autoRules" type="file" value="walls.json"/>
<property name="autoDrawnWith" value="${rules}"/></properties></group></map>`;
  for (const rules of ['a', 'b']) put(`maps/${rules}.tmx`, map('1,1', 3).replace('</map>', group(rules)));
  expect(diff('maps/a.tmx', 'maps/b.tmx')).toMatchObject({
    status: 1,
    stdout: 'Walls: art drawn with other rules or settings\n',
  });
});

test('gives JSON', () => {
  const lines = diff('maps/old.tmx', 'maps/new.tmx', '--json').stdout.trim().split('\n');
  const cell = { x: 1, y: 0, before: { tileset: 'Cave', tile: 0 }, after: { tileset: 'Cave', tile: 3 } };
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    { change: 'property', in: 'object', object: 14, layer: 2, property: ['coins'], before: 3, after: 5 },
    { change: 'cells', layerName: 'Ground', count: 1, cells: [cell] },
  ]);
});

test('takes tilesets, and refuses what it cannot compare', () => {
  put('art/new.tsx', tileset('<tile id="2" type="lava"/>'));
  put('bad.tmx', map('1,1', 3).slice(0, -9));
  expect(diff('art/cave.tsx', 'art/new.tsx').stdout).toBe('Tileset Cave, tile 2: class none → lava\n');
  for (const [words, message] of [
    [['maps/old.tmx', 'art/cave.tsx'], /cave.tsx: this is a tileset, and maps.old.tmx is a map/],
    [['bad.tmx', 'maps/new.tmx'], /^bad.tmx: line/],
    [['none.tmx', 'maps/new.tmx'], /no such file/],
    [['maps/new.tmx'], /two files/],
  ])
    expect(diff(...words)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
});

test("keeps a map's text from acting on the terminal", () => {
  put('maps/loud.tmx', map('1,1', 3, 'a&#155;2J&#10;&#8238;b'));
  const [text, json] = [[], ['--json']].map((words) =>
    diff('maps/old.tmx', 'maps/loud.tmx', ...words).stdout.trim(),
  );
  expect(text + json).not.toMatch(/[\p{Cc}\u202e]/u);
  expect(JSON.parse(json).after).toBe('a\u009b2J\n\u202eb');
});

test("is git's external diff, and a difftool", () => {
  const git = (...words) => run('git', '-c', 'user.name=A', '-c', 'user.email=a@example.com', ...words);
  const tilewalk = command.map((word) => `"${word}"`).join(' ');
  put('.gitattributes', '*.tmx diff=tilewalk\n');
  put('maps/cave.tmx', map('1,1', 3));
  git('init');
  git('config', 'difftool.tilewalk.cmd', `${tilewalk} diff --path "$MERGED" -- "$LOCAL" "$REMOTE"`);
  git('add', 'maps/cave.tmx');
  git('commit', '-m', 'Add a cave');
  put('maps/cave.tmx', map('1,4', 5));
  expect(git('difftool', '-y', '-t', 'tilewalk').stdout).toBe(LINES);
  git('config', 'diff.tilewalk.command', `${tilewalk} diff --`);
  git('add', 'maps/cave.tmx', 'maps/old.tmx');
  expect(git('diff', '--cached')).toMatchObject({
    status: 0,
    stdout: `--- maps/cave.tmx\n${LINES}--- maps/old.tmx\nMap: added\n`,
  });
}, 30_000);
