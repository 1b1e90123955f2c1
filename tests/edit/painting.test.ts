import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { changeLayer } from '../../src/edit/layers/change';
import { cellsBetween } from '../../src/edit/painting/lines';
import { newLevel } from '../../src/edit/map/newLevel';
import { singleTile } from '../../src/edit/painting/stamp';
import { takeStamp } from '../../src/edit/layers/editable';
import { cellAt } from '../../src/level/cells/grid';
import { Driver } from '../support/driver';
import { asciiLevel, TILESET } from '../support/levels';

const open = (rows, settings) => new Driver(asciiLevel(rows, settings)).tile(3);
const blank = (width, height) => Array(height).fill(' '.repeat(width));

describe('the brush', () => {
  test('leaves no gap in a fast stroke', () => {
    expect(
      open(blank(5, 3))
        .use('brush', [
          [0, 0],
          [4, 2],
        ])
        .rows(),
    ).toEqual(['31111', '13311', '11133']);
  });

  test('runs on across a seam, not back through the map', () => {
    expect(
      open(blank(6, 1), { wrap: 'x' })
        .use('brush', [
          [-2, 0],
          [1, 0],
        ])
        .rows(),
    ).toEqual(['331133']);
  });

  test('paints nothing past an edge, and goes on when the pointer returns', () => {
    expect(
      open(blank(3, 2))
        .use('brush', [
          [1, 0],
          [9, 0],
          [9, 1],
          [2, 1],
        ])
        .rows(),
    ).toEqual(['133', '113']);
  });

  test('draws a line from the last cell with Shift, the short way round', () => {
    const driver = open(blank(8, 1), { wrap: 'x' }).use('brush', [[1, 0]]);
    expect(driver.use('brush', [[22, 0]], { shift: true }).rows()).toEqual(['33111133']);
  });

  test.each([
    [{ visible: false }, '“Ground” is hidden'],
    [{ locked: true }, '“Ground” is locked'],
  ])('says why a layer with %o takes no paint', (change, message) => {
    const driver = open(blank(2, 1)).apply((editor) => ({
      ...editor,
      level: changeLayer(editor.level, 1, change),
    }));
    expect(() => driver.use('brush', [[0, 0]])).toThrow(message);
    expect(driver.rows()).toEqual(['11']);
  });

  test('steps from cell to touching cell on every grid', () => {
    const cell = fc.record({ x: fc.integer({ min: -20, max: 20 }), y: fc.integer({ min: -20, max: 20 }) });
    const grid = fc.constantFrom('orthogonal', 'isometric', 'hexagonal');
    const property = fc.property(grid, cell, cell, (orientation, from, to) => {
      const cells = cellsBetween({ ...asciiLevel([' ']), orientation, hexSideLength: 8 }, from, to);
      expect([cells[0], cells.at(-1)]).toEqual([{ ...from }, { ...to }]);
      cells
        .slice(1)
        .forEach(({ x, y }, at) =>
          expect(Math.max(Math.abs(x - cells[at].x), Math.abs(y - cells[at].y))).toBe(1),
        );
    });
    fc.assert(property, { seed: 1 });
  });
});

describe('fill', () => {
  const rooms = [' # # ', ' # # ', '#### '];

  test('stops at other tiles, and does not leak through corners', () => {
    expect(
      open([' # ', '#  '])
        .use('fill', [[0, 0]])
        .rows(),
    ).toEqual(['321', '211']);
  });

  test('crosses a seam only where the map wraps', () => {
    expect(
      open(rooms)
        .use('fill', [[0, 0]])
        .rows(),
    ).toEqual(['32121', '32121', '22221']);
    expect(
      open(rooms, { wrap: 'x' })
        .use('fill', [[5, 0]])
        .rows(),
    ).toEqual(['32123', '32123', '22223']);
    expect(
      open([' ', '#', ' '], { wrap: 'y' })
        .use('fill', [[0, 0]])
        .rows(),
    ).toEqual(['3', '2', '3']);
  });

  test('with the tile that is there is no undo step', () => {
    expect(
      open(rooms)
        .tile(1)
        .use('fill', [[0, 0]]).history.past,
    ).toEqual([]);
  });

  test('follows shared edges on a hexagonal map', () => {
    const level = { ...asciiLevel([' # ', '## ', '   ']), orientation: 'hexagonal', hexSideLength: 8 };
    expect(
      new Driver(level)
        .tile(3)
        .use('fill', [[1, 0]])
        .rows(),
    ).toEqual(['131', '331', '111']);
    const apart = { ...asciiLevel(['# ', ' #']), orientation: 'hexagonal', hexSideLength: 8 };
    expect(
      new Driver(apart)
        .tile(3)
        .use('fill', [[1, 0]])
        .rows(),
    ).toEqual(['23', '32']);
    expect(
      new Driver(apart)
        .tile(3)
        .use('fill', [[0, 0]])
        .rows(),
    ).toEqual(['31', '12']);
  });

  test('gives what a cell-by-cell search gives', () => {
    const maps = fc.array(fc.stringMatching(/^[ #]{7}$/), { minLength: 1, maxLength: 6 });
    const property = fc.property(maps, fc.constantFrom('none', 'x', 'y', 'both'), (rows, wrap) => {
      const expected = rows.map((row) => [...row].map((mark) => (mark === '#' ? '2' : '1')));
      const target = expected[0][0];
      (function visit(anyX, anyY) {
        const x = wrap === 'x' || wrap === 'both' ? (anyX + 7) % 7 : anyX;
        const y = wrap === 'y' || wrap === 'both' ? (anyY + rows.length) % rows.length : anyY;
        if (expected[y]?.[x] !== target) return;
        expected[y][x] = '3';
        for (const [dx, dy] of [
          [1, 0],
          [-1, 0],
          [0, 1],
          [0, -1],
        ])
          visit(x + dx, y + dy);
      })(0, 0);
      expect(
        open(rows, { wrap })
          .use('fill', [[0, 0]])
          .rows(),
      ).toEqual(expected.map((row) => row.join('')));
    });
    fc.assert(property, { seed: 2 });
  });
});

describe('Smart', () => {
  const fresh = () =>
    new Driver(
      newLevel({ width: 3, height: 1, tileSize: 16, wrap: 'none' }, [{ firstGid: 1, tileset: TILESET }], 1),
    );
  const take = (driver, gid, seeThrough) =>
    driver.apply((editor) => takeStamp(editor, { ...singleTile(gid), seeThrough }));

  test('puts see-through tiles above the ground, and erases from the top', () => {
    const driver = take(fresh(), 5, true).use('brush', [[0, 0]]);
    take(driver, 4, false).use('brush', [[1, 0]]);
    expect([driver.rows(1), driver.rows(2)]).toEqual([['141'], ['5..']]);
    driver.use('eraser', [
      [0, 0],
      [2, 0],
    ]);
    expect([driver.rows(1), driver.rows(2)]).toEqual([['141'], ['...']]);
  });

  test('gives way to a layer chosen by hand', () => {
    const driver = take(fresh().choose({ layerId: 1, picksLayer: false }), 5, true).use('brush', [[0, 0]]);
    expect([driver.rows(1), driver.rows(2)]).toEqual([['511'], ['...']]);
  });

  test('follows the picker', () => {
    const driver = take(fresh(), 5, true)
      .use('brush', [[0, 0]])
      .use('picker', [[1, 0]]);
    expect(driver.editor).toMatchObject({ layerId: 1, stamp: { gids: [1] } });
    expect(driver.use('picker', [[0, 0]]).editor).toMatchObject({ layerId: 2, stamp: { gids: [5] } });
  });
});

describe('a new level', () => {
  const plan = { width: 40, height: 33, tileSize: 16, wrap: 'x' };

  test('is covered with the first tile up to its edges', () => {
    const { cells } = newLevel(plan, [{ firstGid: 1, tileset: TILESET }], 1).layers[0];
    expect([cellAt(cells, 39, 32), cellAt(cells, 40, 32), cellAt(cells, 39, 33)]).toEqual([1, 0, 0]);
  });

  test.each([{ width: 0 }, { width: 8193 }, { height: 2.5 }, { height: NaN }, { tileSize: 1 }])(
    'is refused with %o',
    (change) => {
      expect(() => newLevel({ ...plan, ...change }, [])).toThrow(/must be a whole number from/);
    },
  );
});
