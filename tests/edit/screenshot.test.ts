import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { decode, encode } from 'fast-png';
import { describe, expect, it } from 'vitest';
import { withinBars } from '../../src/edit/screenshot/bars';
import { alignedTo, cutFault, keptArea } from '../../src/edit/screenshot/cut';
import { guessCut } from '../../src/edit/screenshot/guess';
import { hardlyRepeats, looksLikeScene } from '../../src/edit/screenshot/likeness';
import { rasterOf, rgbaOf, sampled } from '../../src/edit/screenshot/raster';
import { sheetFault } from '../../src/edit/screenshot/sheet';
import { tallyOf } from '../../src/edit/screenshot/tally';
import { tracedLevel } from '../../src/edit/screenshot/tracedLevel';
import { trace } from '../../src/edit/screenshot/tracing';
import { decodeImage } from '../../src/formats/images/decode';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, withoutFlips } from '../../src/level/cells/gid';
import { cellAt } from '../../src/level/cells/grid';
import { hash } from '../../src/level/random';
import { tileSource } from '../../src/level/tileset';
import { pictureBlocks, pictureSize } from '../../src/render/picture';
import { artFor, platform } from '../support/canvas';
import { pngFrom, withBrokenProfile, withLinearGamma } from '../support/images';
import { pngOf, rasterBy, rasterIn, shotOfExample } from '../support/screenshots';

const OPAQUE = 0xff000000;

async function readPixels(file) {
  const image = await decodeImage(file);
  return rasterOf(image, image.rgba);
}

async function byCanvas(file) {
  const picture = await platform.decode(file);
  const context = platform.createContext(picture.width, picture.height, true);
  context.drawImage(picture, 0, 0);
  return context.getImageData(0, 0, picture.width, picture.height);
}

/** Cells of `kinds` noisy tiles, each flipped or turned at random, from `left` and `top` on. Tile 0 is clear. */
function sceneOf({ seed, tileWidth, tileHeight, left, top, width, height, kinds, alpha = OPAQUE }) {
  return rasterBy(width, height, (x, y) => {
    const [across, down] = [x - left + 9 * tileWidth, y - top + 9 * tileHeight];
    const cell = hash(seed, Math.floor(across / tileWidth), Math.floor(down / tileHeight));
    const u = cell & 1 ? tileWidth - 1 - (across % tileWidth) : across % tileWidth;
    const v = cell & 2 ? tileHeight - 1 - (down % tileHeight) : down % tileHeight;
    const kind = (cell >>> 8) % (kinds + 1);
    return (
      kind && (cell & 4 && tileWidth === tileHeight ? hash(seed, kind, v, u) : hash(seed, kind, u, v)) | alpha
    );
  });
}

/** The map's pixels by Tiled's rules for flips, with no canvas to round them. */
function drawnExactly({ width, height, tileWidth, tileHeight, layers, tilesets: [{ tileset }] }) {
  const png = decode(tileset.image.bytes);
  const sheet = rasterOf(png, png.data);
  return rasterBy(width * tileWidth, height * tileHeight, (x, y) => {
    const gid = cellAt(layers[0].cells, Math.floor(x / tileWidth), Math.floor(y / tileHeight));
    if (gid === 0) return 0;
    const across = gid & FLIP_X ? tileWidth - 1 - (x % tileWidth) : x % tileWidth;
    const down = gid & FLIP_Y ? tileHeight - 1 - (y % tileHeight) : y % tileHeight;
    const [u, v] = gid & FLIP_DIAGONAL ? [down, across] : [across, down];
    const { rect } = tileSource(tileset, withoutFlips(gid) - 1);
    return sheet.pixels[(rect.y + v) * sheet.width + rect.x + u];
  });
}

const cropped = (picture, cut) => sampled(picture, keptArea(picture, cut), { x: 1, y: 1 });
const sameBytes = (a, b) => Buffer.from(a).equals(Buffer.from(b));

describe('a traced map', () => {
  const whole = (min, max) => fc.integer({ min, max });
  const cases = fc
    .record({
      seed: fc.nat(),
      tileWidth: whole(4, 11),
      tileHeight: fc.option(whole(4, 11), { freq: 2 }),
      left: whole(0, 14),
      top: whole(0, 14),
      width: whole(50, 80),
      height: whole(50, 80),
      kinds: whole(3, 12),
      alpha: fc.constantFrom(0, OPAQUE),
      slip: fc.constantFrom(0, 0, 0, 1),
      merging: fc.constantFrom('equal', 'flipped', 'turned'),
    })
    .map((plan) => ({ ...plan, tileHeight: plan.tileHeight ?? plan.tileWidth }));

  it('draws the cropped picture byte for byte, on the right grid or a wrong one', async () => {
    await fc.assert(
      fc.asyncProperty(cases, async (plan) => {
        const original = sceneOf(plan);
        const cut = { ...plan, left: plan.left + plan.slip };
        const picture = await readPixels(pngOf(original));
        const level = tracedLevel('shot', trace(picture, cut, plan.merging, false));
        const expected = cropped(original, cut);
        expect(sameBytes(rgbaOf(drawnExactly(level)), rgbaOf(expected))).toBe(true);

        const draw = pictureBlocks(await artFor(level.tilesets[0].tileset.image), level, 1);
        const drawn = rasterIn(draw({ x: 0, y: 0, ...pictureSize(level, 1) }));
        expect(sameBytes(rgbaOf(drawn), (await byCanvas(pngOf(expected))).data)).toBe(true);
      }),
      { seed: 7, numRuns: 80 },
    );
  });

  it('has one tile for all the flips and turns that it is asked to merge', () => {
    const cut = { tileWidth: 5, tileHeight: 5, left: 2, top: 3 };
    const picture = sceneOf({ ...cut, seed: 1, width: 160, height: 160, kinds: 3 });
    const counts = ['equal', 'flipped', 'turned'].map((merging) => tallyOf(picture, cut, merging).tiles);
    expect(counts).toEqual([24, 6, 3]);
  });

  it('goes back to the game’s pixels only when none is lost', async () => {
    const area = { x: 0, y: 0, width: 96, height: 64 };
    const [small, large] = [await shotOfExample('meadow', area), await shotOfExample('meadow', area, 3)];
    const cut = { tileWidth: 48, tileHeight: 48, left: 0, top: 0 };
    expect(drawnExactly(tracedLevel('shot', trace(large, cut, 'turned', true)))).toEqual(small);
    large.pixels[1] ^= 1;
    expect(trace(large, cut, 'turned', true).tileWidth).toBe(48);
  });

  it('is refused when it would be empty or could not be opened again', () => {
    const cut = { tileWidth: 16, tileHeight: 16, left: 0, top: 0 };
    expect(() =>
      trace(
        rasterBy(32, 32, () => 0),
        cut,
        'equal',
        false,
      ),
    ).toThrow('transparent');
    expect(cutFault({ width: 20, height: 20 }, { ...cut, left: 5 })).toContain('No tile');
    expect(sheetFault(2 ** 18 + 1, cut)).toContain('262,144');
    expect(sheetFault(3, { ...cut, tileWidth: 9000, tileHeight: 9000 })).toContain('16,384');
  });
});

describe('the grid guess', () => {
  it.each([1, 2, 3, 4])('finds a scrolled scene enlarged %i times', async (scale) => {
    const picture = await shotOfExample('dungeon', { x: 5, y: 9, width: 256, height: 200 }, scale);
    const cut = guessCut(picture);
    expect(cut).toEqual({ tileWidth: 16 * scale, tileHeight: 16 * scale, left: 11 * scale, top: 7 * scale });
    expect(looksLikeScene(tallyOf(picture, cut, 'equal'))).toBe(true);
  });

  it.each([
    [8, 8],
    [12, 18],
    [24, 16],
    [64, 64],
  ])('finds tiles of %i × %i', (tileWidth, tileHeight) => {
    const cut = { tileWidth, tileHeight, left: 3, top: 5 };
    const size = { width: 14 * tileWidth, height: 12 * tileHeight };
    expect(guessCut(sceneOf({ ...cut, ...size, seed: 2, kinds: 3 }))).toEqual(cut);
  });

  it('finds the tiles of a map that is shown several times over', async () => {
    const { pixels } = await shotOfExample('meadow', { x: 0, y: 0, width: 160, height: 160 });
    const picture = rasterBy(640, 480, (x, y) => pixels[(y % 160) * 160 + (x % 160)]);
    expect(guessCut(picture)).toMatchObject({ tileWidth: 16, tileHeight: 16 });
  });

  it('is not drawn to the edge of a bar', async () => {
    const { pixels } = await shotOfExample('meadow', { x: 5, y: 9, width: 256, height: 200 });
    const isBar = (x, y) => x >= 243 || (y < 21 && !(x > 8 && x < 60 && y > 3 && y < 18));
    const picture = rasterBy(256, 200, (x, y) => (isBar(x, y) ? OPAQUE : pixels[y * 256 + x]));
    expect(withinBars(picture)).toEqual({ x: 0, y: 21, width: 243, height: 179 });
    expect(guessCut(picture)).toEqual({ tileWidth: 16, tileHeight: 16, left: 11, top: 7 });
  });

  it('is corrected by a corner, in the game’s pixels and past what is left out', () => {
    const cut = { tileWidth: 48, tileHeight: 48, left: 2, top: 100 };
    expect(alignedTo(cut, { x: 0, y: 203 }, 3)).toMatchObject({ left: 47, top: 106 });
  });

  it('takes large flat squares for tiles', () => {
    const picture = rasterBy(
      300,
      200,
      (x, y) => OPAQUE + (hash(Math.floor((x + 7) / 20), Math.floor(y / 20)) % 3),
    );
    expect(guessCut(picture)).toEqual({ tileWidth: 20, tileHeight: 20, left: 13, top: 0 });
  });

  it('finds the size through noise, and tells that nothing repeats', async () => {
    const { pixels } = await shotOfExample('dungeon', { x: 5, y: 9, width: 256, height: 200 });
    const picture = rasterBy(256, 200, (x, y) => pixels[y * 256 + x] ^ (hash(x, y) & 0x030303));
    const cut = guessCut(picture);
    expect(cut).toMatchObject({ tileWidth: 16, tileHeight: 16 });
    expect(hardlyRepeats(tallyOf(picture, cut, 'turned'))).toBe(true);
  });

  it('gives a grid that fits for any picture that can hold a tile', () => {
    const side = fc.integer({ min: 4, max: 60 });
    fc.assert(
      fc.property(
        side,
        side,
        fc.integer({ min: 1, max: 15 }),
        fc.integer({ min: 1, max: 4 }),
        (width, height, block, colours) => {
          const picture = rasterBy(
            width,
            height,
            (x, y) => OPAQUE + (hash(Math.floor(x / block), y >> 1) % colours),
          );
          expect(cutFault(picture, guessCut(picture))).toBeUndefined();
        },
      ),
      { seed: 3, numRuns: 150 },
    );
  });

  it('does not take a sheet for a scene', async () => {
    const sheet = await readPixels(new Uint8Array(readFileSync('public/examples/tilewalk.png')));
    expect(looksLikeScene(tallyOf(sheet, guessCut(sheet), 'equal'))).toBe(false);
  });
});

describe('reading a PNG', () => {
  const bytesIn = async (file) => [...rgbaOf(await readPixels(file))];
  const pixel = (channels, data, rest) => encode({ width: 1, height: 1, channels, data, ...rest });

  /** One pixel of 2 bits or of a colour key, which fast-png does not write. */
  const handMade = (depth, colourType, interlace, samples, chunks) =>
    pngFrom({ width: 1, height: 1, depth, colourType, interlace }, [0, ...samples], chunks);
  const palette = { PLTE: [0, 0, 0, 201, 102, 53], tRNS: [255, 3] };
  const faint = Buffer.from(pixel(4, Uint8Array.of(201, 102, 53, 3)));

  it.each([
    ['translucent', faint, [201, 102, 53, 3]],
    ['with a gamma', withLinearGamma(faint), [201, 102, 53, 3]],
    ['with a broken profile', withBrokenProfile(faint), [201, 102, 53, 3]],
    ['grey with alpha', pixel(2, Uint8Array.of(77, 5)), [77, 77, 77, 5]],
    ['16 bits', pixel(3, Uint16Array.of(0x1111, 0x8080, 0xffff), { depth: 16 }), [0x11, 0x80, 0xff, 255]],
    ['indexed', handMade(2, 3, 0, [0x40], palette), [201, 102, 53, 3]],
    ['indexed and interlaced', handMade(2, 3, 1, [0x40], palette), [201, 102, 53, 3]],
    ['grey of 2 bits', handMade(2, 0, 0, [0x40], {}), [85, 85, 85, 255]],
    ['with a colour key', handMade(8, 0, 0, [9], { tRNS: [0, 9] }), [0, 0, 0, 0]],
  ])('gives the stored colour: %s', async (_, file, expected) => {
    expect(await bytesIn(file)).toEqual(expected);
  });
});
