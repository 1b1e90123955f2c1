import { readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readImage, readLevel } from '../../src/formats';
import { imagesOf } from '../../src/level/images';
import { blocks } from '../../src/level/meaning/blocking';
import { packGame, unpackGame } from '../../src/player/pack';
import { levelAt } from '../../src/project/maps';
import { bareProject } from '../../src/project/project';
import { Art } from '../../src/render/art';
import { gameFile } from '../../src/share/gameFile';
import { gatherGame } from '../../src/share/gather';
import { sharedGame } from '../../src/share/sharedGame';
import { lackingArt } from '../../src/share/shortfalls';
import { EXAMPLES } from '../../src/storage/builtIn';
import { sharedGame as caves } from '../autoLayers/sharedGame';
import * as any from '../formats/arbitraries';
import { layer, tmx } from '../formats/support';
import { platform } from '../support/canvas';
import { example } from '../support/examples';
import { swatches, upsideDown } from '../support/images';

const sprites = readImage('sprites.png', new Uint8Array(readFileSync('public/sprites.png')));
const exampleGame = (name) => gatherGame(`${name}.tmx`, (path) => example(path.replace('.tmx', '')));

function gameOf(files) {
  const source = (path) => files[path] && new Uint8Array(Buffer.from(files[path]));
  return gatherGame('a.tmx', (path) => source(path) && readLevel(path, source).level);
}

async function exported(game, title = 'Game') {
  const page = new TextDecoder().decode(
    await gameFile(sharedGame(game, { title, sprites }), new Art(platform)),
  );
  const pack = Buffer.from(/<template>(.*)<\/template>/.exec(page)[1], 'base64');
  return { page, unpacked: gunzipSync(pack), game: await unpackGame(pack) };
}

/** Plain data to compare, without how it was spelled in a file. */
function modelOf(value) {
  if (value instanceof Map || Array.isArray(value)) return [...value].map(modelOf);
  if (typeof value !== 'object' || ArrayBuffer.isView(value)) return value === 0 ? 0 : value;
  const entries = Object.entries(value).filter(([key, part]) => key !== 'asRead' && part !== undefined);
  return Object.fromEntries(entries.map(([key, part]) => [key, modelOf(part)]));
}

test('any level comes through a pack as it was', async () => {
  const property = fc.asyncProperty(any.level, async (given) => {
    const level = { ...given, properties: [{ name: '$part', type: 'float', value: -Infinity }] };
    const game = { title: '$map', start: 'a', levels: new Map([['a', level]]), sprites };
    expect(modelOf(await unpackGame(await packGame(game)))).toEqual(modelOf(game));
  });
  await fc.assert(property, { seed: 8, numRuns: 25 });
});

test.each(EXAMPLES.map(({ name }) => name))('the script of %s is at most 70 kB gzipped', async (name) => {
  const { page } = await exported(await exampleGame(name));
  const [script, ...others] = page.match(/<script.*?<\/script>/gs);
  expect(others).toEqual([]);
  expect(gzipSync(script).length).toBeLessThanOrEqual(70_000);
});

test.each([
  ['dungeon', ['dungeon.tmx', 'dungeon-2.tmx', 'dungeon-3.tmx']],
  ['crates-4', ['crates-4.tmx', 'crates-5.tmx']],
])('%s takes along the maps that it leads to, and their one tileset once', async (name, paths) => {
  const { game } = await exported(await exampleGame(name));
  expect([...game.levels.keys()].sort()).toEqual(paths.sort());
  expect(new Set([...game.levels.values()].map(({ tilesets }) => tilesets[0].tileset)).size).toBe(1);
});

test('a title is text', async () => {
  const { page, game } = await exported(await exampleGame('panda-maze'), '</title><img onerror=x>&amp;');
  expect(page).toContain('<title>&#60;/title&#62;&#60;img onerror=x&#62;&#38;amp;</title>');
  expect(game.title).toBe('</title><img onerror=x>&amp;');
});

const tileset = (firstGid, source) =>
  `<tileset firstgid="${firstGid}" name="t" tilewidth="16" tileheight="16"><image source="${source}"/></tileset>`;
const imageLayer = (source, more = '') => `<imagelayer ${more}><image source="${source}"/></imagelayer>`;

test('a game holds the pixels of the images that it shows, and nothing else of any file', async () => {
  const secret = 'not for the game';
  const red = swatches(['red']);
  const photo = Buffer.concat([upsideDown(swatches(['blue'], { format: 'jpeg' })), Buffer.from(secret)]);
  const gathered = await gameOf({
    'a.tmx': tmx(
      `<!-- ${secret} --><properties><property name="notes" type="file" value="notes.txt"/></properties>` +
        tileset(1, 'private/used.png') +
        tileset(2, 'unused.png') +
        layer('1,1,1,1') +
        ['photo.jpg', 'notes.txt', 'disguised.png'].map((source) => imageLayer(source)).join('') +
        imageLayer('sketch.png', 'visible="0"'),
    ),
    'private/used.png': Buffer.concat([red, Buffer.from(secret)]),
    'unused.png': swatches(['green']),
    'sketch.png': swatches(['black']),
    'photo.jpg': photo,
    'notes.txt': secret,
    'disguised.png': Buffer.concat([red.subarray(0, 33), Buffer.from(secret)]),
  });
  const { game, unpacked } = await exported(gathered);
  for (const words of [secret, 'private/', 'Exif']) expect(unpacked.includes(words)).toBe(false);
  const images = imagesOf(game.levels.get('a.tmx')).filter(({ bytes }) => bytes);
  const art = new Art(platform);
  await art.load(images);
  const colours = images.map((image) => {
    const context = platform.createContext(1, 1);
    context.drawImage(art.picture(image), 0, 0);
    return [...context.getImageData(0, 0, 1, 1).data].map((channel) => Math.round(channel / 255));
  });
  expect(colours).toEqual([
    [1, 0, 0, 1],
    [0, 0, 1, 1],
  ]);
  expect(await lackingArt(gathered, art)).toEqual(['notes.txt', 'disguised.png']);
});

test('maps that are led to but are not there are named', async () => {
  const next = '<properties><property name="next" value="gone.tmx"/></properties>';
  expect((await gameOf({ 'a.tmx': tmx(next) })).missing).toEqual(['gone.tmx']);
});

test('a game carries the art and the values of its auto layers, and nothing of their rules', async () => {
  const level = levelAt(bareProject(caves(1)), 'maps/1.tmx');
  const { unpacked, game } = await exported(await gatherGame('maps/1.tmx', () => level));
  const shared = game.levels.get('maps/1.tmx');
  expect(unpacked.toString('latin1')).not.toMatch(/rules\.json|"pattern"|"auto[A-Z]/);
  expect(shared.layers[0].layers).toHaveLength(4);
  expect([0, 3].map((x) => blocks(shared, { x, y: 1 }))).toEqual([true, false]);
});
