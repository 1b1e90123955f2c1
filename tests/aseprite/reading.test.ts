import { describe, expect, test } from 'vitest';
import { readImage } from '../../src/formats';
import { imageFormat, refuseImage } from '../../src/formats/image';
import { animationsOf } from '../../src/formats/images/aseprite/animations';
import { drawFrames } from '../../src/formats/images/aseprite/drawFrames';
import { frameSheet } from '../../src/formats/images/aseprite/frameSheet';
import { readSprite } from '../../src/formats/images/aseprite/readSprite';
import { decodeImage } from '../../src/formats/images/decode';
import { hash } from '../../src/level/random';
import * as ase from '../support/aseprite';

const { asepriteFile, cel, layer, LAYER, rgba } = ase;
const [RED, GREEN, BLUE] = [rgba(255, 0, 0), rgba(0, 255, 0), rgba(0, 0, 255)];

const valuesOf = (image) => [...new Uint32Array(image.rgba.buffer)];

function framesOf(file) {
  const sprite = readSprite(file, refuseImage);
  return drawFrames(sprite, sprite.frames, refuseImage).map(valuesOf);
}

const drawn = (chunks, options) => framesOf(asepriteFile([chunks], options))[0];

test('as an image it is its first frame', async () => {
  const file = asepriteFile([[layer(), cel(0, [RED, rgba(1, 2, 3, 4)])], [cel(0, [BLUE])]], { width: 2 });
  expect(readImage('a.ase', file)).toMatchObject({ width: 2, height: 1 });
  expect(valuesOf(await decodeImage(file))).toEqual([RED, rgba(1, 2, 3, 4)]);
  // Its length may spell the signature of a BMP.
  expect(imageFormat(file.with(0, 0x42).with(1, 0x4d))).toBe('aseprite');
});

describe('colours', () => {
  const indexed = { width: 2, depth: 8, transparent: 1 };
  const pair = cel(0, [0, 1], { stride: 1 });

  test('grey', () => {
    expect(drawn([layer(), cel(0, [0x8040], { stride: 2 })], { depth: 16 })).toEqual([rgba(64, 64, 64, 128)]);
  });

  test('the transparent index is clear, but not in the background', () => {
    const colours = ase.palette([RED, GREEN]);
    expect(drawn([colours, layer(), pair], indexed)).toEqual([RED, 0]);
    expect(drawn([colours, layer({ flags: LAYER.background }), pair], indexed)).toEqual([RED, GREEN]);
  });

  test('an old palette counts unless there is a new one', () => {
    expect(drawn([ase.oldPalette([BLUE]), layer(), pair], indexed)).toEqual([BLUE, 0]);
    const sixBits = ase.oldPalette([rgba(63, 32, 0)], { bits: 6 });
    expect(drawn([sixBits, layer(), pair], indexed)).toEqual([rgba(255, 130, 0), 0]);
    expect(drawn([ase.palette([RED]), ase.oldPalette([BLUE]), layer(), pair], indexed)).toEqual([RED, 0]);
  });

  test('a palette changes from a frame on', () => {
    const later = [[ase.palette([BLUE], 1), ase.linkedCel(0, 0)], [ase.linkedCel(0, 1)]];
    const frames = [[ase.palette([RED, GREEN]), layer(), pair], ...later];
    expect(framesOf(asepriteFile(frames, { ...indexed, transparent: 9 })).flat()).toEqual([
      RED,
      GREEN,
      RED,
      BLUE,
      RED,
      BLUE,
    ]);
  });
});

describe('layers', () => {
  test('hidden layers, those of hidden groups and reference layers are left out', () => {
    const layers = [
      {},
      { flags: LAYER.hidden },
      { flags: LAYER.reference },
      { flags: LAYER.hidden, isGroup: true },
      { depth: 1 },
    ];
    const cels = [cel(0, [RED]), ...[1, 2, 4].map((index) => cel(index, [BLUE]))];
    for (const flags of [1, 3]) expect(drawn([...layers.map(layer), ...cels], { flags })).toEqual([RED]);
  });

  test('the opacities of layer and cel multiply, if the file says that layers have one', () => {
    const chunks = [layer({ opacity: 128 }), cel(0, [RED], { opacity: 128 })];
    expect(drawn(chunks)).toEqual([rgba(255, 0, 0, 64)]);
    expect(drawn(chunks, { flags: 0 })).toEqual([rgba(255, 0, 0, 128)]);
  });

  test('a group has its own opacity only where groups are composed', () => {
    const layers = [{ isGroup: true, opacity: 51 }, { depth: 1 }, { depth: 1 }].map(layer);
    const chunks = [...layers, cel(1, [RED]), cel(2, [BLUE])];
    expect(drawn(chunks)).toEqual([BLUE]);
    expect(drawn(chunks, { flags: 3 })).toEqual([rgba(0, 0, 255, 51)]);
  });

  test('a z-index moves a cel past that many layers and groups, but not behind the background', () => {
    const top = (z, first = {}) =>
      drawn([
        layer(first),
        layer({ isGroup: true }),
        layer({ depth: 1 }),
        cel(0, [RED]),
        cel(2, [BLUE], { z }),
      ]);
    expect([top(-1), top(-2), top(-9, { flags: LAYER.background })].flat()).toEqual([BLUE, RED, BLUE]);
  });

  // Worked out from each mode's formula for (200, 100, 50) behind (60, 160, 220).
  test.each(
    [
      ['normal', 60, 160, 220],
      ['multiply', 47, 63, 43],
      ['screen', 213, 197, 227],
      ['overlay', 171, 125, 86],
      ['darken', 60, 100, 50],
      ['lighten', 200, 160, 220],
      ['colour dodge', 255, 255, 255],
      ['colour burn', 21, 8, 17],
      ['hard light', 94, 140, 199],
      ['soft light', 177, 115, 96],
      ['difference', 140, 60, 170],
      ['exclusion', 166, 134, 184],
      ['hue', 52, 146, 202],
      ['saturation', 205, 98, 45],
      ['colour', 47, 147, 207],
      ['luminosity', 212, 112, 62],
      ['addition', 255, 255, 255],
      ['subtract', 140, 0, 0],
      ['divide', 255, 159, 58],
    ].map((row, mode) => [...row, mode]),
  )('%s', (_, red, green, blue, mode) => {
    const front = rgba(60, 160, 220);
    const chunks = [layer(), layer({ mode }), cel(0, [rgba(200, 100, 50)]), cel(1, [front, front])];
    expect(drawn(chunks, { width: 2 })).toEqual([rgba(red, green, blue), front]);
  });

  test('saturation treats a grey as the version that saved the file did', () => {
    const chunks = [layer(), layer({ mode: 13 }), cel(0, [rgba(100, 100, 100)]), cel(1, [RED])];
    expect(drawn(chunks)).toEqual([rgba(100, 100, 100)]);
    expect(drawn([ase.palette([RED]), ase.oldPalette([RED]), ...chunks])).toEqual([rgba(170, 70, 70)]);
  });
});

describe('cels', () => {
  test('raw, linked, and off the canvas', () => {
    const first = [layer(), cel(0, [RED, GREEN, BLUE, RED], { width: 2, x: -1, y: -1, isRaw: true })];
    const frames = [first, [ase.linkedCel(0, 0, { x: 1 })], [ase.linkedCel(0, 0, { x: 900 })], []];
    expect(framesOf(asepriteFile(frames, { width: 2 })).flat()).toEqual([RED, 0, 0, RED, 0, 0, 0, 0]);
  });

  test('tiles are flipped', () => {
    const [a, b, c, d] = [1, 2, 3, 4].map((value) => rgba(value, 0, 0));
    const { x, y, diagonal } = ase.FLIP;
    const tiles = ase.tileset(0, 2, [
      [0, 0, 0, 0],
      [a, b, c, d],
    ]);
    const placed = (entry) =>
      drawn([tiles, layer({ tileset: 0 }), ase.tilemapCel(0, [0, entry], { x: -2 })], {
        width: 2,
        height: 2,
      });
    expect(placed(1)).toEqual([a, b, c, d]);
    expect(placed(1 | x)).toEqual([b, a, d, c]);
    expect(placed(1 | y)).toEqual([c, d, a, b]);
    expect(placed(1 | diagonal)).toEqual([a, c, b, d]);
    expect(placed(1 | diagonal | x)).toEqual([c, a, d, b]);
    expect(placed(7)).toEqual([0, 0, 0, 0]);
  });
});

test('tags play in their direction, with the durations of their frames', () => {
  const tags = [
    ['a', 1, 2],
    ['b', 0, 2, 'reverse'],
    ['c', 0, 3, 'ping-pong'],
    ['c', 1, 9, 'ping-pong reverse'],
    ['past', 7, 8],
  ];
  const animations = animationsOf(readSprite(ase.figureFile([1, 2, 3, 4], tags, [10, 20]), refuseImage));
  const played = [...animations].map(
    ([name, frames]) => `${name}: ${frames.map(({ tileId }) => tileId).join('')}`,
  );
  expect(played).toEqual(['a: 12', 'b: 210', 'c: 012321', 'c (2): 3212']);
  expect(animations.get('b').map(({ duration }) => duration)).toEqual([100, 20, 10]);
});

test('a sheet has the frames in rows of eight', () => {
  const colours = Array.from({ length: 9 }, (_, at) => rgba(at, 0, 0));
  const file = asepriteFile(colours.map((colour, at) => [...(at ? [] : [layer()]), cel(0, [colour])]));
  const sheet = frameSheet(readSprite(file, refuseImage), refuseImage);
  expect([sheet.width, ...valuesOf(sheet)]).toEqual([8, ...colours, ...Array(7).fill(0)]);
});

describe('bad files', () => {
  const one = (...chunks) => asepriteFile([[layer(), ...chunks]]);
  const groups = (length) => Array.from({ length }, (_, depth) => layer({ isGroup: true, depth }));

  test.each(
    [
      [asepriteFile([[]], { width: 20_000 }), 'an image of 20000x1 is past the limit'],
      [one(cel(0, [RED], { width: 60_000, height: 60_000 })), 'a cel of 60000x60000 is past the limit'],
      [one(cel(0, [RED], { width: 9000, height: 9000 })), 'it claims 9000x9000 pixels'],
      [one(cel(0, [RED], { width: 2, height: 1 })), 'its pixels are damaged'],
      [one(cel(0, [RED, RED], { width: 1, height: 1 })), 'its pixels are damaged'],
      [one(cel(0, [RED])).slice(0, -1), 'cut short'],
      [one(...groups(70)), 'a group is past the limit'],
      [one(...Array(4096).fill(layer())), 'past the limit of 4,096 layers'],
      [asepriteFile([Array(2 ** 18 + 1).fill([6, 0, 0, 0, 0, 0])]), 'past the limit of 262,144 cels'],
      [
        asepriteFile(
          [
            [0, 1, 2, 3, 4].flatMap((at) => [
              layer({ flags: LAYER.background }),
              cel(at, [0], { stride: 1 }),
            ]),
          ],
          { width: 8192, height: 8192, depth: 8 },
        ),
        'its layers is past the limit',
      ],
      [one(ase.tileset(0, 2), layer({ tileset: 0 }), ase.tilemapCel(1, [1])), 'are not in the file'],
      [
        asepriteFile([[...groups(9), layer({ depth: 9 }), cel(9, [RED])]], {
          width: 8192,
          height: 8192,
          flags: 3,
        }),
        'the sum of its layers is past the limit',
      ],
    ].map(([file, cause]) => [cause, file]),
  )('%s', async (cause, file) => {
    await expect(decodeImage(file)).rejects.toThrow(cause);
  });

  test('a changed byte gives a picture or a plain error', () => {
    const tiles = [ase.tileset(0, 1, [[0], [RED]]), layer({ tileset: 0 }), ase.tilemapCel(1, [1])];
    const file = one(ase.palette([RED, BLUE]), ase.tags([['a', 0, 0]]), cel(0, [RED]), ...tiles);
    for (let at = 12; at < file.length; at++) {
      for (const value of [0, 255, hash(at) & 255]) {
        try {
          expect(framesOf(file.with(at, value))[0]).toHaveLength(1);
        } catch (error) {
          expect(error.message).toMatch(/^(its?|a|the) /);
        }
      }
    }
  });
});
