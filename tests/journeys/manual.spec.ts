import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { writeLevel } from '../../src/formats';
import { followFirstLevel } from '../support/firstLevel';
import { keep, SHEET } from '../support/ldtk';
import { asciiLevel } from '../support/levels';
import { sampleProject } from '../support/sampleProject';
import { expect, test } from './app';

const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const textOf = (page) => readFileSync(page, 'utf8');

const room = (row, settings) => writeLevel(asciiLevel([row], settings), 'room.tmx').bytes;

/** The files that the manual's commands speak of. */
const FILES = {
  ...sampleProject(),
  'maps/cave.tmx': sampleProject()['maps/b.tmx'],
  'maps/one.tmx': room('@ G', { next: 'two.tmx' }),
  'maps/two.tmx': room('@#G'),
  'maze.csv': '1,1,1,1\n1,2,3,1\n1,1,1,1\n',
  'game.ldtk': JSON.stringify(keep()),
  'art/sheet.png': SHEET,
  'levels.sok': '#####\n#@$.#\n#####\n\n######\n#@ $.#\n######\n',
};

test('the first level comes out as its page says', async ({ app }) => {
  const { name } = await followFirstLevel(app, () => undefined);
  expect(name).toBe('My level.html');
});

test('every link leads to a file and a heading that are there, and the README lists every page', () => {
  const anchorsOf = (page) =>
    [...textOf(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = PAGES.flatMap((page) =>
    [...textOf(page).matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)].flatMap(([link, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page;
      return existsSync(target) && (!anchor || anchorsOf(target).includes(anchor)) ? [] : `${page}: ${link}`;
    }),
  );
  expect(broken).toEqual([]);
  expect(PAGES.slice(1).filter((page) => !textOf('README.md').includes(`(${page})`))).toEqual([]);
});

for (const page of PAGES) {
  const blocks = [...textOf(page).matchAll(/^```(sh|console)\n((?:\$ )?tilewalk [^`]*)```/gm)];
  if (blocks.length === 0) continue;

  // eslint-disable-next-line no-empty-pattern -- Playwright reads a test's fixtures from this pattern.
  test(`the commands of ${page} do what it says`, ({}, info) => {
    for (const [index, [, kind, block]] of blocks.entries()) {
      const cwd = info.outputPath(String(index));
      for (const [path, content] of Object.entries(FILES)) {
        mkdirSync(dirname(join(cwd, path)), { recursive: true });
        writeFileSync(join(cwd, path), content);
      }
      const env = { ...process.env, TILEWALK: resolve('dist/cli/tilewalk.js') };
      const run = (script) =>
        spawnSync('sh', ['-ec', `tilewalk() { node "$TILEWALK" "$@"; }\n${script}`], {
          cwd,
          env,
          encoding: 'utf8',
        });
      if (kind === 'sh') expect(run(block), block).toMatchObject({ status: 0 });
      for (const [, command, output] of block.matchAll(/^\$ (.*)\n((?:[^$].*\n)*)/gm))
        expect(run(command).stdout, command).toBe(output);
    }
  });
}
