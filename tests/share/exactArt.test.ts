import { readFileSync } from 'node:fs';
import { decode, encode } from 'fast-png';
import { unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { readImage, readLevel } from '../../src/formats';
import { decodeImage } from '../../src/formats/images/decode';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y } from '../../src/level/cells/gid';
import { imagesOf } from '../../src/level/images';
import { hash } from '../../src/level/random';
import { missingFiles } from '../../src/level/references';
import { unpackGame } from '../../src/player/pack';
import { Art } from '../../src/render/art';
import { pictureBlocks } from '../../src/render/picture';
import { engineBundle } from '../../src/share/engine/bundle';
import { layerPainter } from '../../src/share/engine/layerPixels';
import { gameFile } from '../../src/share/gameFile';
import { gatherGame } from '../../src/share/gather';
import { canvasPng, checkReadBack } from '../../src/share/images/canvasPng';
import { encodePng } from '../../src/share/images/encodePng';
import { publicLink } from '../../src/share/publicLink';
import { sharedGame } from '../../src/share/sharedGame';
import { packZip } from '../../src/storage/disk/zip';
import { asepriteFile, cel, layer, rgba } from '../support/aseprite';
import { artFor, largestDifference, lyingPlatform, platform } from '../support/canvas';
import { bmpRow } from '../support/images';

const MAGENTA = [255, 0, 255, 255];
const pixels = (width, height, at) =>
  Array.from({ length: width * height }, (_, index) => at(index % width, Math.floor(index / width))).flat();
const noise = (x, y) => [0, 1, 2, 3].map((channel) => hash(x + 99 * channel, y) & 255);
const pixelAt = (x, y) => (x + y === 0 ? MAGENTA : noise(x, y));
const pngOf = (width, height, at) =>
  encode({ width, height, data: Uint8Array.from(pixels(width, height, at)) });
const read = (png) => [...decode(png).data];

const SHEET = pngOf(9, 4, pixelAt);
const SVG =
  '<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4"><rect width="2" height="4" fill="#123456"/></svg>';
const tileset = (image, more = '', firstGid = 1) =>
  `<tileset firstgid="${firstGid}" name="t${firstGid}" tilewidth="4" tileheight="4" ${more}><image ${image}/></tileset>`;
const cells = (gids, more = '') =>
  `<layer name="L" width="${gids.length}" height="1" ${more}><data encoding="csv">${gids}</data></layer>`;
const mapOf = (inside, more = 'orientation="orthogonal" width="2" height="1" tilewidth="4" tileheight="4"') =>
  `<map ${more}>${inside}</map>`;
const filesOf = (files) =>
  new Map(Object.entries(files).map(([path, content]) => [path, new Uint8Array(Buffer.from(content))]));
const levelIn = (files) => readLevel('a.tmx', (path) => files.get(path)).level;
const blindArt = () => new Art(lyingPlatform());

async function exported(map, more = {}) {
  const level = levelIn(filesOf({ 'a.tmx': map, 'sheet.png': SHEET, ...more }));
  const { files } = await engineBundle(level, 'a.tmx', blindArt());
  return (name) => read(files.get(`a-images/${name}.png`));
}

describe('where canvases give back noise', () => {
  test('a sheet is trimmed and its colour key cut out, and all else keeps its value', async () => {
    const image = await exported(mapOf(tileset('source="sheet.png" trans="ff00ff"') + cells([1, 2])));
    expect(image('sheet')).toEqual(pixels(8, 4, (x, y) => (x + y === 0 ? [0, 0, 0, 0] : noise(x, y))));
    expect(image('tilewalk-collision')).toEqual(pixels(4, 4, () => [0, 0, 0, 0]));
  });

  test('a tile that is scaled to the grid repeats its pixels', async () => {
    const grid = 'orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8"';
    const image = await exported(
      mapOf(tileset('source="sheet.png"', 'tilerendersize="grid"') + cells([2]), grid),
    );
    expect(image('sheet')).toEqual(pixels(8, 8, (x, y) => noise(4 + (x >> 1), y >> 1)));
  });

  test('a tint is multiplied in as Tiled does it', async () => {
    const layer = '<imagelayer tintcolor="#80ff8000"><image source="dots.png"/></imagelayer>';
    const dots = pngOf(2, 1, (x) => [200, 100, 50, x ? 51 : 255]);
    const image = await exported(mapOf(layer), { 'dots.png': dots });
    expect(image('dots')).toEqual([200, 50, 0, 128, 244, 112, 0, 26]);
  });

  test('the picture of a layer has the values of its tiles', async () => {
    const layer = '<imagelayer name="Sky" repeatx="1" offsetx="-7"><image source="sheet.png"/></imagelayer>';
    const image = await exported(mapOf(layer));
    expect(image('Sky-picture-1')).toEqual(pixels(8, 4, (x, y) => pixelAt((x + 7) % 9, y)));
  });

  test('images of other kinds go to an engine as PNGs under names of their own', async () => {
    const layers = ['sheet.png', 'sheet.svg', 'Sheet.bmp', 'sheet.ase'].map(
      (name) => `<imagelayer><image source="${name}"/></imagelayer>`,
    );
    const bmp = bmpRow({ width: 1, header: 108 }, [3, 2, 1, 4]);
    const image = await exported(mapOf(layers.join('')), {
      'sheet.svg': SVG,
      'Sheet.bmp': bmp,
      'sheet.ase': asepriteFile([[layer(), cel(0, [rgba(9, 8, 7, 6)])]]),
    });
    expect(image('sheet')).toEqual(read(SHEET));
    expect(image('sheet-2')).toEqual(pixels(4, 4, (x) => (x < 2 ? [0x12, 0x34, 0x56, 255] : [0, 0, 0, 0])));
    expect(image('sheet-4')).toEqual([9, 8, 7, 6]);
    expect(image('Sheet-3')).toEqual([...(await decodeImage(bmp)).rgba]);
  });

  const MIXED = filesOf({
    'a.tmx': mapOf(
      '<properties><property name="cover" type="file" value="art/sheet.svg"/></properties>' +
        tileset('source="art/sheet.png" trans="ff00ff"') +
        '<tileset firstgid="9" source="art/drawn.tsx"/>' +
        '<imagelayer><image source="art/Sheet_2.png"/></imagelayer>' +
        cells([1, 9]),
    ),
    'art/drawn.tsx': tileset('source="sheet.svg"'),
    'art/sheet.png': SHEET,
    'art/sheet.svg': SVG,
  });

  test('in a link they take a name that no file has or is looked for under, and references follow', async () => {
    const { files } = await publicLink({ name: '', start: 'a.tmx', builtIn: [], files: MIXED }, blindArt());
    expect([...files.keys()]).toEqual(['a.tmx', 'art/drawn.tsx', 'art/sheet.png', 'art/sheet_3.png']);
    const level = levelIn(files);
    expect(missingFiles(level)).toEqual(missingFiles(levelIn(MIXED)));
    expect(level.properties[0].value).toBe('art/sheet_3.png');
    expect(read(level.tilesets[1].tileset.image.bytes)).toEqual([
      ...(await decodeImage(MIXED.get('art/sheet.svg'))).rgba,
    ]);
  });

  test('a game file gets only PNGs, with their colour keys cut out', async () => {
    const sprites = readImage('sprites.png', new Uint8Array(readFileSync('public/sprites.png')));
    const game = await gatherGame('a.tmx', () => levelIn(MIXED));
    const page = new TextDecoder().decode(
      await gameFile(sharedGame(game, { title: '', sprites }), blindArt()),
    );
    const { levels } = await unpackGame(Buffer.from(/<template>(.*)<\/template>/.exec(page)[1], 'base64'));
    const [keyed, drawn] = imagesOf(levels.get('a.tmx'));
    expect(keyed.colourKey).toBeUndefined();
    expect(read(keyed.bytes)).toEqual([0, 0, 0, 0, ...read(SHEET).slice(4)]);
    expect(read(drawn.bytes).slice(0, 4)).toEqual([0x12, 0x34, 0x56, 255]);
  });

  test('a picture of a canvas is refused, and one with faint noise is told of', async () => {
    const hiding = lyingPlatform();
    await expect(canvasPng(hiding, hiding.createContext(4, 4))).rejects.toThrow(
      /fingerprinting.*Allow this site/,
    );
    expect(checkReadBack(lyingPlatform((value, at) => (at === 41 ? value ^ 1 : value)))).toEqual([
      expect.stringContaining('faint noise'),
    ]);
    expect(checkReadBack(platform)).toEqual([]);
  });
});

test.each([
  'orientation="staggered" staggeraxis="y" staggerindex="odd"',
  'orientation="hexagonal" staggeraxis="x" staggerindex="even" hexsidelength="2"',
  'orientation="oblique" skewx="3"',
])('a layer made of pixels is what the renderer shows: %s', async (kind) => {
  // A hexagonal map turns tiles by sixths, where the two may choose different neighbours.
  const turns = kind.includes('hex') ? [] : [FLIP_DIAGONAL, FLIP_DIAGONAL + FLIP_X];
  const gids = [0, FLIP_X, FLIP_Y, FLIP_X + FLIP_Y, ...turns].map((flips, at) => flips + 1 + (at % 2));
  const sheet = `<tileset firstgid="1" name="t" tilewidth="6" tileheight="10"><tileoffset x="1" y="-2"/><image source="sheet.png"/></tileset>`;
  const map = mapOf(
    sheet + cells(gids, 'offsetx="3" tintcolor="#ffc080"'),
    `${kind} width="${gids.length}" height="1" tilewidth="4" tileheight="4"`,
  );
  const level = levelIn(filesOf({ 'a.tmx': map, 'sheet.png': pngOf(12, 10, pixelAt) }));
  const [art, bounds] = [await artFor(...imagesOf(level)), { x: -8, y: -16, width: 56, height: 32 }];
  const shown = pictureBlocks(art, level, 1, { bounds })({ ...bounds, x: 0, y: 0 }).getImageData(
    0,
    0,
    56,
    32,
  ).data;
  const { rgba } = await (await layerPainter(art, level, level.layers[0]))(bounds);
  const asSeen = (data) =>
    [...data].map((value, at) => (at % 4 === 3 ? value : (value * data[at | 3]) / 255));
  expect(rgba.some(Boolean)).toBe(true);
  expect(largestDifference(asSeen(rgba), asSeen(shown))).toBeLessThan(4);
});

test('a PNG of many blocks comes back whole, and packs a gradient well', async () => {
  const size = { width: 1100, height: 300 };
  const at = (x, y) => (y % 50 ? [x & 255, (x + y) & 255, y & 255, 255] : noise(x, y));
  const png = await encodePng(size, (block) =>
    Uint8Array.from(pixels(block.width, block.height, (x, y) => at(block.x + x, block.y + y))),
  );
  expect(Buffer.from(decode(png, { checkCrc: true }).data).equals(Buffer.from(pixels(1100, 300, at)))).toBe(
    true,
  );
  expect(png.length).toBeLessThan(50_000);
});

test('a grainy photograph packs as differences too', async () => {
  const at = (x, y) =>
    [0, 1, 2].map((hue) => (hash(hue, y) + 20 * x + (hash(x + 999 * hue, y) & 3)) & 255).concat(255);
  const png = await encodePng({ width: 200, height: 100 }, () => Uint8Array.from(pixels(200, 100, at)));
  expect(read(png)).toEqual(pixels(200, 100, at));
  expect(png.length).toBeLessThan(40_000);
});

test('a zip packs maps, and spends no time on packing images again', () => {
  const methods = {};
  const zip = packZip(filesOf({ 'a.tmx': SVG, 'sheet.PNG': SHEET }));
  const files = unzipSync(zip, { filter: ({ name, compression }) => ((methods[name] = compression), true) });
  expect(methods).toEqual({ 'a.tmx': 8, 'sheet.PNG': 0 });
  expect(read(files['sheet.PNG'])).toEqual(read(SHEET));
});
