import { expect, test } from 'vitest';
import { forEachTile } from '../../src/level/cells/grid';
import { ShownValues } from '../../src/render/editor/values';
import { autoGame, painter, ruleFile, SOURCE } from './support';

function bareIn(values, { level }, seen?) {
  const cells = [];
  for (const layer of values.of(level, false, SOURCE, seen)?.layers ?? [])
    forEachTile(layer.cells, (x, y) => cells.push(`${x},${y}`));
  return cells.sort();
}

test('values without art are worked out as they come into view, also across the seam', () => {
  const driver = painter(autoGame(ruleFile([]), { width: 400, wrap: 'x' }));
  for (const x of [1, 200, 399]) driver.use('brush', [[x, 1]]);
  const [values, view] = [new ShownValues(), (x) => ({ x: 16 * x, y: 0, width: 160, height: 160 })];
  expect(bareIn(values, driver, view(-5))).toEqual(['1,1', '399,1']);
  expect(bareIn(values, driver, view(595))).toEqual(['1,1', '200,1', '399,1']);
});

test('tiles off the grid count as art for as long as they are there', () => {
  const top = { pattern: ['? . ?', '? 1 ?', '? ? ?'], tiles: ['0,0 1,0'], jitter: { x: [-2, 2] } };
  const [driver, values] = [painter(autoGame(ruleFile([top]))), new ShownValues()];
  const after = (cell) => bareIn(values, driver.use('brush', [cell]));
  expect([after([5, 5]), after([2, 3]), after([2, 2])]).toEqual([[], [], ['2,3']]);
  expect(bareIn(values, driver.undo())).toEqual([]);
});

test.each([{}, { jitter: { x: [-2, 2] } }])(
  'a value that straddles two chunks is bare in both, with %j',
  (more) => {
    const top = { pattern: ['? . ?', '? 1 ?', '? ? ?'], tiles: ['0,0'], ...more };
    const driver = painter(autoGame(ruleFile([top]), { width: 42, height: 42, group: { autoScale: 3 } }));
    const values = new ShownValues();
    for (const y of [30, 27, 33]) {
      driver.use('brush', [[30, y]]);
      expect(bareIn(values, driver)).toEqual(bareIn(new ShownValues(), driver));
    }
  },
);
