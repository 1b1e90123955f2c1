import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { adoptClip, copyOf } from '../../src/edit/selection/clip';
import { changeLayer } from '../../src/edit/layers/change';
import { newLevel } from '../../src/edit/map/newLevel';
import { pasteObjects } from '../../src/edit/objects/pasteObjects';
import { clearSelected } from '../../src/edit/selection/selection';
import { shapeRuns } from '../../src/edit/painting/shapes';
import { singleTile } from '../../src/edit/painting/stamp';
import { turnedStamp } from '../../src/edit/painting/stampTurns';
import { takeStamp } from '../../src/edit/layers/editable';
import { FLIP_DIAGONAL, FLIP_X, withFlips } from '../../src/level/cells/gid';
import { cellAt, forEachTile } from '../../src/level/cells/grid';
import { DEFAULT_TILE } from '../../src/level/tileset';
import { fieldOf } from '../../src/level/geometry/wrap';
import { Driver } from '../support/driver';
import { example } from '../support/examples';
import { asciiLevel, gridOf, TILESET, WALL } from '../support/levels';

const BLOCK = { width: 2, height: 2, gids: [3, 4, 5, 0] };

function open(rows, settings, change = {}) {
  const level = asciiLevel(rows, settings);
  const cells = gridOf(rows.map((row) => [...row].map((mark) => parseInt(mark, 36) || 0)));
  return new Driver({ ...level, layers: [{ ...level.layers[0], cells }, level.layers[1]], ...change }).tile(
    3,
  );
}

const blank = (width, height, settings) => open(Array(height).fill('.'.repeat(width)), settings);

function selected({ editor, level }) {
  const rows = Array.from({ length: level.height }, () => Array(level.width).fill('.'));
  if (editor.selection) forEachTile(editor.selection, (x, y) => (rows[y][x] = 'x'));
  return rows.map((row) => row.join(''));
}

describe('a stamp of several tiles', () => {
  test('is centred on the pointer, wraps, and leaves the cells under its gaps alone', () => {
    expect(
      open(['111', '111', '111'], { wrap: 'both' })
        .choose({ stamp: BLOCK })
        .use('brush', [[0, 0]])
        .rows(),
    ).toEqual(['115', '111', '413']);
  });

  test('repeats side by side when dragged', () => {
    expect(
      blank(6, 2)
        .choose({ stamp: BLOCK })
        .use('brush', [
          [1, 1],
          [5, 1],
        ])
        .rows(),
    ).toEqual(['343434', '5.5.5.']);
  });

  test('is captured by dragging the picker, over a seam too', () => {
    const { stamp } = open(['123', '456'], { wrap: 'x' }).use('picker', [
      [3, 1],
      [2, 0],
    ]).editor;
    expect(stamp).toMatchObject({ width: 2, height: 2, gids: [3, 1, 6, 4] });
  });

  test('keeps its shape on a staggered grid', () => {
    const driver = open(['34..', '56..', '....', '....'], {}, { orientation: 'staggered' }).use('picker', [
      [0, 0],
      [1, 1],
    ]);
    expect(
      driver
        .use('brush', [[2, 2]])
        .rows()
        .slice(1, 3),
    ).toEqual(['534.', '..56']);
  });

  test('fills as a pattern', () => {
    expect(
      blank(3, 3)
        .choose({ stamp: BLOCK })
        .use('fill', [[0, 0]])
        .rows(),
    ).toEqual(['343', '5.5', '343']);
  });
});

describe('flipping and turning', () => {
  const turn = (orientation, stamp, ...turns) =>
    turns.reduce((next, how) => turnedStamp({ orientation }, next, how), stamp);

  test('moves the tiles and flips each', () => {
    const row = { width: 2, height: 1, gids: [3, 4] };
    expect(turn('orthogonal', row, 'flipX').gids).toEqual([4, 3].map((gid) => withFlips(gid, FLIP_X)));
    expect(turn('orthogonal', row, 'right')).toMatchObject({
      width: 1,
      height: 2,
      gids: [3, 4].map((gid) => withFlips(gid, FLIP_X | FLIP_DIAGONAL)),
    });
  });

  test.each([
    ['orthogonal', BLOCK, 4],
    ['hexagonal', singleTile(3), 6],
  ])('obeys the laws of a %s tile', (orientation, start, sides) => {
    const property = fc.property(fc.array(fc.constantFrom('flipX', 'flipY', 'left', 'right')), (turns) => {
      const stamp = turn(orientation, start, ...turns);
      const after = (...more) => turn(orientation, stamp, ...more).gids;
      expect(after(...Array(sides).fill('right'))).toEqual(stamp.gids);
      expect(after('left', 'right')).toEqual(stamp.gids);
      expect(after('flipX', 'right')).toEqual(after('left', 'flipX'));
      expect(after('flipX', 'flipY')).toEqual(after(...Array(sides / 2).fill('right')));
    });
    fc.assert(property, { seed: 8 });
  });
});

test('random mode uses each tile as often as its probability says', () => {
  const tiles = new Map([
    [2, { ...DEFAULT_TILE, id: 2, probability: 3 }],
    [4, { ...DEFAULT_TILE, id: 4, probability: 0 }],
  ]);
  const driver = open(
    Array(40).fill('.'.repeat(40)),
    {},
    { tilesets: [{ firstGid: 1, tileset: { ...TILESET, tiles } }] },
  );
  const cells = driver
    .choose({ stamp: BLOCK, random: true })
    .use('fill', [[0, 0]])
    .rows()
    .join('');
  expect(new Set(cells)).toEqual(new Set('34'));
  expect(cells.replaceAll('4', '').length / 1600).toBeCloseTo(0.75, 1);
});

describe('shapes', () => {
  const draw = (settings, path, keys) => blank(7, 5).choose(settings).use('shape', path, keys).rows();

  test('follow the drag, and leave nothing of where it has been', () => {
    expect(
      draw({ shape: 'rectangle', filled: false }, [
        [1, 0],
        [6, 4],
        [4, 2],
      ]),
    ).toEqual(['.3333..', '.3..3..', '.3333..', '.......', '.......']);
  });

  test('an ellipse', () => {
    expect(
      draw({ shape: 'ellipse', filled: false }, [
        [0, 0],
        [6, 4],
      ]),
    ).toEqual(['.33333.', '3.....3', '3.....3', '3.....3', '.33333.']);
  });

  test('Shift makes a line straight', () => {
    expect(
      draw(
        { shape: 'line' },
        [
          [0, 1],
          [5, 2],
        ],
        { shift: true },
      )[1],
    ).toBe('333333.');
  });

  test('cross a seam', () => {
    expect(
      blank(5, 1, { wrap: 'x' })
        .use('shape', [
          [-1, 0],
          [1, 0],
        ])
        .rows(),
    ).toEqual(['33..3']);
  });

  test('an ellipse of any size touches its box, and its outline is exactly its edge', () => {
    const side = fc.integer({ min: 1, max: 30 });
    const cellsOf = (runs) =>
      new Set(runs.flatMap(({ x, y, width }) => Array.from({ length: width }, (_, at) => `${x + at},${y}`)));
    const property = fc.property(side, side, (width, height) => {
      const [filled, outline] = [true, false].map((fill) =>
        cellsOf(shapeRuns('ellipse', { x: 0, y: 0, width, height }, fill)),
      );
      expect([filled.has(`0,${height >> 1}`), filled.has(`${width >> 1},0`)]).toEqual([true, true]);
      const edge = [...filled].filter((key) => {
        const [x, y] = key.split(',').map(Number);
        return [
          [1, 0],
          [-1, 0],
          [0, 1],
          [0, -1],
        ].some(([dx, dy]) => !filled.has(`${x + dx},${y + dy}`));
      });
      expect(outline).toEqual(new Set(edge));
    });
    fc.assert(property, { seed: 9 });
  });
});

describe('selecting cells', () => {
  test('adds with Shift and takes away with Alt', () => {
    const driver = blank(5, 2, { wrap: 'x' })
      .use('selectCells', [
        [-1, 0],
        [1, 1],
      ])
      .use('selectCells', [[2, 0]], { shift: true });
    expect(selected(driver.use('selectCells', [[0, 1]], { alt: true }))).toEqual(['xxx.x', '.x..x']);
    expect(driver.use('selectCells', [[3, 0]]).editor.selection).toBeUndefined();
  });

  test('by wand and by tile', () => {
    const rows = ['1211', '1221'];
    expect(
      selected(
        open(rows)
          .choose({ selectBy: 'wand' })
          .use('selectCells', [[0, 0]]),
      ),
    ).toEqual(['x...', 'x...']);
    expect(
      selected(
        open(rows)
          .choose({ selectBy: 'same' })
          .use('selectCells', [[0, 0]]),
      ),
    ).toEqual(['x.xx', 'x..x']);
  });

  test('keeps painting inside, and says so outside', () => {
    const driver = blank(4, 1).use('selectCells', [
      [1, 0],
      [2, 0],
    ]);
    expect(
      driver
        .use('brush', [
          [1, 0],
          [3, 0],
        ])
        .rows(),
    ).toEqual(['.33.']);
    expect(() => driver.use('eraser', [[0, 0]])).toThrow('Painting stays inside the selection');
    expect(driver.apply(clearSelected).rows()).toEqual(['....']);
  });

  test('a drag inside moves the tiles over a seam, and undo brings the selection back too', () => {
    const driver = open(['45.11'], { wrap: 'x' })
      .use('selectCells', [
        [0, 0],
        [2, 0],
      ])
      .use('selectCells', [
        [0, 0],
        [3, 0],
        [-1, 0],
      ]);
    expect([driver.rows(), selected(driver)]).toEqual([['5..14'], ['xx..x']]);
    expect([driver.undo().rows(), selected(driver)]).toEqual([['45.11'], ['xxx..']]);
  });
});

describe('copying', () => {
  const layered = () =>
    new Driver(
      newLevel({ width: 4, height: 1, tileSize: 16, wrap: 'x' }, [{ firstGid: 1, tileset: TILESET }], 1),
    );

  test('takes every layer while the layer is automatic, and is whole across a seam', () => {
    const driver = layered()
      .apply((editor) => takeStamp(editor, { ...singleTile(9), seeThrough: true }))
      .use('brush', [[0, 0]]);
    const { stamp } = copyOf(
      driver.use('selectCells', [
        [3, 0],
        [4, 0],
      ]).editor,
    );
    expect(stamp.layers).toMatchObject([
      { name: 'Ground', gids: [1, 1] },
      { name: 'Scenery', gids: [0, 9] },
    ]);
    const layers = stamp.layers.map(({ name, gids }) => ({ name, gids }));
    const other = blank(3, 1)
      .choose({ stamp: { ...stamp, layers } })
      .use('brush', [[1, 0]]);
    expect([other.rows(1), other.rows(3), other.level.layers[1].name]).toEqual([['11.'], ['.9.'], 'Scenery']);
  });

  test('into a map without the tileset adds it, past every tile in use, and keeps flips', () => {
    const clip = {
      tilesets: [{ firstGid: 5, tileset: TILESET }],
      stamp: singleTile(withFlips(7, FLIP_X)),
      objects: [],
    };
    const { level, clip: adopted } = adoptClip(
      open(['z']).level,
      clip,
      () => undefined,
      (tileset) => tileset,
    );
    expect([level.tilesets[1].firstGid, adopted.stamp.gids]).toEqual([36, [withFlips(38, FLIP_X)]]);
  });

  test('objects keeps their references among themselves, and clears the others in another map', () => {
    const refer = (...ids) => ({
      properties: ids.map((value) => ({ name: `to ${value}`, type: 'object', value })),
    });
    const { editor } = new Driver(asciiLevel(['    '], {}, [refer(2, 3), {}, {}])).choose({
      selectedObjects: [1, 2],
    });
    const pasted = (sameMap) =>
      pasteObjects(editor, copyOf(editor).objects, { x: 16, y: 0 }, sameMap).level.layers[1].objects[3];
    expect([true, false].map((sameMap) => pasted(sameMap).properties.map(({ value }) => value))).toEqual([
      [5, 3],
      [5, 0],
    ]);
    expect(pasted(true)).toMatchObject({ id: 4, x: 16 });
  });
});

test('replacing a tile reaches flipped ones and objects, but not locked layers', () => {
  const level = asciiLevel(['   '], {}, [{ gid: 4 }]);
  const tiles = { ...level.layers[0], cells: gridOf([[4, withFlips(4, FLIP_X), 5]]) };
  const layers = [tiles, { ...tiles, id: 3, locked: true, visible: false }, level.layers[1]];
  const { level: after } = new Driver({ ...level, layers })
    .tile(7)
    .choose({ fillReach: 'everywhere' })
    .use('fill', [[0, 0]]);
  expect([0, 1, 2].map((x) => cellAt(after.layers[0].cells, x, 0))).toEqual([7, withFlips(7, FLIP_X), 5]);
  expect([after.layers[1], after.layers[2].objects[0].gid]).toEqual([layers[1], 7]);
});

test('an infinite map grows in every direction as it is painted', () => {
  const { level } = open(['1'], {}, { infinite: true })
    .use('brush', [[-700, -3]])
    .use('shape', [
      [40, 40],
      [41, 42],
    ]);
  expect(fieldOf(level)).toMatchObject({ x: -700, y: -3, width: 742, height: 46 });
});

describe('a wall on the scenery, with Smart on,', () => {
  function room() {
    const driver = new Driver(
      newLevel({ width: 5, height: 1, tileSize: 16, wrap: 'none' }, [{ firstGid: 1, tileset: TILESET }], 1),
    );
    driver
      .apply((editor) => takeStamp(editor, { ...singleTile(WALL), seeThrough: true }))
      .use('brush', [[2, 0]]);
    return driver.apply((editor) => takeStamp(editor, singleTile(4)));
  }
  const both = (driver) => [...driver.rows(1), ...driver.rows(2)];

  test('stops a fill of the ground', () => {
    expect(both(room().use('fill', [[0, 0]]))).toEqual(['44111', '..2..']);
  });

  test('is what an eraser stroke across it takes', () => {
    expect(
      both(
        room().use('eraser', [
          [0, 0],
          [1, 0],
          [4, 0],
        ]),
      ),
    ).toEqual(['11111', '.....']);
    expect(
      both(
        room().use('eraser', [
          [0, 0],
          [1, 0],
        ]),
      ),
    ).toEqual(['..111', '..2..']);
  });

  test('gives way to new ground', () => {
    expect(both(room().use('brush', [[2, 0]]))).toEqual(['11411', '.....']);
  });

  test('and painting returns to the ground once that is shown again', () => {
    const show = (visible) => (editor) => ({ ...editor, level: changeLayer(editor.level, 1, { visible }) });
    expect(
      both(
        room()
          .apply(show(false))
          .apply(show(true))
          .use('brush', [[0, 0]]),
      ),
    ).toEqual(['41111', '..2..']);
  });
});

test('the eraser mends the terrain round what it takes, unless Alt is down', () => {
  const maze = example('panda-maze');
  const after = (keys) =>
    new Driver(maze).use(
      'eraser',
      [
        [3, 6],
        [3, 6],
      ],
      keys,
    ).level.layers[1].cells;
  expect([cellAt(after(), 3, 6), cellAt(after({ alt: true }), 3, 6)]).toEqual([0, 0]);
  expect(cellAt(after(), 4, 6)).not.toBe(cellAt(maze.layers[1].cells, 4, 6));
  expect(cellAt(after({ alt: true }), 4, 6)).toBe(cellAt(maze.layers[1].cells, 4, 6));
});

test('Smart goes by the names Ground and Scenery, and leaves a backdrop alone', () => {
  const cliffs = example('cliffs');
  const driver = new Driver(cliffs).apply((editor) => takeStamp(editor, singleTile(4)));
  const changed = ({ layers }) =>
    layers.filter((layer, at) => layer !== cliffs.layers[at]).map(({ name }) => name);
  expect(changed(driver.use('brush', [[5, 1]]).level)).toEqual(['Ground']);
  expect(changed(driver.undo().use('eraser', [[5, 1]]).level)).toEqual([]);
});
