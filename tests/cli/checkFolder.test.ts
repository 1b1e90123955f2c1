import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { builtCommand } from '../support/command';
import { file, linkedGame, map, object } from '../support/linkedGame';

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'tilewalk-folder-')));
let command;

beforeAll(async () => void (command = await builtCommand(scratch)), 120_000);
afterAll(() => rmSync(scratch, { recursive: true }));

/** A file whose content is empty is left off the disk. */
function check(more, ...words) {
  const cwd = mkdtempSync(join(scratch, 'game-'));
  for (const [path, bytes] of linkedGame(more)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    if (bytes.length > 0) writeFileSync(join(cwd, path), bytes);
  }
  const { status, stdout, stderr } = spawnSync(command[0], [command[1], 'check', ...words], {
    cwd,
    encoding: 'utf8',
  });
  return { status, stderr, lines: stdout.replaceAll(/\\+/g, '/').split('\n').filter(Boolean) };
}

test('a sound folder passes, also with its art, its sounds and the built-in tiles elsewhere', () => {
  const cellar = map([file('music', '../.sounds/a.ogg')]).replace('../art/props.tsx', 'tilewalk.tsx');
  const { status, lines } = check({ 'maps/cellar.tmx': cellar, '.sounds/a.ogg': 'OggS' }, 'maps');
  expect(lines).toEqual([
    'ok   maps/four.tmx: solved - beatable in 1 move (shortest)',
    'ok   maps/one.tmx: solved - beatable in 1 move (shortest)',
    'ok   maps/three.tmj: unknown - sandbox: nothing to achieve',
    'ok   maps/two.tmx: solved - beatable in 1 move (shortest)',
  ]);
  expect(status).toBe(0);
});

test('a missing file is named once with its uses, and a damaged map does not stop the rest', () => {
  const { status, lines } = check({ 'maps/two.tmx': '', 'maps/bad.tmx': '<map><oops' }, '.');
  expect(lines.filter((line) => !line.startsWith('ok'))).toEqual([
    'FAIL maps/one.tmx: solved - beatable in 1 move (shortest); it lacks maps/two.tmx',
    expect.stringMatching(/^FAIL maps\/bad.tmx: The file cannot be read: line 1/),
    'FAIL maps/two.tmx: The file is missing',
    '     used by maps/all.world',
    '     used by maps/one.tmx: property next',
  ]);
  expect(status).toBe(1);
});

test.each(['.', 'maps'])('a reference in the wrong case fails `check %s` on every system', (folder) => {
  const { status, lines } = check({ 'maps/cellar.tmx': map().replace('props.tsx', 'Props.tsx') }, folder);
  expect(lines.filter((line) => !line.startsWith('ok'))).toEqual([
    'FAIL art/Props.tsx: The file has other capital letters, so Linux and web servers will not find it',
    '     used by maps/cellar.tmx',
    '     there is art/props.tsx',
  ]);
  expect(status).toBe(1);
});

test('with --json a file has a line like that of a level', () => {
  const { status, lines } = check({ 'things/tree.tx': '' }, '.', '--json');
  const uses = [{ file: 'maps/one.tmx', object: 3 }];
  expect(lines.map((line) => JSON.parse(line)).filter(({ ok }) => !ok)).toEqual([
    {
      file: 'things/tree.tx',
      ok: false,
      problems: [{ kind: 'missing-file', file: 'things/tree.tx', message: 'The file is missing', uses }],
    },
  ]);
  expect(status).toBe(1);
});

test('a room is judged from the start of its level, which may lie outside the folder', () => {
  const more = {
    'caves/deep.tmx': map([], object(1, 'goal')),
    'maps/mouth.tmx': map([], object(1, 'portal', file('map', '../caves/deep.tmx'))),
  };
  expect(check(more, 'caves').lines).toEqual([
    'ok   maps/mouth.tmx: solved - beatable in 2 moves (shortest)',
  ]);
  expect(check(more, 'caves', '--project', 'caves').lines).toEqual([
    'ok   caves/deep.tmx: solved - beatable in 1 move (shortest)',
  ]);
});

test.each([[['art']], [['maps', '--as-start']], [['maps', '--project', 'nowhere']]])(
  '%j is bad input',
  (words) => {
    const { status, stderr, lines } = check({}, ...words);
    expect([status, stderr.trim().split('\n').length, lines]).toEqual([2, 1, []]);
  },
);

test.each(['maps', 'maps/four.tmx'])(
  'pushes and what is never needed are told, and fail nothing: %s',
  (input) => {
    const more = {
      'maps/four.tmx': map([], [...object(1, 'crate'), ...object(2, 'target'), ...object(3, 'key')]),
    };
    const { status, lines, stderr } = check(more, input);
    expect(lines[0]).toBe('ok   maps/four.tmx: solved - beatable in 1 move (shortest); 1 push');
    expect(stderr).toContain('four.tmx: 3,0: never needed: key');
    expect(status).toBe(0);
    expect(JSON.parse(check(more, input, '--json').lines[0])).toMatchObject({
      ok: true,
      moves: 'r',
      moveCount: 1,
      pushes: 1,
      unneeded: [{ name: 'key', file: 'maps/four.tmx', x: 3, y: 0 }],
      unneededCount: 1,
    });
  },
);
