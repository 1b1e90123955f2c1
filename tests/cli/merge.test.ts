import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { builtCommand } from '../support/command';
import { CAVE, edited, ROCK } from '../support/mergeTexts';

vi.setConfig({ testTimeout: 120_000 });

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'tilewalk-merge-')));
const [, SETUP] = /```sh\n([^`]*merge\.tilewalk[^`]*)```/.exec(readFileSync('docs/teams.md', 'utf8'));
const [MAP, TILESET] = ["my maps/Bo's cave.tmx", 'art/rock.tsx'];

beforeAll(async () => {
  const [node, script] = await builtCommand(scratch);
  mkdirSync(join(scratch, 'bin'));
  writeFileSync(join(scratch, 'bin/tilewalk'), `#!/bin/sh\nexec "${node}" "${script}" "$@"\n`, {
    mode: 0o755,
  });
}, 240_000);
afterAll(() => rmSync(scratch, { recursive: true }));

/** A repository that is set up as the manual says, with `ours` checked out and a branch `theirs`. */
function repository(base, ours, theirs) {
  const cwd = mkdtempSync(join(scratch, 'game-'));
  const env = {
    PATH: join(scratch, 'bin') + delimiter + process.env.PATH,
    HOME: cwd,
    GIT_CONFIG_NOSYSTEM: '1',
  };
  const run = (script) => spawnSync('sh', ['-ec', script], { cwd, env, encoding: 'utf8' });
  const must = (script) => expect(run(script)).toMatchObject({ status: 0 });
  function commit(files) {
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(cwd, path)), { recursive: true });
      writeFileSync(join(cwd, path), text);
    }
    must('git add -A && git commit -qm Work');
  }
  must(`git init -qb ours; git config user.name Test; git config user.email test@example.com\n${SETUP}`);
  commit(base);
  must('git checkout -qb theirs');
  commit(theirs);
  must('git checkout -q ours');
  commit(ours);
  return { run, must, read: (path) => readFileSync(join(cwd, path), 'utf8') };
}

const [LEFT, RIGHT] = [
  ['5,6', '13,6'],
  ['7,8', '7,14'],
];
const adding = (name) => [
  [' </objectgroup>', `  <object id="3" name="${name}" x="0" y="0"/>\n </objectgroup>`],
  ['nextobjectid="3"', 'nextobjectid="4"'],
];
const coins = (count) => ['value="3"', `value="${count}"`];
const classed = (id, name) => ['</tileset>', ` <tile id="${id}" type="${name}"/>\n</tileset>`];
const BASE = { [MAP]: CAVE, [TILESET]: ROCK };

test('the manual sets git up in two lines', () => {
  expect(SETUP.trim().split('\n')).toHaveLength(2);
});

test.each(['git merge --no-edit theirs', 'git rebase theirs'])(
  '%s joins a row, new objects and a tileset',
  (command) => {
    const { must, run, read } = repository(
      BASE,
      { [MAP]: edited(CAVE, LEFT, ...adding('torch')), [TILESET]: edited(ROCK, classed(6, 'ice')) },
      { [MAP]: edited(CAVE, RIGHT, ...adding('key')), [TILESET]: edited(ROCK, classed(7, 'lava')) },
    );
    must(command);
    expect(read(MAP)).toContain('\n13,6,7,14,\n');
    expect(read(MAP)).toMatch(
      /nextobjectid="5".*id="3" name="(key|torch)".*id="4" name="(?!\1)(key|torch)"/s,
    );
    expect(read(MAP)).toContain('source="../art/rock.tsx"');
    expect(read(TILESET)).toBe(edited(ROCK, classed(6, 'ice'), classed(7, 'lava')));
    expect(run('git status --porcelain').stdout).toBe('');
  },
);

test('conflicts stop git, fail the check, and are settled one by one', () => {
  const { must, run, read } = repository(
    BASE,
    { [MAP]: edited(CAVE, LEFT, coins(4)), [TILESET]: edited(ROCK, ['wall', 'ice']) },
    { [MAP]: edited(CAVE, ['5,6', '15,6'], RIGHT, coins(5)), [TILESET]: edited(ROCK, ['wall', 'lava']) },
  );
  const { status, stdout } = run('git merge theirs');
  expect(status).toBe(1);
  const [, number] = /Bo's cave.tmx: conflict (\d): chest 1: coins 4 → 5/.exec(stdout);
  expect(stdout).toMatch(/conflict \d: Ground: 1 cell at 0,1/);
  expect(stdout).toMatch(/art\/rock.tsx: conflict 1: .*tile 5.*ice.*lava/);
  expect(run('git diff --name-only --diff-filter=U').stdout).toBe(`${TILESET}\n${MAP}\n`);
  for (const input of ['.', `"${MAP}"`]) {
    const check = run(`tilewalk check ${input}`);
    expect([check.status, check.stdout.match(/A merge left a conflict/g)?.length]).toEqual([1, 3]);
    expect(check.stdout).toContain('0,1: A merge left a conflict: Ground');
  }

  expect(run(`tilewalk conflicts "${MAP}" 9 --take ours`).status).toBe(2);
  expect(run(`tilewalk conflicts "${MAP}" ${number} --take theirs`).status).toBe(1);
  must(
    `tilewalk conflicts "${MAP}" --take ours; tilewalk conflicts ${TILESET} --take theirs; git commit -qam Merge`,
  );
  expect(read(MAP)).toBe(edited(CAVE, LEFT, RIGHT, coins(5)));
  expect(read(TILESET)).toBe(edited(ROCK, ['wall', 'lava']));
});

test('other files are merged by lines, and a broken map is left alone', () => {
  const view = (top, bottom) => `const top = ${top};\n\n\n\nexport const View = () => <p>${bottom}</p>;\n`;
  const ours = { 'Fine.tsx': view(2, 'a'), 'Clash.tsx': view(2, 'a'), [MAP]: edited(CAVE, LEFT) };
  const { run, read } = repository(
    { 'Fine.tsx': view(1, 'a'), 'Clash.tsx': view(1, 'a'), [MAP]: CAVE },
    ours,
    {
      'Fine.tsx': view(1, 'b'),
      'Clash.tsx': view(3, 'a'),
      [MAP]: CAVE.slice(0, 400),
    },
  );
  expect(run('git merge theirs').stderr).toContain("Bo's cave.tmx: their version cannot be read: line");
  expect(run('git diff --name-only --diff-filter=U').stdout).toBe(`Clash.tsx\n${MAP}\n`);
  expect(read('Fine.tsx')).toBe(view(2, 'b'));
  expect(read('Clash.tsx')).toMatch(/^<{7} ours\nconst top = 2;\n={7}\nconst top = 3;\n>{7} theirs\n/);
  expect(read(MAP)).toBe(ours[MAP]);
});

test('a map that both sides added', () => {
  const { run, must, read } = repository({ [TILESET]: ROCK }, { [MAP]: CAVE }, { [MAP]: edited(CAVE, LEFT) });
  expect(run('git merge theirs').status).toBe(1);
  must(`tilewalk conflicts "${MAP}" --take theirs`);
  expect(read(MAP)).toBe(edited(CAVE, LEFT));
});
