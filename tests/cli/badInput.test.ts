import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import { sharedGame, withText } from '../autoLayers/sharedGame';
import { layer, tmx } from '../formats/support';
import { builtCommand } from '../support/command';
import { intGrid, level, project } from '../support/ldtk';
import { commandFor, PAST_LIMITS, writeCase } from '../support/pastLimits';

const scratch = mkdtempSync(join(tmpdir(), 'tilewalk-input-'));
const work = join(scratch, 'work');
const TELL_MEMORY = 'process.on("exit", () => console.log(process.resourceUsage().maxRSS / 1024))';
let node, cli;

const write = (path, text) => writeFileSync(join(work, path), text);
const run = (words, flags = []) =>
  spawnSync(node, [...flags, cli, ...words], { cwd: work, encoding: 'utf8' });

beforeAll(async () => void ([node, cli] = await builtCommand(scratch)));
beforeEach(() => {
  rmSync(work, { recursive: true, force: true });
  mkdirSync(work);
});
afterAll(() => rmSync(scratch, { recursive: true }));

test.each(PAST_LIMITS.filter(({ large, page }) => !large && !page))(
  '$file is refused in one line and 500 MB',
  (past) => {
    const paths = writeCase(past, work);
    const { status, stdout, stderr } = run(commandFor(paths[0]), [
      `--import=data:text/javascript,${TELL_MEMORY}`,
    ]);
    expect([status, stderr]).toEqual([2, expect.stringMatching(/^[^\n]+\n$/)]);
    expect(stderr).toContain(past.words);
    expect(Number(stdout)).toBeLessThan(500);
    expect(readdirSync(work)).toHaveLength(paths.length);
  },
);

test('no name in a project or a collection leads out of OUT', () => {
  const odd = ['../../up', '..\\..\\up', '/root', '..', 'C:\\up'];
  const levels = odd.map((name) => level(name, [intGrid(['1'], { __identifier: name })]));
  const worlds = odd.map((identifier) => ({ identifier, levels }));
  write('a.ldtk', JSON.stringify(project([], { worlds, tileset: { identifier: odd[0] } })));
  write('a.xsb', odd.map((title) => `Title: ${title}\n#####\n#@$.#\n#####\n`).join('\n'));
  for (const from of ['a.ldtk', 'a.xsb']) expect(run(['convert', from, 'a/b/out']).status).toBe(0);
  const [inside, outside] = [true, false].map((wanted) =>
    readdirSync(work, { recursive: true }).filter((path) => path.startsWith(join('a/b/out')) === wanted),
  );
  expect(outside.sort()).toEqual(['a', 'a.ldtk', 'a.xsb', join('a/b')].sort());
  expect(inside.filter((path) => path.endsWith('.tmj'))).toHaveLength(25 + 5);
});

test('a file that a map only points at goes into no export', () => {
  write('secret.txt', 'hunter2');
  const pointer = '<properties><property name="notes" type="file" value="secret.txt"/></properties>';
  const unused = '<tileset firstgid="9" tilewidth="8" tileheight="8"><image source="secret.txt"/></tileset>';
  write('a.tmx', tmx(pointer + unused + layer('0,0,0,0')));
  expect(run(['export', 'a.tmx', 'a.html']).status).toBe(0);
  expect(run(['convert', 'a.tmx', 'a.tmj', '--embed']).status).toBe(0);
  const [page, map] = ['a.html', 'a.tmj'].map((name) => readFileSync(join(work, name), 'utf8'));
  const pack = gunzipSync(Buffer.from(/<template>(.*)<\/template>/.exec(page)[1], 'base64'));
  expect(pack + map).not.toMatch(new RegExp(`hunter2|${btoa('hunter')}`));
});

test('an address in a map is never asked for', async () => {
  const asked = [];
  const server = createServer((request, response) => response.end(asked.push(request.url) && ''));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const host = `http://127.0.0.1:${server.address().port}`;
  const body = `<tileset firstgid="1" source="${host}/a.tsx"/><imagelayer><image source="${host}/a.png"/></imagelayer>`;
  write('a.tmx', `<!DOCTYPE map SYSTEM "${host}/map.dtd">${tmx(body)}`);
  const [status] = await once(spawn(node, [cli, 'render', 'a.tmx', 'a.png'], { cwd: work }), 'exit');
  expect([status, asked]).toEqual([2, []]);
});

test('the server gives nothing from above the site, however the path is spelled', async () => {
  writeFileSync(join(scratch, 'site/index.html'), 'the editor');
  const server = spawn(node, [cli, '--port', '0'], { cwd: work });
  onTestFinished(() => void server.kill());
  const { port } = new URL(String((await once(server.stdout, 'data'))[0]));
  const statusOf = async (path) =>
    (await once(get({ host: '127.0.0.1', port, path }), 'response'))[0].resume().statusCode;
  for (const path of [
    '/../package.json',
    '/%2e%2e/cli/tilewalk.js',
    '/..\\package.json',
    '/examples/',
    '/__proto__',
    '/%00',
    '//',
    cli,
  ])
    expect([path, await statusOf(path)]).toEqual([path, 404]);
  expect(await statusOf('/')).toBe(200);
});

test.each([
  [['export', 'maps/1.tmx', 'game.html'], 'maps/1.tmx: its art is out of date'],
  [['convert', 'maps/1.tmx', 'game.zip', '--engine', 'phaser'], 'its auto layers is out of date'],
])('%j names a map whose art is out of date', (command, warning) => {
  const player = '<objectgroup id="90"><object id="90" type="player" width="16" height="16"/></objectgroup>';
  const game = withText(sharedGame(1), 'maps/1.tmx', (text) => text.replace('</map>', `${player}</map>`));
  const older = withText(game, 'cave.rules.json', (text) => text.replace('"1,1"', '"1,3"'));
  mkdirSync(join(work, 'maps'), { recursive: true });
  const told = [game, older].map((files) => {
    for (const [path, bytes] of files) write(path, bytes);
    const { status, stderr } = run(command);
    return [status, stderr.split('\n').filter((line) => line && !/Phaser draws|Things arrive/.test(line))];
  });
  expect(told).toEqual([
    [0, []],
    [0, [expect.stringContaining(warning)]],
  ]);
});
