import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { placeTiles } from '../../src/edit/painting/cells';
import { newLevel } from '../../src/edit/map/newLevel';
import { SQUARE_FACE } from '../../src/edit/terrain/face';
import { faultsNear } from '../../src/edit/terrain/faults';
import { stepsFrom } from '../../src/edit/terrain/field';
import { healTerrain } from '../../src/edit/terrain/heal';
import { jobOf } from '../../src/edit/terrain/job';
import { LAYOUTS, PATCH, piecesOf, sizeOf } from '../../src/edit/terrain/layouts';
import { withNewTerrain } from '../../src/edit/terrain/newTerrain';
import { rulesOf } from '../../src/edit/terrain/rules';
import { markSpots, removeTerrain } from '../../src/edit/terrain/sets';
import { layoutByColour, suggestLayout } from '../../src/edit/terrain/suggest';
import { readLevel, writeLevel } from '../../src/formats';
import { cellCentre, geometryOf } from '../../src/level/geometry';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, withFlips } from '../../src/level/cells/gid';
import { cellAt } from '../../src/level/cells/grid';
import { findLayer } from '../../src/level/layerTree';
import { add, ORIGIN } from '../../src/level/geometry/plane';
import { DEFAULT_TILE } from '../../src/level/tileset';
import { Driver } from '../support/driver';
import { example } from '../support/examples';
import { TILESET } from '../support/levels';

const COLUMNS = 16;
const SHEET = { ...TILESET, tiles: new Map(), image: { path: 'test.png', width: 256, height: 256 } };
const PLAIN = 255;
const SIZE = { width: 8, height: 6, tileSize: 16, wrap: 'none' };
const BUILT_IN = example('meadow').tilesets;
const [GRASS, PATH, WATER] = [1, 2, 3];
const layoutNamed = (note) => LAYOUTS.find((layout) => layout.note === note);

function withLayout(layout, { surroundings, tileset: sheet = SHEET, ...plan } = {}) {
  const { tileset, terrain } = withNewTerrain(sheet, { layout, at: ORIGIN, surroundings }, 'Test');
  const ground = surroundings === undefined ? 0 : surroundings + 1;
  const level = { ...newLevel({ ...SIZE, ...plan }, [{ firstGid: 1, tileset }], ground), ...plan.level };
  return new Driver(level).choose({ terrain: { firstGid: 1, setIndex: 0, terrain } });
}

const hold = (driver, terrain, setIndex = 0, seeThrough = false) =>
  driver.choose({ terrain: { firstGid: 1, setIndex, terrain, seeThrough } });

const builtIn = (plan = {}, ground = 1) => new Driver(newLevel({ ...SIZE, ...plan }, BUILT_IN, ground));
const gidAt = (level, x, y, layerId = 1) => cellAt(findLayer(level, layerId).layer.cells, x, y);
const mapCells = ({ width, height }, read) =>
  Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => read(x, y)));
const gids = (level, layerId = 1) => mapCells(level, (x, y) => gidAt(level, x, y, layerId));
const marksAt = (level, x, y) => rulesOf(level.tilesets[0])[0].patternOf(gidAt(level, x, y))?.marks;
/** The terrain at the top left corner of each cell. */
const corners = (level) =>
  mapCells(level, (x, y) => marksAt(level, x, y)?.[7] ?? '.').map((row) => row.join(''));
const faults = ({ level, editor }) => faultsNear(level, jobOf(editor, { cell: ORIGIN, alt: false }), ORIGIN);

function expectMatching(level, wraps = false) {
  const { width, height } = level;
  const clashes = (own, other, spots, theirs) =>
    own && other && spots.some((at, index) => own[at] !== other[theirs[index]]);
  const mismatched = mapCells(level, (x, y) => {
    const own = marksAt(level, x, y);
    const right = (wraps || x + 1 < width) && marksAt(level, (x + 1) % width, y);
    const below = (wraps || y + 1 < height) && marksAt(level, x, (y + 1) % height);
    return clashes(own, right, [1, 2, 3], [7, 6, 5]) || clashes(own, below, [3, 4, 5], [1, 0, 7])
      ? `${x},${y}`
      : [];
  });
  expect(mismatched.flat(2)).toEqual([]);
}

const COMPLETE = LAYOUTS.filter(({ name, note }) => !name.startsWith('3×3') || note === '15 tiles');

describe.each(COMPLETE.map((layout) => [`${layout.name}, ${layout.note}`, layout]))('%s', (_, layout) => {
  const cell = fc.tuple(fc.integer({ min: -2, max: 9 }), fc.integer({ min: -2, max: 7 }));
  const setting = fc.record({
    wrap: fc.constantFrom('none', 'x', 'both'),
    surroundings: fc.constantFrom(undefined, PLAIN),
    level: fc.constantFrom({}, { orientation: 'staggered' }),
  });
  const strokes = fc
    .array(fc.tuple(cell, cell), { minLength: 1, maxLength: 5 })
    .chain((all) => fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length })));

  test('has every pattern of its kind', () => {
    const masks = new Set([0, ...piecesOf(layout.rows, ORIGIN).map(({ mask }) => mask)]);
    expect(masks.size).toBe(layout.type === 'mixed' ? 47 : 16);
  });

  test('is recognised by its pixels', () => {
    const third = (at) => Math.floor((at * 3) / 16);
    function pixelsOf(id) {
      const mask = Math.max(0, layout.rows[Math.floor(id / COLUMNS)][id % COLUMNS]);
      return Uint8ClampedArray.from({ length: 1024 }, (_, at) => {
        const spot = [7, 0, 1, 6, undefined, 2, 5, 4, 3][3 * third(at >> 6) + third((at >> 2) & 15)];
        return spot === undefined || (mask >> spot) & 1 ? 255 : 0;
      });
    }
    const [sheet, block] = [
      { tileset: SHEET, face: SQUARE_FACE, pixelsOf },
      { ...ORIGIN, ...sizeOf(layout.rows) },
    ];
    expect(suggestLayout(sheet, block)).toBe(layout);
    if (layout.type === 'corner') expect(layoutByColour(sheet, block).rows).toEqual(layout.rows);
  });

  test('the result depends on the painted shape alone, and its tiles match', () => {
    const property = fc.property(setting, strokes, (plan, [boxes, shuffled]) => {
      const [byBoxes, byCells] = [withLayout(layout, plan), withLayout(layout, plan)];
      byBoxes.choose({ terrainBy: 'rectangle' });
      for (const box of boxes) byBoxes.use('terrain', box);
      for (const [[x0, y0], [x1, y1]] of shuffled)
        for (let x = Math.max(x0, x1); x >= Math.min(x0, x1); x--)
          for (let y = Math.min(y0, y1); y <= Math.max(y0, y1); y++) byCells.use('terrain', [[x, y]]);
      expect(gids(byCells.level)).toEqual(gids(byBoxes.level));
      expect(faults(byCells)).toEqual([]);
      if (!plan.level.orientation) expectMatching(byCells.level, plan.wrap === 'both');
    });
    fc.assert(property, { seed: 4, numRuns: 12 });
  });

  test('strokes give the same in any order, and erasing them leaves the map as it was', () => {
    const property = fc.property(setting, strokes, (plan, [lines, shuffled]) => {
      const [first, second] = [withLayout(layout, plan), withLayout(layout, plan)];
      const blank = gids(first.level);
      for (const line of lines) first.use('terrain', line);
      for (const line of shuffled) second.use('terrain', line);
      expect(gids(second.level)).toEqual(gids(first.level));
      first.choose({ terrainBy: 'rectangle' }).use(
        'terrain',
        [
          [0, 0],
          [7, 5],
        ],
        { alt: true },
      );
      // A corner layout's own plain tile is a variant of the surroundings.
      const plain = (rows) =>
        rows.map((row) =>
          row.map((gid) => gid && rulesOf(first.level.tilesets[0])[0].patternOf(gid).terrain),
        );
      expect(plain(gids(first.level))).toEqual(plain(blank));
    });
    fc.assert(property, { seed: 5, numRuns: 20 });
  });
});

describe('corner sets', () => {
  test('a first stroke on an empty map gets its banks, and the ground itself covers just its cells', () => {
    const driver = hold(builtIn({}, 0), WATER).use('terrain', [[1, 1]]);
    hold(driver, GRASS).use('terrain', [[5, 1]]);
    expect(corners(driver.level).slice(0, 4)).toEqual(['111.....', '133..1..', '133.....', '........']);
  });

  test('terrains with no tiles in common get the one that both border on between them', () => {
    const driver = hold(builtIn(), PATH)
      .choose({ terrainBy: 'fill' })
      .use('terrain', [[0, 0]]);
    hold(driver, WATER)
      .choose({ terrainBy: 'brush' })
      .use('terrain', [[3, 2]]);
    expect(corners(driver.level)).toEqual([
      '22222222',
      '22111122',
      '22133122',
      '22133122',
      '22111122',
      '22222222',
    ]);
    expectMatching(driver.level);
    expect(faults(driver)).toEqual([]);
  });

  test('the smallest brush paints one corner, and a rectangle with it keeps its edges inside', () => {
    const driver = hold(builtIn(), WATER)
      .choose({ terrainSize: 0.5 })
      .use('terrain', [[0, 0]]);
    driver.choose({ terrainBy: 'rectangle' }).use('terrain', [
      [3, 1],
      [6, 3],
    ]);
    expect(corners(driver.level).slice(0, 5)).toEqual([
      '11111111',
      '13111111',
      '11113331',
      '11113331',
      '11111111',
    ]);
  });

  test('variants follow their probability and stay put', () => {
    const driver = hold(builtIn({ width: 60, height: 60 }, 0), GRASS)
      .choose({ terrainBy: 'fill' })
      .use('terrain', [[0, 0]]);
    const before = gids(driver.level);
    const share = (gid) => before.flat().filter((each) => each === gid).length / 3600;
    expect(share(1)).toBeCloseTo(1 / 1.83, 1);
    expect(share(2)).toBeCloseTo(0.15 / 1.83, 1);
    hold(driver, WATER)
      .choose({ terrainBy: 'brush' })
      .use('terrain', [
        [5, 5],
        [40, 9],
      ]);
    expect(gids(driver.level)).not.toEqual(before);
    driver.choose({ terrainSize: 5 }).use(
      'terrain',
      [
        [5, 5],
        [40, 9],
      ],
      { alt: true },
    );
    expect(gids(driver.level)).toEqual(before);
  });

  test('a tile of probability 0 is never chosen', () => {
    const tiles = new Map([[PLAIN, { ...DEFAULT_TILE, id: PLAIN, probability: 0 }]]);
    const driver = withLayout(layoutNamed('Dual grid'), {
      surroundings: PLAIN,
      tileset: { ...SHEET, tiles },
    });
    hold(driver, 1)
      .choose({ terrainBy: 'fill' })
      .use('terrain', [[0, 0]]);
    expect(new Set(gids(driver.level).flat())).toEqual(new Set([3 * COLUMNS + 1]));
  });

  test('a bridge is left alone while the water beside it is painted', () => {
    const driver = hold(builtIn(), WATER)
      .choose({ terrainSize: 3 })
      .use('terrain', [[3, 2]]);
    driver.apply((editor) => ({ ...editor, level: placeTiles(editor.level, 1, [{ x: 3, y: 2, gid: 97 }]) }));
    driver.choose({ terrainSize: 1 }).use('terrain', [[4, 2]]);
    expect(gidAt(driver.level, 3, 2)).toBe(97);
  });

  test('nothing outside the selection changes, and the edges fall inside it', () => {
    const driver = hold(builtIn(), WATER)
      .use('selectCells', [
        [1, 1],
        [4, 3],
      ])
      .choose({ terrainSize: 5 });
    driver.use('terrain', [
      [2, 2],
      [7, 2],
    ]);
    expect(corners(driver.level).slice(1, 5)).toEqual(['11111111', '11333111', '11333111', '11111111']);
    expectMatching(driver.level);
  });

  test('a missing inner corner is pointed out, during the stroke and after, until it is painted away', () => {
    const driver = withLayout(PATCH).down('terrain', [1, 1]).move([5, 1]).move([5, 4]);
    expect(driver.desk.active.gesture.preview.faults).toEqual([{ x: 4, y: 2 }]);
    expect(faults(driver.up())).toEqual([{ x: 4, y: 2 }]);
    driver.choose({ terrainBy: 'rectangle' }).use('terrain', [
      [1, 1],
      [5, 4],
    ]);
    expect(faults(driver)).toEqual([]);
    expectMatching(driver.level);
  });

  test('a set without diagonals bridges two patches that would touch at a corner', () => {
    const driver = withLayout(layoutNamed('13 tiles'))
      .use('terrain', [[1, 1]])
      .use('terrain', [[3, 3]]);
    expect(faults(driver)).toEqual([]);
    expectMatching(driver.level);
  });

  test('rotations make up for missing tiles', () => {
    const layout = { ...PATCH, rows: [PATCH.rows[0].slice(0, 2), [-1, PATCH.rows[1][1]]] };
    const transformations = { ...SHEET.transformations, rotate: true, preferUntransformed: true };
    const driver = withLayout(layout, { tileset: { ...SHEET, transformations } }).use('terrain', [[1, 1]]);
    const [right, half, left] = [FLIP_DIAGONAL | FLIP_X, FLIP_X | FLIP_Y, FLIP_DIAGONAL | FLIP_Y];
    expect(
      gids(driver.level)
        .slice(0, 3)
        .map((row) => row.slice(0, 3)),
    ).toEqual([
      [1, 2, withFlips(1, right)],
      [withFlips(2, left), 18, withFlips(2, right)],
      [withFlips(1, left), withFlips(2, half), withFlips(1, half)],
    ]);
  });

  test('a second terrain on the same surroundings joins the set of the first', () => {
    const plan = { layout: layoutNamed('15 tiles'), surroundings: PLAIN };
    const first = withNewTerrain(SHEET, { ...plan, at: ORIGIN }, 'Dirt');
    const { tileset, terrain } = withNewTerrain(first.tileset, { ...plan, at: { x: 0, y: 3 } }, 'Water');
    expect(tileset.terrainSets.map((set) => set.terrains.map(({ name }) => name))).toEqual([
      ['Around Dirt', 'Dirt', 'Water'],
    ]);
    expect(terrain).toBe(3);
  });

  test('an infinite map grows', () => {
    const driver = hold(builtIn({ infinite: true }, 0), WATER).use('terrain', [[-40, -40]]);
    expect(marksAt(driver.level, -41, -41)).toEqual([0, 1, 0, 3, 0, 1, 0, 1]);
  });
});

describe('edge and blob sets', () => {
  test('a fence goes above the ground, starts as a lone post and holds together on a slant', () => {
    const driver = hold(builtIn(), 1, 2, true).use('terrain', [[0, 0]]);
    expect(gidAt(driver.level, 0, 0, 2)).toBe(96);
    driver.use('terrain', [
      [0, 0],
      [1, 1],
    ]);
    expect(
      gids(driver.level, 2)
        .slice(0, 2)
        .map((row) => row.slice(0, 2)),
    ).toEqual([
      [93, 71],
      [0, 88],
    ]);
    expect(new Set(gids(driver.level).flat())).toEqual(new Set([1]));
  });

  test.each(['Strips left', '7×7'])('the lone tile of “%s” works after saving and opening', (note) => {
    const driver = withLayout(layoutNamed(note)).use('terrain', [[2, 2]]);
    expect(gidAt(driver.level, 2, 2)).toBe(note === '7×7' ? 1 : 3 * COLUMNS + 1);
    const { bytes } = writeLevel(driver.level, 'map.tmx');
    const reopened = hold(
      new Driver(readLevel('map.tmx', (path) => (path === 'map.tmx' ? bytes : undefined)).level),
      1,
    );
    reopened.use('terrain', [[3, 2]]);
    expect(marksAt(reopened.level, 2, 2)).toEqual([0, 0, 1, 0, 0, 0, 0, 0]);
    reopened.use('terrain', [[3, 2]], { alt: true });
    expect(gids(reopened.level)).toEqual(gids(driver.level));
  });
});

describe('healing after the ordinary eraser', () => {
  const erase = (level, x, y) => healTerrain(level, placeTiles(level, 1, [{ x, y, gid: 0 }]), 1, [{ x, y }]);

  test('a wall that is cut at the seam gets two ends', () => {
    const { level } = hold(builtIn({ wrap: 'x' }, 0), 1, 1).use('terrain', [
      [-2, 0],
      [2, 0],
    ]);
    expect(gids(erase(level, 8, 0))[0]).toEqual([0, 89, 91, 0, 0, 0, 89, 91]);
  });

  test('a hole in a lake gets banks', () => {
    const healed = erase(
      hold(builtIn(), WATER)
        .choose({ terrainBy: 'fill' })
        .use('terrain', [[0, 0]]).level,
      2,
      2,
    );
    expect(corners(healed).slice(1, 5)).toEqual(['33333333', '33.13333', '33113333', '33333333']);
    expectMatching(healed);
  });

  test('plain ground and other tiles need none', () => {
    for (const ground of [1, 105]) {
      const before = builtIn({}, ground).level;
      const after = placeTiles(before, 1, [{ x: 1, y: 1, gid: 0 }]);
      expect(healTerrain(before, after, 1, [{ x: 1, y: 1 }])).toBe(after);
    }
  });
});

test('editing marks keeps a set sound', () => {
  const [ground] = BUILT_IN[0].tileset.terrainSets;
  const marksOf = (set, id) => set.tiles.find(({ tileId }) => tileId === id)?.marks;
  const withoutPath = removeTerrain(ground, PATH);
  expect(withoutPath.terrains.map(({ name }) => name)).toEqual(['Grass', 'Water', 'Shade']);
  expect([marksOf(withoutPath, 3), marksOf(withoutPath, 4)]).toEqual([undefined, [0, 2, 0, 2, 0, 2, 0, 2]]);
  expect(marksOf(markSpots(ground, [{ tileId: 7, spot: 3 }], WATER), 7)).toEqual([0, 0, 0, 3, 0, 0, 0, 0]);
  expect(markSpots(ground, [{ tileId: 0, spot: 1 }], GRASS)).toBe(ground);
});

test.each([
  ['x', 'odd'],
  ['x', 'even'],
  ['y', 'odd'],
  ['y', 'even'],
])(
  'on a map staggered in %s, %s, neighbours lie clockwise from the upper right',
  (staggerAxis, staggerIndex) => {
    const level = { ...builtIn().level, orientation: 'staggered', staggerAxis, staggerIndex };
    const ways = [
      [8, -8],
      [16, 0],
      [8, 8],
      [0, 16],
      [-8, 8],
      [-16, 0],
      [-8, -8],
      [0, -16],
    ];
    for (const cell of [
      { x: 2, y: 2 },
      { x: -3, y: -3 },
    ]) {
      expect(stepsFrom(level, cell).map((step) => add(cell, step))).toEqual(
        ways.map(([x, y]) => geometryOf(level).cellAt(add(cellCentre(level, cell), { x, y }))),
      );
    }
  },
);

test('the tool says why it cannot paint', () => {
  expect(() => builtIn().use('terrain', [[0, 0]])).toThrow('Pick a terrain');
  expect(() =>
    hold(builtIn(), PATH)
      .choose({ picksLayer: false, layerId: 3 })
      .use('terrain', [[0, 0]]),
  ).toThrow('holds no tiles');
});
