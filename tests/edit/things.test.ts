import { expect, test } from 'vitest';
import { Driver } from '../support/driver';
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
  const { editor, desk } = open(['R*']).use('select', [
    [1, 0],
    [1, 0],
  ]);
  expect([editor.selectedObjects, desk.history.past]).toEqual([[2], []]);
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
