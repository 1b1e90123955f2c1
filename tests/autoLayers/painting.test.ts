import { describe, expect, test } from 'vitest';
import { chooseRow } from '../../src/edit/autoLayers/aiming';
import { renameLayer, setAuto, toPlainLayers } from '../../src/edit/autoLayers/settings';
import { changeLayer } from '../../src/edit/layers/change';
import { takeStamp } from '../../src/edit/layers/editable';
import { mergeDown } from '../../src/edit/layers/merge';
import { ownObjects } from '../../src/edit/layers/rows';
import { addLayer, deleteLayer, duplicateLayer, groupLayer } from '../../src/edit/layers/stack';
import { nextSlot } from '../../src/edit/layers/tree';
import { crop, contentArea } from '../../src/edit/map/resize';
import { shiftMap } from '../../src/edit/map/shift';
import { objectsUnder } from '../../src/edit/objects/hitTest';
import { singleTile } from '../../src/edit/painting/stamp';
import { copyOf } from '../../src/edit/selection/clip';
import { forEachTile } from '../../src/level/cells/grid';
import { findLayer, placedObjects } from '../../src/level/layerTree';
import { blocks } from '../../src/level/meaning/blocking';
import { autoLayersOf } from '../../src/level/rules/autoLayer';
import { STACKED } from '../../src/level/stackedLayer';
import { artOf, autoGame, painter, ruleFile, SOURCE, WALL, WATER } from './support';

const [ROW, DETAILS] = [1, 3];
const RULES = ruleFile([{ id: 1, pattern: ['1'], tiles: ['0,0'] }]);
const start = (options?) => painter(autoGame(RULES, options)).apply((editor) => chooseRow(editor, ROW));
const onLevel = (change) => (editor) => ({ ...editor, level: change(editor.level) });
const take = (gid) => (editor) => takeStamp(editor, singleTile(gid));
const names = ({ level }) => level.layers.map(({ name }) => name);
const artCells = ({ level }) => artOf(level).map((line) => line.split(' at ')[1]);

function cells({ level }, id = SOURCE) {
  const found = [];
  forEachTile(findLayer(level, id).layer.cells, (x, y) => found.push(`${x},${y}`));
  return found.sort();
}

describe.each([false, true])('with the layer picked for the user: %s', (picksLayer) => {
  const ready = (options?) => start(options).choose({ picksLayer });
  const covered = { coverage: () => 1 };

  test('the brush, shapes and the eraser work on values, across the seam', () => {
    const driver = ready({ wrap: 'both' }).use(
      'brush',
      [
        [7, 1],
        [8, 1],
      ],
      covered,
    );
    driver
      .use(
        'shape',
        [
          [3, 3],
          [4, 3],
        ],
        covered,
      )
      .use('eraser', [[4, 3]]);
    expect(cells(driver)).toEqual(['0,1', '3,3', '7,1']);
    expect(artCells(driver)).toEqual(cells(driver));
    expect(blocks(driver.level, { x: 0, y: 1 })).toBe(true);
  });

  test('a fill stops at values, and replacing keeps values and tiles apart', () => {
    const driver = ready()
      .use('brush', [
        [2, 0],
        [2, 7],
      ])
      .apply(take(WATER))
      .use('fill', [[0, 0]], covered);
    expect(cells(driver)).toHaveLength(24);
    driver.choose({ fillReach: 'everywhere' }).use('fill', [[2, 2]]);
    expect(artCells(driver)).toEqual([]);
    expect(() => driver.apply(take(5)).use('fill', [[2, 2]])).toThrow('Only a value');
  });

  test('the picker, moving and copying take values and no art', () => {
    const driver = ready()
      .use('brush', [[1, 1]])
      .tile(5)
      .use('picker', [[1, 1]]);
    expect(driver.editor.stamp.gids).toEqual([WALL]);
    driver
      .use('selectCells', [
        [0, 0],
        [1, 1],
      ])
      .use('selectCells', [
        [1, 1],
        [4, 4],
      ]);
    expect([cells(driver), artCells(driver)]).toEqual([['4,4'], ['4,4']]);
    expect(copyOf(driver.editor).stamp).toMatchObject({ gids: [0, 0, 0, WALL], homeId: SOURCE });
  });

  test('a value goes to its source, and a tile over the art stays when the value goes', () => {
    const driver = ready()
      .choose({ layerId: DETAILS })
      .use('brush', [[1, 1]], covered);
    expect([cells(driver), cells(driver, DETAILS)]).toEqual([['1,1'], []]);
    driver.apply(take(5)).use('brush', [[1, 1]], covered);
    driver.apply((editor) => chooseRow(editor, ROW)).use('eraser', [[1, 1]]);
    expect([cells(driver), artCells(driver), cells(driver, DETAILS)]).toEqual([[], [], ['1,1']]);
  });

  test('a tile over the art gets a layer where there is none, in the same undo step', () => {
    const driver = ready()
      .choose({ layerId: DETAILS })
      .apply(deleteLayer)
      .use('brush', [[1, 1]]);
    driver.apply(take(5)).use('brush', [[1, 1]], covered);
    expect(names(driver)).toEqual(['Cave', 'Cave details']);
    expect(names(driver.undo())).toEqual(['Cave']);
  });

  test.each([
    [{ locked: true }, '“Cave” is locked'],
    [{ visible: false }, '“Cave” is hidden'],
  ])('a row that is %o is not painted', (change, message) => {
    const driver = ready().apply(onLevel((level) => changeLayer(level, ROW, change)));
    expect(() => driver.use('brush', [[1, 1]])).toThrow(message);
  });
});

test('a tile for the ground under an auto layer goes over the art that would hide it', () => {
  const driver = start().use('brush', [[1, 1]]);
  driver.apply(onLevel((level) => ({ ...level, layers: level.layers.toReversed() })));
  driver.choose({ picksLayer: true }).apply(take(5));
  driver.use(
    'brush',
    [
      [1, 1],
      [2, 1],
    ],
    { coverage: () => 1 },
  );
  expect(names(driver)).toEqual(['Details', 'Cave', 'Scenery']);
  expect([cells(driver, DETAILS), cells(driver, driver.level.layers[2].id)]).toEqual([['2,1'], ['1,1']]);
});

test('choosing the row takes up a value', () => {
  expect(chooseRow(start().tile(5).editor, ROW).stamp.gids).toEqual([WALL]);
  expect(chooseRow(start().tile(WATER).editor, ROW).stamp.gids).toEqual([WATER]);
});

test('a value of several cells is painted and erased whole', () => {
  const driver = start({ group: { autoScale: 2 } }).use('brush', [
    [3, 3],
    [4, 3],
  ]);
  expect(cells(driver)).toHaveLength(8);
  expect(cells(driver.use('eraser', [[5, 2]]))).toEqual(['2,2', '2,3', '3,2', '3,3']);
});

test('shifting the row and cropping move the values, and the art follows', () => {
  const driver = start().use('brush', [[1, 1]]);
  driver.apply(onLevel((level) => shiftMap(level, { x: 2, y: 0 }, ROW)));
  expect([cells(driver), artCells(driver)]).toEqual([['3,1'], ['3,1']]);
  driver.apply(onLevel((level) => crop(level, contentArea(level))));
  expect([cells(driver), artCells(driver)]).toEqual([['0,0'], ['0,0']]);
});

test('art that lies off the grid is none of the user’s objects', () => {
  const rules = ruleFile([{ id: 1, pattern: ['1'], tiles: ['0,0'], jitter: { x: [0, 2] } }]);
  const { level } = painter(autoGame(rules)).use('brush', [[1, 1]]);
  expect(placedObjects(level)).toHaveLength(1);
  expect(ownObjects(level)).toEqual([]);
  expect(objectsUnder(level, { world: { x: 24, y: 24 }, slack: 2 }, () => true)).toEqual([]);
});

describe('the row', () => {
  const painted = () => start().use('brush', [[1, 1]]);

  test('is passed, grouped and added above as a whole', () => {
    expect(nextSlot(painted().level, DETAILS, -1)).toEqual({ id: ROW, side: 'below' });
    expect(names(painted().choose({ layerId: SOURCE }).apply(groupLayer))).toEqual(['Group', 'Details']);
    const added = painted()
      .choose({ layerId: SOURCE })
      .apply((editor) => addLayer(editor, 'objects'));
    expect(names(added)).toEqual(['Cave', 'Object layer', 'Details']);
  });

  test('does not become solid by its name', () => {
    const driver = painted()
      .tile(WATER)
      .use('brush', [[2, 2]]);
    const level = renameLayer(driver.level, ROW, 'Walls');
    expect(findLayer(level, SOURCE).layer.name).toBe('Walls values');
    expect([blocks(level, { x: 1, y: 1 }), blocks(level, { x: 2, y: 2 })]).toEqual([true, false]);
  });

  test('has a copy with values of its own, which merge back', () => {
    const driver = painted()
      .apply(duplicateLayer)
      .use('brush', [[2, 2]]);
    expect(cells(driver)).toEqual(['1,1']);
    driver.apply((editor) => mergeDown(editor).editor);
    expect([names(driver), artCells(driver)]).toEqual([
      ['Cave', 'Details'],
      ['1,1', '2,2'],
    ]);
    expect(() => mergeDown({ ...driver.editor, layerId: DETAILS })).toThrow('plain layers first');
  });

  test('leaves its values to another that draws from them when it is deleted', () => {
    const driver = painted().apply(duplicateLayer);
    const copy = driver.editor.layerId;
    driver.apply(onLevel((level) => setAuto(level, copy, 'autoSource', { type: 'int', value: SOURCE })));
    driver
      .choose({ layerId: ROW })
      .apply(deleteLayer)
      .choose({ layerId: copy })
      .use('brush', [[2, 2]]);
    expect([names(driver), artCells(driver)]).toEqual([
      ['Cave copy', 'Details'],
      ['1,1', '2,2'],
    ]);
  });

  test('turns into plain layers that look and block as they did', () => {
    const { level } = painted().apply(toPlainLayers);
    expect(autoLayersOf(level)).toEqual([]);
    expect(level.layers[0].layers[0]).toMatchObject({ locked: false, properties: [] });
    expect(blocks(level, { x: 1, y: 1 })).toBe(true);
  });

  test('of stacked tiles is painted on top, erased throughout, and takes in a layer', () => {
    const driver = painted().apply(toPlainLayers);
    const [art] = driver.level.layers[0].layers;
    driver.apply(onLevel((level) => changeLayer(level, ROW, { properties: [STACKED] })));
    driver.choose({ layerId: DETAILS }).apply((editor) => mergeDown(editor).editor);
    driver.tile(5).use('brush', [[1, 1]]);
    expect([names(driver), cells(driver, DETAILS)]).toEqual([['Cave'], ['1,1']]);
    driver.use('eraser', [[1, 1]]);
    expect([cells(driver, art.id), cells(driver, DETAILS)]).toEqual([[], []]);
  });
});
