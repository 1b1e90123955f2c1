import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { boxShape, draggedBox, shapesOf, withShapes } from '../../src/edit/tilesets/collision';
import { guessSlicing } from '../../src/edit/tilesets/guess';
import { sideFor, slicingOf } from '../../src/edit/tilesets/slicing';
import { changeTiles, withMeaning } from '../../src/edit/tilesets/tiles';
import { addTileset, removeTileset, replaceImage, reslice } from '../../src/edit/tilesets/tilesets';
import { blocks } from '../../src/level/meaning/blocking';
import { FLIP_X, flipsOf } from '../../src/level/cells/gid';
import { readCells } from '../../src/level/cells/grid';
import { resolveGid } from '../../src/level/level';
import { DEFAULT_OBJECT } from '../../src/level/objects';
import { hash } from '../../src/level/random';
import { thingsOf } from '../../src/level/meaning/things';
import { DEFAULT_TILE, tileSource } from '../../src/level/tileset';
import { Driver } from '../support/driver';
import { asciiLevel, gridOf, properties, TILESET } from '../support/levels';

const image = (columns, rows, path = 'a.png') => ({
  path,
  width: columns * 16,
  height: rows * 16,
  bytes: new Uint8Array(1),
});
const sheet = (name, columns, rows, more) => ({
  ...TILESET,
  name,
  path: `${name}.tsx`,
  image: image(columns, rows, `${name}.png`),
  ...more,
});

function levelOf(gids, tilesets) {
  const level = asciiLevel(
    ['.'.repeat(gids.length)],
    {},
    gids.map((gid) => ({ gid })),
  );
  return { ...level, tilesets, layers: level.layers.with(0, { ...level.layers[0], cells: gridOf([gids]) }) };
}
const cellsOf = (level) => [
  ...readCells(level.layers[0].cells, { x: 0, y: 0, width: level.width, height: 1 }),
];

/** Where each cell's and object's pixels come from. */
const looks = (level) =>
  [...cellsOf(level), ...level.layers[1].objects.map(({ gid }) => gid)].map((gid) => {
    const { tileset, id } = resolveGid(level.tilesets, gid);
    return [tileset.name, tileSource(tileset, id).rect, flipsOf(gid)];
  });

describe('replacing an image', () => {
  test('with a larger one keeps every look, in this tileset and in later ones', () => {
    const side = fc.integer({ min: 1, max: 6 });
    const picks = fc.array(fc.tuple(fc.nat(), fc.nat(7)), { minLength: 1 });
    fc.assert(
      fc.property(side, side, fc.nat(4), fc.nat(4), picks, (columns, rows, wider, taller, tiles) => {
        const count = columns * rows;
        const level = levelOf(
          tiles.map(([pick, flips]) => 1 + (pick % (count + 8)) + flips * 2 ** 29),
          [
            { firstGid: 1, tileset: sheet('a', columns, rows, { tiles: new Map() }) },
            { firstGid: count + 1, tileset: sheet('b', 2, 2) },
            { firstGid: count + 5, tileset: sheet('c', 2, 2) },
          ],
        );
        const grown = replaceImage(
          level,
          level.tilesets[0].tileset.image,
          image(columns + wider, rows + taller),
        );
        expect(looks(grown)).toEqual(looks(level));
      }),
      { seed: 1 },
    );
  });

  test('moves properties, frames and terrain marks along', () => {
    const tile = { ...DEFAULT_TILE, id: 3, className: 'hazard', animation: [{ tileId: 2, duration: 5 }] };
    const terrainSets = [
      { tileId: 2, terrains: [{ tileId: -1 }, { tileId: 3 }], tiles: [{ tileId: 3, marks: [1] }] },
    ];
    const tileset = sheet('a', 2, 2, { tiles: new Map([[3, tile]]), terrainSets });
    const moved = replaceImage(levelOf([4], [{ firstGid: 1, tileset }]), tileset.image, image(5, 2))
      .tilesets[0].tileset;
    expect([...moved.tiles]).toEqual([[6, { ...tile, id: 6, animation: [{ tileId: 5, duration: 5 }] }]]);
    expect(moved.terrainSets).toEqual([
      { tileId: 5, terrains: [{ tileId: -1 }, { tileId: 6 }], tiles: [{ tileId: 6, marks: [1] }] },
    ]);
  });

  test('with a narrower one erases only what is cut off', () => {
    const tileset = sheet('a', 3, 2);
    const level = levelOf([3, 4 + FLIP_X, 6], [{ firstGid: 1, tileset }]);
    const cut = replaceImage(level, tileset.image, image(2, 2));
    expect(cellsOf(cut)).toEqual([0, 3 + FLIP_X, 0]);
    expect(cut.layers[1].objects.map(({ gid }) => gid)).toEqual([3 + FLIP_X]);
  });
});

describe('tilesets of a map', () => {
  const large = sheet('b', 4, 4, { tileWidth: 32, tileHeight: 32 });

  test('a map without tiles takes the tile size, and its things stay on their cells', () => {
    const level = asciiLevel(['..', '.@']);
    const empty = {
      ...level,
      tilesets: [],
      layers: level.layers.with(0, { ...level.layers[0], cells: gridOf([]) }),
    };
    const driver = new Driver(addTileset(empty, large));
    expect([driver.level.tileWidth, driver.things()]).toEqual([32, ['player 1,1']]);
    expect(addTileset(level, large)).toMatchObject({
      tileWidth: 16,
      tilesets: [{ firstGid: 1 }, { firstGid: 17 }],
    });
  });

  test('removing one erases its tiles and no others', () => {
    const level = levelOf(
      [1, 5, 4],
      [
        { firstGid: 1, tileset: sheet('a', 2, 2) },
        { firstGid: 5, tileset: large },
      ],
    );
    expect(cellsOf(removeTileset(level, 1))).toEqual([0, 5, 0]);
    expect(cellsOf(removeTileset(level, 5))).toEqual([1, 0, 4]);
  });

  test('slicing again keeps columns and rows, and refuses tiles larger than the sheet', () => {
    const tileset = sheet('a', 2, 2);
    const level = levelOf([1, 4], [{ firstGid: 1, tileset }]);
    const finer = reslice(level, 1, { ...slicingOf(tileset), tileWidth: 8, tileHeight: 8 });
    expect([finer.tileWidth, cellsOf(finer)]).toEqual([8, [1, 6]]);
    expect(() => reslice(level, 1, { ...slicingOf(tileset), tileWidth: 33 })).toThrow(
      'No tile of 33 × 16 px fits',
    );
  });
});

describe('meaning', () => {
  const mark = (ids, meaning, on) => (editor) => ({
    ...editor,
    level: changeTiles(editor.level, 1, ids, (tile) => withMeaning(tile, meaning, on)),
  });

  test('marks block and play at once, and are one step', () => {
    const driver = new Driver(asciiLevel(['.#']));
    const before = driver.level;
    driver.apply(mark([1], 'solid', true));
    expect(driver.level).toBe(before);
    expect(blocks(driver.apply(mark([0, 1, 2], 'solid', true)).level, { x: 0, y: 0 })).toBe(true);
    expect(driver.undo().level).toBe(before);
    expect(thingsOf(driver.apply(mark([0], 'pickup', true)).level)).toMatchObject([{ kind: 'pickup' }]);
    expect(driver.apply(mark([0, 1], 'pickup', false)).level).toEqual(before);
  });

  test('clearing solid overrules what an engine reads, and leaves it there', () => {
    const tile = { ...DEFAULT_TILE, properties: properties({ collides: true }) };
    const clear = withMeaning(tile, 'solid', false);
    expect(clear.properties).toEqual(properties({ collides: true, solid: false }));
    expect(withMeaning(clear, 'solid', true)).toEqual(tile);
  });

  test('editing boxes keeps their names, and other shapes', () => {
    const ellipse = { ...DEFAULT_OBJECT, id: 2, shape: { kind: 'ellipse' } };
    const tile = {
      ...DEFAULT_TILE,
      collision: { properties: [], objects: [{ ...DEFAULT_OBJECT, id: 1, name: 'feet' }, ellipse] },
    };
    const edited = withShapes(
      tile,
      [{ ...shapesOf(tile)[0], x: 4 }, boxShape({ x: 0, y: 0, width: 2, height: 2 })],
      ['box'],
    );
    expect(edited.collision.objects).toMatchObject([
      { id: 1, name: 'feet', x: 4 },
      ellipse,
      { id: 3, width: 2 },
    ]);
    expect(withShapes(edited, [], ['box']).collision.objects).toEqual([ellipse]);
  });

  test('a dragged box stays in its tile', () => {
    const [box, tile] = [
      { x: 2, y: 2, width: 4, height: 4 },
      { width: 16, height: 16 },
    ];
    expect(draggedBox(box, { x: 0, y: 0 }, { x: 40, y: -9 }, tile)).toEqual({ ...box, x: 12, y: 0 });
    expect(draggedBox(box, { x: -1, y: 0 }, { x: 7.2, y: 3 }, tile)).toEqual({ ...box, x: 6, width: 3 });
  });
});

describe('the first guess', () => {
  /** Speckled tiles of different colours, between gutters. */
  function pixelsOf({ tileWidth, tileHeight, margin, spacing }, gutter) {
    const [width, height] = [
      7 * (tileWidth + spacing) - spacing + 2 * margin,
      5 * (tileHeight + spacing) - spacing + 2 * margin,
    ];
    const data = new Uint8ClampedArray(width * height * 4);
    for (let at = 0; at < width * height; at++) {
      const [x, y] = [(at % width) - margin, Math.floor(at / width) - margin];
      const [column, row] = [Math.floor(x / (tileWidth + spacing)), Math.floor(y / (tileHeight + spacing))];
      const inside =
        x >= 0 &&
        y >= 0 &&
        column < 7 &&
        row < 5 &&
        x % (tileWidth + spacing) < tileWidth &&
        y % (tileHeight + spacing) < tileHeight;
      const colour = [0, 8, 16].map((shift) => 30 + ((hash(column, row) >> shift) & 127) + (hash(x, y) & 15));
      data.set(inside ? [...colour, 255] : gutter, at * 4);
    }
    return { data, width, height };
  }

  test.each([
    [8, 8, 0, 0],
    [16, 16, 0, 1],
    [24, 24, 1, 2],
    [21, 21, 2, 2],
    [16, 32, 0, 0],
    [70, 70, 0, 0],
  ])(
    'finds tiles of %i by %i with a margin of %i and a spacing of %i',
    (tileWidth, tileHeight, margin, spacing) => {
      const slicing = { tileWidth, tileHeight, margin, spacing };
      const pixels = pixelsOf(slicing, [0, 0, 0, 0]);
      expect(guessSlicing(pixels)).toEqual(slicing);
      expect(sideFor(pixels.width, 7, slicing)).toBe(tileWidth);
    },
  );

  test('finds tiles of 8 among things of two by two tiles', () => {
    const [width, height] = [96, 128];
    const data = Uint8ClampedArray.from({ length: 4 * width * height }, (_, at) => {
      const [x, y] = [(at >> 2) % width, Math.floor((at >> 2) / width)];
      const shift = hash(x >> 4, y >> 4, 1) % 100 < 38 ? 4 : 3;
      return at % 4 === 3 ? 255 : hash(x >> shift, y >> shift, at % 4) & 127;
    });
    expect(guessSlicing({ data, width, height })).toMatchObject({ tileWidth: 8, tileHeight: 8 });
  });

  test('takes magenta for see-through', () => {
    const slicing = { tileWidth: 16, tileHeight: 16, margin: 1, spacing: 1 };
    expect(guessSlicing(pixelsOf(slicing, [255, 0, 255, 255]))).toEqual({ ...slicing, colourKey: '#ff00ff' });
  });
});
