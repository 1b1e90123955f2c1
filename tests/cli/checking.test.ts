import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { writeLevel } from '../../src/formats';
import { objectLevel, on } from '../play/plans';

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'tilewalk-checking-')));
const write = (name, content) => writeFileSync(join(scratch, name), content);

function map(name, ...plan) {
  const text = new TextDecoder().decode(writeLevel(objectLevel(...plan), name).bytes);
  write(name, text.replace(/name="(next|map)"/g, '$& type="file"'));
}

/** A floor that ends after column 7, and goes on for `rest` cells after a gap. */
function course(name, gap, rest, settings) {
  const floor = '#'.repeat(8) + ' '.repeat(gap) + '#'.repeat(rest);
  const rows = [...Array(5).fill(''), ' @'.padEnd(floor.length - 1) + 'G', floor];
  map(
    name,
    rows.map((row) => row.padEnd(floor.length)),
    { movement: 'platformer', ...settings },
  );
}

function run(...words) {
  const { status, stdout, stderr } = spawnSync(process.execPath, ['cli/tilewalk.js', ...words], {
    cwd: scratch,
    encoding: 'utf8',
  });
  return { status, stdout, stderr };
}

function json(...words) {
  const { status, stdout } = run(...words, '--json');
  return [
    status,
    ...stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ];
}

beforeAll(async () => {
  await build({
    configFile: 'vite.cli.config.ts',
    logLevel: 'silent',
    build: { outDir: join(scratch, 'cli') },
  });
  cpSync('public/examples', join(scratch, 'site/examples'), { recursive: true });
  write('package.json', '{"type":"module"}');
  write('set.sok', '#####\n#@$.#\n#####\n\n#####\n#$@.#\n#####\n\n####\n#@ #\n#* #\n####\n');
  map('one.tmx', ['@*G'], { next: 'two.tmx' });
  map('two.tmx', ['@#G'], { next: 'one.tmx' });
  map('gate.tmx', ['@ '], {}, [on('portal', 1, 0, { map: 'run.tmx' })]);
  map('run.tmx', ['@ G'], { movement: 'free', winningRun: 'hold:1,0,0 200' });
  map('stale.tmx', ['G@ '], { movement: 'free', winningRun: 'hold:1,0,0 200' });
  course('leap.tmx', 6, 4);
  course('long.tmx', 6, 150);
  course('flat.tmx', 0, 4);
  course('chasm.tmx', 12, 4);
});

afterAll(() => rmSync(scratch, { recursive: true }));

describe('play', () => {
  test('replays a run, in which time passes', () => {
    const [still, ran] = ['100', 'hold:1,0,0 30'].map(
      (text) => json('play', 'example:cliffs', '--run', text)[1],
    );
    expect(ran.player.x).toBeGreaterThan(still.player.x);
  });

  test('replays moves in any case', () => {
    expect(json('play', 'example:panda-maze', '--moves', 'llRDD llulu')).toEqual([
      0,
      { status: 'won', player: { x: 1, y: 1 }, score: 0 },
    ]);
    expect(run('play', 'one.tmx', '--moves', 'r')).toMatchObject({
      status: 0,
      stdout: 'playing at 1,0, score 1\n',
    });
  });

  test('starts where and in the level that it is told', () => {
    expect(json('play', 'example:wrap-world', '--moves', '', '--from', '2,2')[1].player).toEqual({
      x: 2,
      y: 2,
    });
    expect(json('play', 'set.sok', '--moves', 'r', '--level', '2')[1]).toMatchObject({
      status: 'playing',
      player: { x: 3, y: 1 },
    });
  });

  test('names the map that a portal led to', () => {
    expect(json('play', 'gate.tmx', '--moves', 'r')[1].map).toBe('run.tmx');
  });
});

describe('solve', () => {
  test('prints a line for each level, and fails if one is not solved', () => {
    expect(json('solve', 'set.sok')).toEqual([
      1,
      { level: 1, verdict: 'solved', moves: 'r', shortest: true },
      {
        level: 2,
        verdict: 'unsolvable',
        because: [{ kind: 'stuck-crate', message: 'This crate can never move', file: 'set.sok', x: 1, y: 1 }],
      },
      { level: 3, verdict: 'solved', moves: '', shortest: true },
    ]);
    expect(run('solve', 'set.sok', '--level', '1')).toMatchObject({
      status: 0,
      stdout: 'level 1: solved - beatable in 1 move (shortest): r\n',
    });
  });

  test('adds the way into a dead end when asked, if that is known', () => {
    const deadEnd = (...input) => json('solve', ...input, '--dead-ends')[1].deadEnd;
    expect(deadEnd('example:crates')).toHaveLength(4);
    expect(deadEnd('example:panda-maze')).toBeNull();
    expect(deadEnd('set.sok', '--level', '2')).toBe('');
    expect(deadEnd('example:wrap-world')).toBeUndefined();
    expect(run('solve', 'example:crates', '--dead-ends')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('The player can get stuck in 4 moves: '),
    });
  });

  test('names the tightest jump, and gives a run that wins', () => {
    expect(run('solve', 'leap.tmx')).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(
        /^level 1: solved.*\n {2}leap\.tmx: [78],5 to 1[345],5: Tightest jump: 120 ms to spare\n$/,
      ),
      stderr: expect.not.stringContaining('--jumps'),
    });
    const [, { run: found, tightestJump }] = json('solve', 'leap.tmx');
    expect(tightestJump).toMatchObject({ file: 'leap.tmx', from: { y: 5 }, to: { y: 5 }, spareMs: 120 });
    expect(json('play', 'leap.tmx', '--run', found)[1].status).toBe('won');
    expect(json('solve', 'flat.tmx')[1].tightestJump).toBeNull();
  });

  test('measures the jumps of a long level only when asked', () => {
    expect(run('solve', 'long.tmx')).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('add --jumps'),
    });
    expect(json('solve', 'long.tmx')[1]).not.toHaveProperty('tightestJump');
    expect(json('solve', 'long.tmx', '--jumps')[1].tightestJump.spareMs).toBe(120);
  });

  test('says how far the search got, and which gap stopped it', () => {
    const [status, { progress }] = json('solve', 'chasm.tmx');
    const { reached, gap } = progress;
    expect([status, reached.length, reached[0].file]).toEqual([1, 1, 'chasm.tmx']);
    expect(reached[0].cells).toContainEqual([7, 5]);
    expect(reached[0].cells).not.toContainEqual([20, 5]);
    expect(gap).toMatchObject({ to: { x: 20, y: 5 }, message: expect.stringContaining('a gap of 12 cells') });
    expect(run('solve', 'chasm.tmx').stdout.split('\n')).toEqual([
      'level 1: unknown - no win was found',
      `  chasm.tmx: The search got to ${reached[0].cells.length} cells`,
      `  chasm.tmx: ${gap.from.x},5 to 20,5: ${gap.message}`,
      '',
    ]);
  });

  test.each(['example:cliffs', 'example:mushroom-bear', 'example:meadow'])(
    'gives a run for %s that play replays to a win',
    (input) => {
      const [status, { run: found }] = json('solve', input, '--timeout', '60');
      expect(status).toBe(0);
      expect(json('play', input, '--run', found)).toMatchObject([0, { status: 'won' }]);
    },
    90_000,
  );

  test('does not fail a sandbox', () => {
    expect(json('solve', 'example:wrap-world')).toEqual([
      0,
      { level: 1, verdict: 'unknown', reason: 'sandbox' },
    ]);
  });

  test('gives up when its time is over', () => {
    expect(json('solve', 'example:dungeon', '--timeout', '0.000001')).toEqual([
      1,
      { level: 1, verdict: 'unknown', reason: 'time' },
    ]);
  });
});

describe('check', () => {
  test('follows next levels, each once, and lists problems', () => {
    expect(run('check', 'one.tmx')).toMatchObject({
      status: 1,
      stdout:
        'ok   one.tmx: solved - beatable in 2 moves (shortest)\nFAIL two.tmx: unsolvable - not beatable\n     two.tmx: 2,0: A goal cannot be reached\n',
    });
    expect(json('check', 'two.tmx', 'one.tmx')).toMatchObject([
      1,
      { file: 'two.tmx', ok: false, problems: [{ kind: 'unreachable', x: 2, y: 0 }] },
      { file: 'one.tmx', ok: true },
    ]);
  });

  test('passes a timed route, a sandbox and a stored run that wins', () => {
    expect(json('check', 'example:meadow', 'example:wrap-world', 'run.tmx')).toMatchObject([
      0,
      { verdict: 'solved', moves: expect.any(String), run: expect.any(String) },
      { reason: 'sandbox' },
      { verdict: 'solved', run: 'hold:1,0,0 200' },
    ]);
  });

  test('puts nothing but problems under a level, also where a search came part of the way', () => {
    const { stdout, stderr } = run('check', 'chasm.tmx');
    expect(stdout).toBe('FAIL chasm.tmx: unknown - no win was found\n');
    expect(stderr).toContain('chasm.tmx: The search got to');
    expect(stderr).toContain('chasm.tmx: to prove that it can be beaten, win it in the editor');
  });

  test('fails a stored run that no longer wins though another is found, and says what to do', () => {
    const { status, stdout, stderr } = run('check', 'stale.tmx');
    expect(status).toBe(1);
    expect(stdout).toContain('The run stored in the map no longer wins');
    expect(stderr).toContain('Store the winning run in the map');
  });
});

describe('a level of several maps', () => {
  beforeAll(() => {
    mkdirSync(join(scratch, 'rooms'));
    map('yard.tmx', ['@k '], {}, [on('portal', 2, 0, { map: 'rooms/vault.tmx' })]);
    map('rooms/vault.tmx', ['@KG']);
    map('walled.tmx', ['@# '], {}, [on('portal', 2, 0, { map: 'easy.tmx' })]);
    map('easy.tmx', ['@G']);
    write('broken.tmx', '<map><property name="map"');
  });

  test('is solved from its start, whichever map is named', () => {
    const verdict = { level: 1, verdict: 'solved', moves: 'rrrr', shortest: true };
    expect(json('solve', 'yard.tmx')).toEqual([0, verdict]);
    expect(json('solve', 'rooms/vault.tmx')).toEqual([0, { ...verdict, start: 'yard.tmx' }]);
    expect(run('solve', 'rooms/vault.tmx').stderr).toContain(
      'rooms/vault.tmx: judged from yard.tmx, where its level starts\n',
    );
    expect(json('solve', 'rooms/vault.tmx', '--as-start')).toMatchObject([
      1,
      { level: 1, verdict: 'unsolvable' },
    ]);
  });

  test('is checked once', () => {
    expect(json('check', 'rooms/vault.tmx', 'yard.tmx')).toMatchObject([0, { file: 'yard.tmx', ok: true }]);
    expect(json('check', 'easy.tmx')).toMatchObject([1, { file: 'walled.tmx', verdict: 'unsolvable' }]);
    expect(json('check', 'easy.tmx', '--as-start')).toMatchObject([0, { file: 'easy.tmx' }]);
  });

  test('names the portal that is cut off', () => {
    expect(run('check', 'easy.tmx').stdout).toContain(
      'walled.tmx: 2,0: The portal to easy.tmx cannot be reached',
    );
  });

  test('is exported from a later map with a word on what that leaves out', () => {
    cpSync('public/sprites.png', join(scratch, 'site/sprites.png'));
    symlinkSync(realpathSync('node_modules'), join(scratch, 'node_modules'));
    const { status, stderr } = run('export', 'example:crates-3', 'late.html');
    expect(status).toBe(0);
    expect(stderr).toMatch(/starting here leaves out \S*crates\.tmx and 1 other map/);
  });

  test('of an example starts in its first map', () => {
    expect(json('solve', 'example:dungeon-3', '--timeout', '0.000001')[1].start).toMatch(/dungeon\.tmx$/);
  });
});

test.each([
  [['play', 'example:panda-maze'], '--moves'],
  [['play', 'example:panda-maze', '--run', 'jump'], 'winningRun'],
  [['play', 'example:panda-maze', '--moves', 'lxr'], 'Move 2 is "x"'],
  [['play', 'example:panda-maze', '--moves', 'l', '--from', '9,0'], 'off the map'],
  [['solve', 'set.sok', '--level', '4'], 'has 3 levels'],
  [['solve', 'set.sok', '--timeout', 'soon'], 'seconds above 0'],
  [['check', 'example:panda-maze', 'absent.tmx'], 'absent.tmx: there is no such file'],
])('%j is refused in one line', (words, cause) => {
  const { status, stdout, stderr } = run(...words);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr.trim().split('\n')).toEqual([expect.stringContaining(cause)]);
});

describe('a level as people type it', () => {
  const typed = (name, settings, ...objects) =>
    write(
      name,
      `<map orientation="orthogonal" width="3" height="1" tilewidth="8" tileheight="8"><properties>${settings}</properties>
      <objectgroup><object type="player" width="8" height="8"/>${objects.join('')}</objectgroup></map>`,
    );
  const portal = (file) =>
    `<object type="portal" x="8" width="8" height="8"><properties><property name="map" value="${file}"/></properties></object>`;

  test('leads on through a file name that is plain text', () => {
    typed('near.tmx', '', portal('far.tmx'));
    typed('far.tmx', '', '<object type="goal" x="8" width="8" height="8"/>');
    expect(json('solve', 'near.tmx')).toMatchObject([0, { verdict: 'solved', moves: 'rr' }]);
  });

  test('is no sandbox when its portal leads to a file that is gone', () => {
    typed('lost.tmx', '', portal('gone.tmx'));
    expect(run('solve', 'lost.tmx')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('gone.tmx is missing'),
    });
  });

  test('fails with a misspelt setting', () => {
    typed('misspelt.tmx', '<property name="movement" value="platform"/>');
    expect(json('check', 'misspelt.tmx')).toMatchObject([1, { problems: [{ kind: 'unknown-setting' }] }]);
  });
});
