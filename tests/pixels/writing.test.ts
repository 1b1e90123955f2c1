import { crc32, deflateSync, inflateSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { writePng } from '../../src/formats/images/writePng';
import { knownBands } from '../../src/formats/images/writing/bandedPng';
import { pngChunk, SIGNATURE, word } from '../../src/formats/images/writing/chunks';
import { GridDraft } from '../../src/level/cells/gridDraft';
import { joined } from '../../src/level/bytes';
import { knownRaster } from '../../src/level/pixels/paint';
import { pngChunks } from '../../src/level/pixels/png/chunks';
import { loadRasters } from '../../src/store/pixels/loadRasters';
import { pngFrom } from '../support/images';
import { pixelsOf, pngOf, RED } from './support';

const chunk = (name, ...bytes) => pngChunk(name, Uint8Array.from(bytes));
const namesOf = (file) => [...new Set([...pngChunks(file)].map(({ name }) => name))];
const dataOf = (file, wanted) =>
  joined([...pngChunks(file)].flatMap(({ name, data }) => (name === wanted ? [data] : [])));
const linesOf = (file) => [...inflateSync(dataOf(file, 'IDAT'))];

async function loaded(width, depth, colourType, row, before = [], after = []) {
  const bytes = joined([
    SIGNATURE,
    chunk('IHDR', ...word(width), ...word(1), depth, colourType, 0, 0, 0),
    ...before,
    pngChunk('IDAT', deflateSync(Uint8Array.of(0, ...row))),
    ...after,
    chunk('IEND'),
  ]);
  await loadRasters([{ bytes }]);
  return bytes;
}

function painted(file, dabs, size = {}) {
  const raster = knownRaster(file);
  const draft = new GridDraft(raster.pixels);
  for (const [x, y, pixel] of dabs) draft.set(x, y, pixel);
  return writePng({ ...raster, ...size, pixels: draft.finish() }, file);
}

describe('a PNG that is written in bands', () => {
  it('has right sums and exactly its pixels after any strokes and growth', async () => {
    const dab = fc.tuple(fc.nat(1499), fc.nat(20), fc.nat(2 ** 32 - 1));
    await fc.assert(
      fc.asyncProperty(
        fc.boolean(),
        fc.array(fc.tuple(dab, fc.nat(5)), { maxLength: 4 }),
        async (isSmooth, steps) => {
          const pixelAt = (x, y) => (isSmooth ? 0x80000000 + x * 3 + y * 0x50700 : x % 7);
          let [file, height] = [pngOf(1500, 21, pixelAt), 21];
          expect(knownBands(file).isFiltered || !isSmooth).toBe(true);
          const model = Array.from({ length: 1500 * 21 }, (_, at) =>
            pixelAt(at % 1500, Math.floor(at / 1500)),
          );
          for (const [[x, y, pixel], rows] of steps) {
            file = painted(file, [[x, y, pixel]], { height: (height += rows) });
            model.push(...new Array(1500 * rows).fill(0));
            model[y * 1500 + x] = pixel;
          }
          for (const { whole } of pngChunks(file))
            expect(whole.slice(-4)).toEqual(word(crc32(whole.subarray(4, -4))));
          expect(linesOf(file)).toHaveLength(6001 * height);
          expect((await pixelsOf(file)).join()).toBe(model.join());
        },
      ),
      { seed: 17, numRuns: 12 },
    );
  });

  it('compresses only the band that a stroke touched', () => {
    const old = pngOf(2048, 64, (x, y) => x ^ y);
    const { bands } = knownBands(painted(old, [[700, 20, RED]]));
    expect(bands.flatMap((band, at) => (band === knownBands(old).bands[at] ? [] : at))).toEqual([2]);
    expect(painted(old, [])).toBe(old);
  });

  it('keeps the chunks that stay true, and no others', async () => {
    const before = [chunk('gAMA', 0, 0, 177, 143), chunk('sBIT', 5, 5, 5), chunk('tRNS', 0, 1, 0, 2, 0, 3)];
    const after = [chunk('tEXt', 65, 0, 66), chunk('tIME', 7, 208, 1, 1, 0, 0, 0), chunk('owNS', 1)];
    const old = await loaded(2, 8, 2, [1, 2, 3, 4, 5, 6], [...before, chunk('grAb', 9)], after);
    const file = painted(old, [[1, 0, RED]]);
    expect(namesOf(file)).toEqual(['IHDR', 'gAMA', 'grAb', 'IDAT', 'tEXt', 'IEND']);
    expect(await pixelsOf(file)).toEqual([0x00030201, RED]);
  });
});

describe('an indexed PNG', () => {
  const PALETTE = [255, 0, 255, 9, 9, 9, 1, 2, 3, 9, 9, 9];
  const indexed = () => loaded(4, 2, 3, [0b00_01_10_11], [chunk('PLTE', ...PALETTE), chunk('tRNS', 0)]);

  it('keeps its depth, its palette and the index of an entry that repeats a colour', async () => {
    const file = painted(await indexed(), [[0, 0, 0xff030201]]);
    expect([...dataOf(file, 'PLTE')]).toEqual(PALETTE);
    expect(linesOf(file)).toEqual([0, 0b10_01_10_11]);
  });

  it('is erased to its own clear entry', async () => {
    const old = await indexed();
    expect(linesOf(painted(old, [[1, 0, 0]]))).toEqual([0, 0b00_00_10_11]);
    expect(painted(old, [[0, 0, 0]])).toBe(old);
  });

  it('takes a new colour at the end of its palette', async () => {
    const file = painted(await indexed(), [[2, 0, 0x80070605]]);
    expect([...dataOf(file, 'PLTE')]).toEqual([...PALETTE, 5, 6, 7]);
    expect(linesOf(file)).toEqual([0, 0, 1, 4, 3]);
    expect(await pixelsOf(file)).toEqual([0x00ff00ff, 0xff090909, 0x80070605, 0xff090909]);
  });

  it.each([
    [4, 8],
    [8, undefined],
  ])('of %i bits redoes only the bands that were drawn on when it outgrows them', async (depth, next) => {
    const line = [0, ...Array.from({ length: 64 * depth }, (_, at) => at & 255)];
    const PLTE = Array.from({ length: 2 ** depth }, (_, at) => [at, 1, 1]).flat();
    const header = { width: 512, height: 128, depth, colourType: 3 };
    const bytes = new Uint8Array(pngFrom(header, Array(128).fill(line).flat(), { PLTE }));
    await loadRasters([{ bytes }]);
    const file = painted(painted(bytes, [[0, 0, 0xff010103]]), [[0, 100, RED]]);
    const { bands, palette } = knownBands(file);
    expect(palette?.depth).toBe(next);
    expect(bands.map((band) => knownBands(bytes).roomier.bands.indexOf(band))).toEqual([-1, 1, 2, -1]);
    const expected = (await pixelsOf(bytes)).with(0, 0xff010103).with(100 * 512, RED);
    expect((await pixelsOf(file)).join()).toBe(expected.join());
  });

  it('gives an unused entry of a full palette to a new colour, and then becomes RGBA', async () => {
    const row = Array.from({ length: 255 }, (_, at) => at);
    const palette = chunk('PLTE', ...[...row, 0].flatMap((at) => [at, 1, 1]));
    const full = painted(await loaded(255, 8, 3, row, [palette]), [[0, 0, RED]]);
    expect(linesOf(full)).toEqual([0, 255, ...row.slice(1)]);
    const file = painted(full, [[1, 0, 7]]);
    expect(namesOf(file)).toEqual(['IHDR', 'IDAT', 'IEND']);
    expect(await pixelsOf(file)).toEqual([RED, 7, ...row.slice(2).map((at) => 0xff010100 + at)]);
  });
});
