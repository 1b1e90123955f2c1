// Installs the package outside the checkout as a user would, and tries all of it.
// `node scripts/try-package.js` packs the working tree; with `git`, npm builds the last commit from its git URL.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';

const checkout = resolve(import.meta.dirname, '..');
const folder = mkdtempSync(join(tmpdir(), 'tilewalk-package-'));
const installed = join(folder, 'node_modules/tilewalk');

/** With these, npx fails rather than look for the name in a registry. */
const NPX_ARGUMENTS = ['--offline', '--no-install', 'tilewalk'];

const run = (program, words, cwd = folder) =>
  execFileSync(program, words, { cwd, encoding: 'utf8', stdio: 'pipe' });
const tilewalk = (...words) => run('npx', [...NPX_ARGUMENTS, ...words]);
const written = (name) => readFileSync(join(folder, name), 'latin1');
const packed = (name) => readFileSync(join(installed, name), 'utf8');

const ALLOWED_FILES = [
  /^(package\.json|README\.md|LICENSE|art\/LICENSE\.md)$/,
  /^dist\/cli\/([\w/-]+\.(js|wasm)|licenses\.txt)$/,
  /^dist\/site\/(index\.html|sw\.js|manifest\.webmanifest|licenses\.txt|[\w-]+\.png)$/,
  /^dist\/site\/assets\/[\w.-]+\.(js|css|woff2|wasm)$/,
  /^dist\/site\/examples\/[\w-]+\.(tmx|tsx|png|rules\.json)$/,
];

/** One for each subcommand, in an order that lets them use each other's files. */
const TRIALS = {
  convert() {
    tilewalk('convert', 'example:panda-maze', 'maze.tmj');
    assert.equal(JSON.parse(written('maze.tmj')).type, 'map');
  },
  render() {
    tilewalk('render', 'maze.tmj', 'maze.png');
    assert.ok(written('maze.png').startsWith('\x89PNG'));
    // The decoder of SVG is a file beside the command.
    writeFileSync(join(folder, 'art.svg'), '<svg width="8" height="8"><rect width="4" height="4"/></svg>');
    const layer = '<imagelayer><image source="art.svg"/></imagelayer>';
    writeFileSync(
      join(folder, 'vector.tmx'),
      `<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">${layer}</map>`,
    );
    tilewalk('render', 'vector.tmx', 'vector.png');
    assert.ok(written('vector.png').startsWith('\x89PNG'));
    rmSync(join(folder, 'vector.tmx'));
  },
  automap() {
    tilewalk('automap', 'maze.tmj', 'mapped.tmx');
    assert.match(written('mapped.tmx'), /<map /);
    rmSync(join(folder, 'mapped.tmx'));
  },
  diff: () => assert.equal(tilewalk('diff', 'maze.tmj', 'maze.tmj'), ''),
  solve: () => assert.match(tilewalk('solve', 'maze.tmj'), /^level 1: solved/),
  play: () => assert.match(tilewalk('play', 'maze.tmj', '--moves', 'ddllluu', '--json'), /"status":"won"/),
  check: () => assert.match(tilewalk('check', 'maze.tmj'), /^ok /),
  export() {
    tilewalk('export', 'maze.tmj', 'maze.html', '--title', 'Packed maze');
    assert.match(written('maze.html'), /<title>Packed maze<.*<script/s);
  },
  merge() {
    const maze = JSON.parse(written('maze.tmj'));
    writeFileSync(join(folder, 'ours.tmj'), JSON.stringify({ ...maze, backgroundcolor: '#112233' }));
    writeFileSync(join(folder, 'theirs.tmj'), JSON.stringify({ ...maze, class: 'cave' }));
    tilewalk('merge', 'maze.tmj', 'ours.tmj', 'theirs.tmj');
    assert.match(written('ours.tmj'), /(?=.*"#112233").*"cave"/s);
    for (const name of ['ours.tmj', 'theirs.tmj']) rmSync(join(folder, name));
  },
  conflicts: () => assert.equal(tilewalk('conflicts', 'maze.tmj'), ''),
  refresh() {
    const exports = [{ as: 'csv', map: 'maze.tmj', to: 'maze.csv' }];
    writeFileSync(join(folder, 'tilewalk-exports.json'), JSON.stringify({ exports }));
    assert.match(tilewalk('refresh'), /^wrote maze\.csv/);
  },
  find: () => assert.match(tilewalk('find', '--class', 'goal'), /^maze\.tmj/m),
  move() {
    tilewalk('move', 'maze.tmj', 'levels/maze.tmj');
    assert.match(tilewalk('check', 'levels/maze.tmj'), /^ok /);
  },
};

function install(source) {
  const tarball = () => run('npm', ['pack', '--silent', '--pack-destination', folder], checkout).trim();
  const address = source === 'git' ? `git+${pathToFileURL(checkout).href}` : `./${tarball()}`;
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  run('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', address]);
}

function checkFiles(files) {
  for (const file of files) {
    assert.ok(
      ALLOWED_FILES.some((pattern) => pattern.test(file)),
      `${file} does not belong in the package`,
    );
    for (const trace of [`${checkout}/`, '/_cacache/', 'sourceMappingURL='])
      assert.ok(!packed(file).includes(trace), `${file} holds "${trace}"`);
  }
  for (const file of ['LICENSE', 'art/LICENSE.md']) assert.ok(files.includes(file), `${file} is missing`);
  // The font, a library of the page, and one that only a worker uses.
  for (const text of ['SIL OPEN FONT LICENSE', '## react ', '## flatqueue '])
    assert.ok(packed('dist/site/licenses.txt').includes(text), `the site's licences lack "${text}"`);
  assert.match(packed('dist/cli/licenses.txt'), /^## commander /m);
  for (const part of ['site', 'cli'])
    for (const decoder of [/Independent JPEG/, /Mozilla Public License/])
      assert.match(packed(`dist/${part}/licenses.txt`), decoder);

  const command = files.filter((file) => /^dist\/cli\/.*\.js$/.test(file)).map(packed);
  for (const name of Object.keys(JSON.parse(packed('package.json')).dependencies)) {
    assert.ok(
      [`import("${name}")`, `from "${name}"`, `(import.meta.url)("${name}")`].some((use) =>
        command.some((code) => code.includes(use)),
      ),
      `the built command does not import ${name}, so it belongs in devDependencies`,
    );
  }
}

function checkCommands() {
  assert.equal(tilewalk('--version').trim(), JSON.parse(packed('package.json')).version);
  const [, commands] = tilewalk('--help').split('\nCommands:\n');
  const listed = commands.match(/(?<=^ {2})[\w-]+/gm);
  assert.deepEqual(listed.sort(), Object.keys(TRIALS).sort(), 'each subcommand needs an entry in TRIALS');
  for (const trial of Object.values(TRIALS)) trial();
}

async function checkServing(files) {
  // A process group of its own, so that the server ends together with npx.
  const server = spawn('npx', [...NPX_ARGUMENTS, '--port', '0'], {
    cwd: folder,
    detached: true,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const [address] = await once(createInterface(server.stdout), 'line', {
      signal: AbortSignal.timeout(60_000),
    });
    assert.match(address, /^http:\/\/127\.0\.0\.1:\d+\/$/);
    assert.equal(await (await fetch(address)).text(), packed('dist/site/index.html'));
    for (const file of files.filter((each) => each.startsWith('dist/site/'))) {
      const path = file.slice('dist/site/'.length);
      const response = await fetch(address + path);
      const bytes = Buffer.from(await response.arrayBuffer());
      assert.ok(bytes.equals(readFileSync(join(installed, file))), `${path} is not served as it is`);
      assert.ok(path === 'sw.js' || packed('dist/site/sw.js').includes(path), `${path} is not kept offline`);
    }
  } finally {
    if (server.exitCode === null) process.kill(-server.pid);
  }
}

const [source = 'tarball'] = process.argv.slice(2);
try {
  assert.ok(['tarball', 'git'].includes(source), 'choose "tarball" or "git"');
  install(source);
  const files = readdirSync(installed, { recursive: true }).filter((file) =>
    statSync(join(installed, file)).isFile(),
  );
  checkFiles(files);
  checkCommands();
  await checkServing(files);
  console.log(`${source}: ${files.length} files; the editor and ${Object.keys(TRIALS).join(', ')} work`);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
