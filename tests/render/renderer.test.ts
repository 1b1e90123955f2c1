import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { placeTiles } from '../../src/edit/cells';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, withFlips } from '../../src/level/gid';
import { tileLayers } from '../../src/level/layerTree';
import { ORIENTATIONS } from '../../src/level/level';
import { hash } from '../../src/level/random';
import { DEFAULT_TILE } from '../../src/level/tileset';
import { FrameClock } from '../../src/render/clock';
import { Renderer } from '../../src/render/renderer';
import { drawCells } from '../../src/render/tiles/drawCells';
import { TilePen } from '../../src/render/tiles/tilePen';
import { artFor, frameOf, imageOf, largestDifference, noisyTileset, platform } from '../support/canvas';
import { asciiLevel, gridOf, properties, TILESET } from '../support/levels';

const AT_ORIGIN = { x: 0, y: 0, zoom: 1 };

function levelOf(rows, tileset, settings, change = {}) {
  const level = asciiLevel(
    rows.map((row) => ' '.repeat(row.length)),
    settings,
  );
  return {
    ...level,
    tilesets: [{ firstGid: 1, tileset }],
    layers: [{ ...level.layers[0], cells: gridOf(rows) }],
    ...change,
  };
}

const noise = (width, height, tiles) =>
  Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => 1 + (hash(x, y, 7) % tiles)),
  );

async function rendererFor(level) {
  return new Renderer(await artFor(level.tilesets[0].tileset.image));
}

describe('a map that wraps', () => {
  test.each([
    [1, 1],
    [1.3, 1],
    [1, 1.5],
    [2.7, 1.25],
    [0.77, 1],
    [0.4, 1.1],
    [0.13, 1],
    [0.03, 2],
  ])('has no seams at zoom %s and pixel ratio %s', async (zoom, ratio) => {
    const tileset = {
      ...TILESET,
      tileWidth: 30,
      tileHeight: 30,
      image: imageOf(30, 30, () => [40, 160, 90, 255]),
    };
    const level = levelOf(noise(37, 23, 1), tileset, { wrap: 'both' }, { tileWidth: 30, tileHeight: 30 });
    const { data } = frameOf(await rendererFor(level), level, { x: -1234.56, y: -77.7, zoom }, { ratio });
    expect(
      largestDifference(
        data,
        data.map((_, at) => [40, 160, 90, 255][at % 4]),
      ),
    ).toBeLessThanOrEqual(1);
  });

  test('looks the same whole map lengths away, in either direction', async () => {
    const level = levelOf(noise(5, 3, 8), noisyTileset(), { wrap: 'both' });
    const renderer = await rendererFor(level);
    const at = (x, y) => frameOf(renderer, level, { x: 7 + 80 * x, y: 5 + 48 * y, zoom: 2 }).data;
    expect(largestDifference(at(0, 0), at(-100_000, 3))).toBe(0);
  });
});

test('enlarged pixels stay crisp', async () => {
  const tileset = {
    ...TILESET,
    image: imageOf(16, 16, (x, y) => ((x + y) % 2 ? [0, 0, 0, 255] : [255, 255, 255, 255])),
  };
  const level = levelOf(noise(20, 20, 1), tileset);
  const { data } = frameOf(await rendererFor(level), level, { x: 3.3, y: 9.9, zoom: 1.3 }, { ratio: 1.5 });
  expect(new Set(data)).toEqual(new Set([0, 255]));
});

test('a thin wall fades when zoomed far out, and does not vanish', async () => {
  const tileset = {
    ...TILESET,
    image: imageOf(32, 16, (x) => (x < 16 ? [255, 255, 255, 255] : [0, 0, 0, 255])),
  };
  const level = levelOf(Array(16).fill([1, 1, 1, 1, 1, 2, 1, 1]), tileset);
  const { pixel } = frameOf(await rendererFor(level), level, { x: 0, y: 0, zoom: 1 / 64 });
  expect([pixel(0, 1), pixel(1, 1)]).toEqual([
    [255, 255, 255, 255],
    [191, 191, 191, 255],
  ]);
});

test.each([
  [0, [1, 0]],
  [FLIP_X, [14, 0]],
  [FLIP_Y, [1, 15]],
  [FLIP_X | FLIP_Y, [14, 15]],
  [FLIP_DIAGONAL, [0, 1]],
  [FLIP_DIAGONAL | FLIP_X, [15, 1]],
  [FLIP_DIAGONAL | FLIP_Y, [0, 14]],
  [FLIP_DIAGONAL | FLIP_X | FLIP_Y, [15, 14]],
])('flips %i put the pixel 1,0 at %j', async (flips, [x, y]) => {
  const tileset = {
    ...TILESET,
    image: imageOf(16, 16, (left, top) => [left === 1 && top === 0 ? 255 : 0, 0, 0, 255]),
  };
  const level = levelOf([[withFlips(1, flips)]], tileset);
  expect(frameOf(await rendererFor(level), level, AT_ORIGIN).pixel(x, y)).toEqual([255, 0, 0, 255]);
});

describe.each(ORIENTATIONS)('the cached picture of a %s map', (orientation) => {
  // Tiles larger than the grid, so that neighbours and seams are overlapped.
  const grid = { orientation, hexSideLength: 8, skew: { x: 4, y: 0 } };
  const flat = levelOf(noise(22, 18, 16), noisyTileset(24, 30), {}, grid);
  const start = (wrap) => ({ ...flat, properties: properties({ wrap }) });
  const edits = fc.array(fc.record({ x: fc.nat(21), y: fc.nat(17), gid: fc.nat(16) }), {
    minLength: 1,
    maxLength: 4,
  });

  test('equals one drawImage a tile after any edits', async () => {
    const renderer = await rendererFor(start('none'));
    const property = fc.property(
      fc.constantFrom('none', 'both'),
      edits,
      fc.integer({ min: -200, max: 200 }),
      (wrap, placements, x) => {
        const view = { x, y: -40, zoom: 1 };
        const before = start(wrap);
        frameOf(renderer, before, view);
        const level = placeTiles(before, 1, placements);
        const plain = platform.createContext(300, 200);
        plain.imageSmoothingEnabled = false;
        plain.translate(-view.x, -view.y);
        drawCells(plain, new TilePen(level, renderer.art, new FrameClock(0)), tileLayers(level)[0], {
          ...view,
          width: 300,
          height: 200,
        });
        expect(
          largestDifference(frameOf(renderer, level, view).data, plain.getImageData(0, 0, 300, 200).data),
        ).toBe(0);
      },
    );
    fc.assert(property, { seed: 4, numRuns: 6 });
  });

  test.each(['art', 'schematic'])('as %s, zoomed out, equals a fresh one after any edits', async (style) => {
    const renderer = await rendererFor(flat);
    const property = fc.property(edits, fc.constantFrom(0.5, 0.3, 0.1), (placements, zoom) => {
      const [view, before] = [{ x: -100, y: -40, zoom }, start('both')];
      frameOf(renderer, before, view, { style });
      const level = placeTiles(before, 1, placements);
      const fresh = frameOf(new Renderer(renderer.art), level, view, { style });
      expect(
        largestDifference(frameOf(renderer, level, view, { style }).data, fresh.data),
      ).toBeLessThanOrEqual(1);
    });
    fc.assert(property, { seed: 5, numRuns: 3 });
  });
});

test('an animated tile is repainted when its frame changes, and tells when that is', async () => {
  const image = imageOf(32, 16, (x) => [x < 16 ? 10 : 200, 0, 0, 255]);
  const animation = [
    { tileId: 0, duration: 100 },
    { tileId: 1, duration: 300 },
  ];
  const level = levelOf([[1, 2]], {
    ...TILESET,
    image,
    tiles: new Map([[0, { ...DEFAULT_TILE, animation }]]),
  });
  const renderer = await rendererFor(level);
  for (const zoom of [1, 0.5]) {
    const frames = [0, 150, 420].map((time) => frameOf(renderer, level, { ...AT_ORIGIN, zoom }, { time }));
    expect(frames.map(({ pixel, clock }) => [pixel(2, 2)[0], clock.nextChange])).toEqual([
      [10, 100],
      [200, 400],
      [10, 500],
    ]);
  }
  const still = placeTiles(level, 1, [{ x: 0, y: 0, gid: 2 }]);
  frameOf(renderer, still, AT_ORIGIN, { time: 550 });
  expect(frameOf(renderer, still, AT_ORIGIN, { time: 560 }).clock.nextChange).toBe(Infinity);
});

test('the schematic view has squares one pixel smaller than their cells, coloured by role', async () => {
  const { pixel } = frameOf(new Renderer(await artFor()), asciiLevel([' #R!@']), AT_ORIGIN, {
    style: 'schematic',
  });
  const colours = [
    [255, 255, 255],
    [0, 0, 0],
    [100, 118, 135],
    [250, 104, 0],
    [255, 180, 88],
  ];
  colours.forEach((colour, cell) => {
    expect([pixel(cell * 16, 0), pixel(cell * 16 + 14, 14)]).toEqual([
      [...colour, 255],
      [...colour, 255],
    ]);
    expect([pixel(cell * 16 + 15, 7), pixel(cell * 16 + 7, 15)]).toEqual([
      [208, 212, 218, 255],
      [208, 212, 218, 255],
    ]);
  });
});
