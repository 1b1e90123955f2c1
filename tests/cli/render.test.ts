import { spawnSync } from 'node:child_process';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { build } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { platform } from '../support/canvas';
import { swatches } from '../support/images';
import { lookProject } from '../support/spriteSheets';

const folder = realpathSync(mkdtempSync(join(tmpdir(), 'tilewalk-render-')));
const OUT = join(folder, 'out.png');
const SHEET = swatches(['red', 'blue']);

const sheet = (source, firstGid = 1) =>
  `<tileset firstgid="${firstGid}" name="t" tilewidth="16" tileheight="16"><image source="${source}"/></tileset>`;
const mapOf = (
  tilesets,
) => `<map orientation="orthogonal" width="2" height="1" tilewidth="16" tileheight="16">
  ${tilesets}<layer width="2" height="1"><data encoding="csv">1,2</data></layer></map>`;

const FILES = {
  'package.json': '{"type":"module"}',
  'sheet.png': SHEET,
  'cut.png': SHEET.subarray(0, -24),
  'good.tmx': mapOf(sheet('sheet.png')),
  'ice.tmx': mapOf(sheet('sheet.png')).replace(
    '</map>',
    '<objectgroup><object id="1" type="ice" width="32" height="16"/></objectgroup></map>',
  ),
  'own/game.tiled-project': lookProject({ player: 'hero.tsx' }),
  'own/hero.tsx': `<tileset name="hero" tilewidth="16" tileheight="16"><image source="../sheet.png"/>
    <tile id="1"><properties><property name="pose" value="idle down"/></properties></tile></tileset>`,
  'own/a.tmx': mapOf(sheet('../sheet.png')).replace(
    '</map>',
    '<objectgroup><object id="1" type="player" width="16" height="16"/></objectgroup></map>',
  ),
  'spare.tmx': mapOf(sheet('sheet.png') + sheet('gone.png', 3)),
  'damaged.tmx': mapOf(sheet('cut.png')),
  'art.svg': '<svg/>',
  'vector.tmx': mapOf(sheet('art.svg')),
  'sign.svg': '<svg width="32" height="16"><rect width="16" height="16" fill="#c81e1e"/><text>a</text></svg>',
  'sign.tmx': mapOf(sheet('sign.svg')),
  'no-image.tmx': mapOf(sheet('gone.png')),
  'no-tileset.tmx': mapOf('<tileset firstgid="1" source="gone.tsx"/>'),
};

function render(...words) {
  writeFileSync(OUT, 'before');
  const { status, stdout, stderr } = spawnSync(process.execPath, ['cli/tilewalk.js', 'render', ...words], {
    cwd: folder,
    encoding: 'utf8',
  });
  return { status, stdout, stderr };
}

async function written() {
  const picture = await platform.decode(readFileSync(OUT));
  const context = platform.createContext(picture.width, picture.height);
  context.drawImage(picture, 0, 0);
  return {
    size: [picture.width, picture.height],
    pixel: (x, y) => [...context.getImageData(x, y, 1, 1).data],
  };
}

beforeAll(async () => {
  await build({
    configFile: 'vite.cli.config.ts',
    logLevel: 'silent',
    build: { outDir: join(folder, 'cli') },
  });
  cpSync('public/examples', join(folder, 'site/examples'), { recursive: true });
  cpSync('public/sprites.png', join(folder, 'site/sprites.png'));
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  mkdirSync(join(folder, 'own'));
  for (const [name, content] of Object.entries(FILES)) writeFileSync(join(folder, name), content);
});

afterAll(() => rmSync(folder, { recursive: true }));

test('draws a thing with the look of its class', async () => {
  expect(render('own/a.tmx', 'out.png', '--things').status).toBe(0);
  expect((await written()).pixel(8, 8)).toEqual([0, 0, 255, 255]);
});

test('draws built-in sprites only when asked', async () => {
  async function pixelWith(...words) {
    expect(render('ice.tmx', 'out.png', ...words).status).toBe(0);
    return [...(await written()).pixel(18, 2)];
  }
  expect(await pixelWith()).toEqual([0, 0, 255, 255]);
  expect(await pixelWith('--things')).toEqual([0xd2, 0xf4, 0xf0, 255]);
});

test.each([1, 0.25, 70])('draws a map at scale %s', async (scale) => {
  expect(render('good.tmx', 'out.png', '--scale', String(scale))).toEqual({
    status: 0,
    stdout: '',
    stderr: '',
  });
  const { size, pixel } = await written();
  const side = 16 * scale;
  expect(size).toEqual([2 * side, side]);
  for (const y of [0, side - 1]) {
    expect([0, side - 1, side, 2 * side - 1].map((x) => pixel(x, y).join())).toEqual([
      '255,0,0,255',
      '255,0,0,255',
      '0,0,255,255',
      '0,0,255,255',
    ]);
  }
});

test('draws one copy of an example', async () => {
  expect(render('example:wrap-world', 'out.png').status).toBe(0);
  const map = /<map [^>]*>/.exec(readFileSync('public/examples/wrap-world.tmx', 'utf8'))[0];
  const stated = (name) => Number(new RegExp(` ${name}="(\\d+)"`).exec(map)[1]);
  expect((await written()).size).toEqual([
    stated('width') * stated('tilewidth'),
    stated('height') * stated('tileheight'),
  ]);
});

test('only names a missing image that the picture does not show', async () => {
  expect(render('spare.tmx', 'out.png')).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('gone.png'),
  });
  expect((await written()).size).toEqual([32, 16]);
});

test.each([
  ...['0', '-1', 'big', '', 'Infinity'].map((scale) => [
    ['good.tmx', 'out.png', `--scale=${scale}`],
    /a number above 0/,
  ]),
  [['good.tmx', 'out.png', '--scale', '0.01'], /good.tmx: .*no pixels/],
  [['good.tmx', 'out.png', '--scale', '725'], /good.tmx: .*23200x11600.*268,435,456/],
  [['good.tmx', 'out.jpg'], /out.jpg: .*\.png/],
  [['good.tmx', 'nowhere/out.png'], /out.png: cannot write/],
  [['damaged.tmx', 'out.png'], /damaged.tmx: cut.png is damaged/],
  [['vector.tmx', 'out.png'], /vector.tmx: art.svg states no size/],
  [['no-image.tmx', 'out.png'], /no-image.tmx: gone.png is missing/],
  [['no-tileset.tmx', 'out.png'], /no-tileset.tmx: gone.tsx is missing/],
  [['sheet.png', 'out.png'], /^sheet.png: /],
])('refuses %j in one line, and leaves OUT alone', (words, message) => {
  const { status, stderr } = render(...words);
  expect(stderr).toMatch(message);
  expect([status, stderr.trimEnd().split('\n').length, readFileSync(OUT, 'utf8')]).toEqual([2, 1, 'before']);
});

test('draws an SVG sheet, and says what it leaves out', async () => {
  const { status, stderr } = render('sign.tmx', 'out.png');
  expect([status, (await written()).pixel(0, 0)]).toEqual([0, [200, 30, 30, 255]]);
  expect(stderr).toMatch(/^sign.svg: drawn without text/);
});
