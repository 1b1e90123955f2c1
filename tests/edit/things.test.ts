import { describe, expect, test } from 'vitest';
import { thingsOf } from '../../src/level/meaning/things';
import { blocks } from '../../src/level/meaning/blocking';
import { Driver } from '../support/driver';
import { example } from '../support/examples';
import { asciiLevel } from '../support/levels';

const open = (rows, settings) => new Driver(asciiLevel(rows, settings));

test('a thing is placed on the cell pressed, on whichever copy', () => {
  const driver = open(['   '], { wrap: 'x' })
    .choose({ thingKind: 'robot' })
    .use('place', [[-1, 0]]);
  expect(driver.things()).toEqual(['robot 2,0']);
  expect(driver.level.layers[1].objects[0]).toMatchObject({
    className: 'robot',
    x: 32,
    y: 0,
    width: 16,
    height: 16,
  });
});

test('placing a second player moves the first', () => {
  expect(
    open(['@  '])
      .choose({ thingKind: 'player' })
      .use('place', [[2, 0]])
      .things(),
  ).toEqual(['player 2,0']);
});

test('a map without an object layer gets one, in the same undo step', () => {
  const level = asciiLevel(['  ']);
  const bare = { ...level, layers: level.layers.slice(0, 1) };
  const driver = new Driver(bare).choose({ thingKind: 'goal' }).use('place', [[1, 0]]);
  expect(driver.level.layers.map(({ name }) => name)).toEqual(['Ground', 'Things']);
  expect(driver.undo().level).toBe(bare);
  expect(driver.editor.selectedObjects).toEqual([]);
});

test.each(['select', 'place'])('%s drags a thing over a seam, and it lands on the map itself', (tool) => {
  const driver = open(['R   '], { wrap: 'x' }).use(tool, [
    [4, 0],
    [3, 0],
  ]);
  expect(driver.level.layers[1].objects).toMatchObject([{ x: 48, y: 0 }]);
});

test('a thing cannot be dragged off the edge', () => {
  expect(
    open(['R  '])
      .use('select', [
        [0, 0],
        [2, 0],
        [7, 0],
      ])
      .things(),
  ).toEqual(['robot 2,0']);
});

test('a click on a thing selects it and is no undo step', () => {
  const { editor, history } = open(['R*']).use('select', [
    [1, 0],
    [1, 0],
  ]);
  expect([editor.selectedObjects, history.past]).toEqual([[2], []]);
});

test('an eraser stroke that starts on a thing takes things and leaves tiles', () => {
  const driver = open(['R *G']).use('eraser', [
    [0, 0],
    [2, 0],
  ]);
  expect([driver.things(), driver.rows()]).toEqual([['goal 3,0'], ['1111']]);
});

test('things are placed on the right cell of an isometric map', () => {
  const level = { ...asciiLevel(['   ', '   ']), orientation: 'isometric', tileWidth: 32 };
  const driver = new Driver(level).choose({ thingKind: 'goal' }).use('place', [[2, 1]]);
  expect(
    driver
      .use('select', [
        [2, 1],
        [0, 1],
      ])
      .things(),
  ).toEqual(['goal 0,1']);
});

describe('a door that is put on a wall', () => {
  const walled = () => {
    const level = asciiLevel(['   ']);
    const scenery = { ...asciiLevel(['###']).layers[0], id: 9, name: 'Scenery' };
    return new Driver({ ...level, layers: [level.layers[0], scenery, ...level.layers.slice(1)] });
  };
  const walls = ({ level }) => [0, 1, 2].map((x) => blocks(level, { x, y: 0 }));

  test('takes its place where it ends up, in one undo step', () => {
    const driver = walled().choose({ thingKind: 'door', picksLayer: true });
    expect(walls(driver.use('place', [[1, 0]]))).toEqual([true, false, true]);
    expect(walls(driver.undo())).toEqual([true, true, true]);
    expect(
      walls(
        driver.use('place', [
          [0, 0],
          [1, 0],
          [2, 0],
        ]),
      ),
    ).toEqual([true, true, false]);
  });

  test.each([
    { thingKind: 'door', picksLayer: false },
    { thingKind: 'key', picksLayer: true },
  ])('is all that does: not with %o', (choice) => {
    expect(
      walls(
        walled()
          .choose(choice)
          .use('place', [[1, 0]]),
      ),
    ).toEqual([true, true, true]);
  });
});

test('a class that a tile defines is placed as that tile, and plays as its like', () => {
  const level = example('pip');
  const ducklings = (each) => thingsOf(each).filter(({ kind }) => kind === 'pickup');
  const [{ gid, properties }] = ducklings(level);
  const driver = new Driver(level).choose({ thingKind: 'duckling' }).use('place', [[6, 8]]);
  expect(ducklings(driver.level).at(-1)).toMatchObject({ gid, properties, cell: { x: 6, y: 8 } });
  expect(driver.level.tilesets).toBe(level.tilesets);
});
