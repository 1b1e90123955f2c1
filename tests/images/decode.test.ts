import { constants, deflateSync } from 'node:zlib';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import fc from 'fast-check';
import { decode } from 'fast-png';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { nodePlatform } from '../../src/cli/nodePlatform';
import { decodeImage } from '../../src/formats/images/decode';
import { hash } from '../../src/level/random';
import { pixelsOnly } from '../../src/share/images/pixelsOnly';
import { decodeInBackground } from '../../src/storage/background/decoding';
import { artFor } from '../support/canvas';
import { bmpRow, pngFrom, swatches } from '../support/images';

const pixelsOf = async (file) => [...(await decodeImage(file)).rgba];

/** What Skia, which Chromium uses, makes of the file. */
async function bySkia(file) {
  const image = await loadImage(file);
  const context = createCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  return [...context.getImageData(0, 0, image.width, image.height).data];
}

const noise = (seed, length, most = 256) =>
  Array.from({ length }, (_, at) => (hash(seed, at, 1) >>> 8) % most);

describe('PNG', () => {
  const KINDS = [
    ...[1, 2, 4, 8, 16].map((depth) => [0, depth, 1]),
    ...[1, 2, 4, 8].map((depth) => [3, depth, 1]),
    ...[8, 16].flatMap((depth) => [
      [2, depth, 3],
      [4, depth, 2],
      [6, depth, 4],
    ]),
  ];
  const PASSES = '0088 4088 0448 2044 0224 1022 0112'.split(' ').map((pass) => [...pass].map(Number));
  const side = fc.integer({ min: 1, max: 19 });

  test.each(KINDS)(
    'of colour type %i and %i bits, with any filters, is as Skia has it',
    (colourType, depth, channels) =>
      fc.assert(
        fc.asyncProperty(side, side, fc.nat(1), fc.nat(), async (width, height, interlace, seed) => {
          const lines = (interlace ? PASSES : [[0, 0, 1, 1]]).flatMap(([left, top, across, down]) => {
            const bytes = Math.ceil((Math.ceil((width - left) / across) * channels * depth) / 8);
            const filters = noise(seed + left, bytes > 0 ? Math.ceil((height - top) / down) : 0, 5);
            return filters.flatMap((filter, row) => [filter, ...noise(seed + row, bytes)]);
          });
          const key = colourType === 0 && depth < 16 ? { tRNS: [0, 1] } : {};
          const chunks = colourType === 3 ? { PLTE: noise(seed, 3 << depth), tRNS: noise(seed, 2) } : key;
          const file = pngFrom({ width, height, depth, colourType, interlace }, lines, chunks);
          const [ours, theirs] = [await pixelsOf(file), await bySkia(file)];
          // A canvas keeps a colour only as finely as its alpha allows.
          const isOff = (value, at) =>
            at % 4 === 3 || ours[at | 3] === 255
              ? value !== theirs[at]
              : Math.abs(value - theirs[at]) * ours[at | 3] > 255;
          expect(ours.findIndex(isOff)).toBe(-1);
        }),
        { seed: 1, numRuns: 12 },
      ),
  );

  test('a clear pixel keeps its colour, and a key of 16 bits is matched in full', async () => {
    const grey = [0, 9, 1, 9, 2];
    const file = pngFrom({ width: 2, height: 1, depth: 16, colourType: 0 }, grey, { tRNS: [9, 1] });
    expect(await pixelsOf(file)).toEqual([9, 9, 9, 0, 9, 9, 9, 255]);
  });

  const [ONE, LINE] = [{ width: 1, height: 1 }, [0, 1, 2, 3, 4]];

  const PACKED = [...deflateSync(Buffer.from(LINE))];
  const packedAs = (IDAT) => pngFrom(ONE, [], { IDAT });
  const byCommand = async (file) => {
    const { width, height, pixels } = await (await nodePlatform()).decode(file);
    return [...pixels.read({ x: 0, y: 0, width, height }).rgba];
  };

  test.each([
    ['far more pixels than it states', pngFrom(ONE, [...LINE, ...Array(9000).fill(0)])],
    ['bytes after its pixels', packedAs([...PACKED, 7, 7])],
    ['a wrong checksum', packedAs(PACKED.with(-1, 0))],
    ['no checksum', packedAs(PACKED.slice(0, -4))],
    ['no last block', packedAs(deflateSync(Buffer.from(LINE), { finishFlush: constants.Z_SYNC_FLUSH }))],
    ['no end', packedAs(PACKED).subarray(0, -14)],
  ])('one with %s is read', async (_, file) => {
    expect([await pixelsOf(file), await byCommand(file)]).toEqual(Array(2).fill([1, 2, 3, 4]));
  });

  test.each([
    ['a wrong CRC', (file) => Buffer.from(file).fill(0, file.length - 16, file.length - 12)],
    ['no end', (file) => file.subarray(0, -12)],
  ])('one with %s is shared as a PNG that browsers accept', async (_, damage) => {
    const shared = await pixelsOnly(await artFor(), damage(pngFrom(ONE, LINE)));
    expect(Buffer.from(shared).subarray(-8, -4).toString()).toBe('IEND');
    expect(decode(shared, { checkCrc: true }).width).toBe(1);
    expect(await pixelsOf(shared)).toEqual([1, 2, 3, 4]);
  });

  test('what follows its end is ignored', async () => {
    const grey = (chunks) => pngFrom({ ...ONE, colourType: 0 }, [0, 5], chunks);
    const file = Buffer.concat([grey(), grey({ tRNS: [0, 5] }).subarray(8)]);
    expect(await pixelsOf(file)).toEqual([5, 5, 5, 255]);
  });

  test.each([
    ['too few pixels', pngFrom(ONE, [0, 1])],
    ['an unknown filter', pngFrom(ONE, LINE.with(0, 5))],
    ['no palette', pngFrom({ ...ONE, colourType: 3 }, [0, 0])],
  ])('one with %s is refused', async (_, file) => {
    for (const read of [pixelsOf, byCommand]) await expect(read(file)).rejects.toThrow();
  });
});

const COLOURS = noise(1, 90).map((value, at) => `rgb(${value},${at},${255 - value})`);
const striped = (format) => swatches(COLOURS, { format, width: 3, height: 40 });

test.each(['jpeg', 'gif', 'webp'])('a %s is as Skia has it', async (format) => {
  expect(await pixelsOf(striped(format))).toEqual(await bySkia(striped(format)));
});

test.each(['jpeg', 'gif'])('a %s that lacks only its end, or has junk after it, is read', async (format) => {
  const whole = striped(format);
  for (const file of [
    whole.subarray(0, -1),
    whole.subarray(0, -2),
    Buffer.concat([whole, whole.subarray(0, 99)]),
  ])
    expect(await pixelsOf(file)).toEqual(await pixelsOf(whole));
});

test('a JPEG with a blemish is shown', async () => {
  const whole = striped('jpeg');
  const file = Buffer.concat([whole.subarray(0, -40), whole.subarray(-2)]);
  expect((await pixelsOf(file)).slice(0, 1000)).toEqual((await pixelsOf(whole)).slice(0, 1000));
});

test('a GIF may be interlaced, and smaller than its canvas', async () => {
  const indices = [0, 1, 2, 3, 1];
  const codes = indices.flatMap((index) => [128, index]);
  const palette = [10, 20, 30, 40].flatMap((red) => [red, 0, 0]);
  const control = [0x21, 0xf9, 4, 1, 0, 0, 3, 0];
  const frame = [0x2c, 1, 0, 0, 0, 1, 0, 5, 0, 0x40, 7, codes.length, ...codes, 0];
  const file = Buffer.from([
    ...Buffer.from('GIF89a'),
    2,
    0,
    5,
    0,
    0x81,
    0,
    0,
    ...palette,
    ...control,
    ...frame,
    0x3b,
  ]);
  const rows = [
    [10, 255],
    [40, 0],
    [30, 255],
    [20, 255],
    [20, 255],
  ];
  expect(await pixelsOf(file)).toEqual(rows.flatMap(([red, alpha]) => [0, 0, 0, 0, red, 0, 0, alpha]));
});

test('an animated WebP shows its first frame, in its place', async () => {
  const chunk = (name, data) => [...Buffer.from(name), data.length & 255, data.length >> 8, 0, 0, ...data];
  const frameOf = (colour) => {
    const still = swatches([colour], { format: 'webp', width: 1 });
    return chunk('ANMF', [1, ...Array(15).fill(0), ...still.subarray(still.indexOf('VP8L'))]);
  };
  const header = [...chunk('VP8X', [2, 0, 0, 0, 2, 0, 0, 0, 0, 0]), ...chunk('ANIM', Array(6).fill(0))];
  const file = Buffer.from(
    chunk('RIFF', [...Buffer.from('WEBP'), ...header, ...frameOf('red'), ...frameOf('blue')]),
  );
  expect(await pixelsOf(file)).toEqual([...Array(8).fill(0), 255, 0, 0, 255]);
});

test.each([
  ['of 4 bits', { depth: 4, compression: 2 }, [3, 0x01, 0, 3, 0x11, 0x00, 0, 1], [1, 2, 1, 2, 2, 1]],
  ['that skip', { depth: 8, compression: 1 }, [0, 2, 2, 0, 0, 3, 1, 0, 1, 0, 9, 0, 0, 1], [0, 0, 2, 1, 2, 1]],
])('a BMP may have runs %s', async (_, header, runs, blues) => {
  const file = bmpRow({ width: 6, extra: [1, 2], ...header }, runs);
  expect(await pixelsOf(file)).toEqual(blues.flatMap((blue) => [0, 0, blue, 255]));
});

test.each([
  ['PNG', pngFrom({ width: 16385, height: 16385 }, [])],
  ['BMP', bmpRow({ width: 16385 }, [])],
  ['GIF', Buffer.concat([striped('gif')]).fill(255, 6, 10)],
  ['SVG', Buffer.from('<svg width="1" height="200in"/>')],
])('a %s past the limits is refused for that', (_, file) =>
  expect(decodeImage(file)).rejects.toThrow(/16,384 pixels a side/),
);

test.each(['png', 'jpeg', 'gif', 'webp'])('a damaged %s does no harm to the next', async (format) => {
  const [whole, expected] = [striped(format), await pixelsOf(striped(format))];
  const damaged = [0.3, 0.6, 0.9].flatMap((share) => {
    const at = Math.floor(share * whole.length);
    return [whole.subarray(0, at), Buffer.from(whole).fill(255, at, at + 9)];
  });
  const results = await Promise.allSettled([...damaged, whole].map((file) => decodeInBackground(file)));
  expect([0, 2, 4].map((cut) => results[cut].status)).toEqual(Array(3).fill('rejected'));
  expect([...results.at(-1).value.rgba]).toEqual(expected);
});

test('a decode that never ends is given up, and the next gets a new worker', async () => {
  onTestFinished(() => void vi.useRealTimers().unstubAllGlobals());
  const workers = [];
  class Worker {
    terminate = vi.fn();
    constructor() {
      workers.push(this);
      queueMicrotask(() => this.onmessage({}));
    }
    postMessage() {
      if (this !== workers[0]) this.onmessage({ data: { kind: 'done', result: 'pixels' } });
    }
  }
  vi.useFakeTimers().stubGlobal('Worker', Worker).resetModules();
  const { decodeInBackground: fresh } = await import('../../src/storage/background/decoding');
  const results = Promise.allSettled([fresh(striped('gif')), fresh(striped('gif'))]);
  await vi.advanceTimersByTimeAsync(60_000);
  expect(await results).toMatchObject([{ status: 'rejected' }, { value: 'pixels' }]);
  expect(workers.map(({ terminate }) => terminate.mock.calls.length)).toEqual([1, 0]);
});
