import { strFromU8 } from 'fflate';
import { expect, test } from 'vitest';
import { FLIP_X } from '../../src/level/cells/gid';
import { autoLayersOf } from '../../src/level/rules/autoLayer';
import { withRuleSet } from '../../src/level/rules/ruleSet';
import { artOf, autoGame, painter, ruleFile } from './support';

const TOP = { pattern: ['? . ?', '? 1 ?', '? ? ?'], tiles: ['1,0'] };
const FILL = { pattern: ['1'], tiles: ['0,0'] };
const painted = (rules, cells, settings) => painter(autoGame(ruleFile(rules), settings)).use('brush', cells);

test('art is drawn under the brush, and goes with the stroke in one undo step', () => {
  const driver = painter(autoGame(ruleFile([TOP, FILL])))
    .down('brush', [2, 2])
    .move([2, 3]);
  const art = ['Art 1.1: 1 at 2,3', 'Art 1.1: 2 at 2,2'];
  expect(artOf(driver.level)).toEqual(art);
  expect(artOf(driver.up().level)).toEqual(art);
  expect(artOf(driver.undo().level)).toEqual([]);
});

test('a rule that does not stop lies over the next', () => {
  expect(artOf(painted([{ ...TOP, stops: false }, FILL], [[2, 2]]).level)).toEqual([
    'Art 1.1: 1 at 2,2',
    'Art 1.2: 2 at 2,2',
  ]);
});

test('past the edge lies nothing, the stated value, or the other side of a map that wraps', () => {
  const tops = (rule, wrap) => artOf(painted([rule], [[0, 0]], { wrap }).level).length;
  expect([
    tops(TOP, 'none'),
    tops({ ...TOP, outside: 0 }, 'none'),
    tops({ ...TOP, outside: 1 }, 'y'),
  ]).toEqual([0, 1, 1]);
  expect(
    artOf(
      painted(
        [TOP],
        [
          [0, 0],
          [0, -1],
        ],
        { wrap: 'y' },
      ).level,
    ),
  ).toEqual(['Art 1.1: 2 at 0,7']);
});

test('a mirrored rule mirrors its stamp, also across the seam', () => {
  const side = { pattern: ['? ? ?', '. 1 ?', '? ? ?'], tiles: ['0,0@-1,0'], mirror: 'x', stops: false };
  expect(artOf(painted([side], [[7, 1]], { wrap: 'x' }).level)).toEqual([
    'Art 1.1: 1 at 6,1',
    `Art 1.1: ${FLIP_X + 1} at 0,1`,
  ]);
});

test('alpha and a fixed offset are a layer’s, and tiles off the grid are objects', () => {
  const rules = [
    { ...FILL, tiles: ['2,0@0.5,0'], stops: false },
    { ...FILL, alpha: 0.5, offset: [0, -3] },
  ];
  expect(artOf(painted(rules, [[1, 1]]).level)).toEqual([
    'Art 1.1 alpha 0.5 offset 0,-3: 1 at 1,1',
    'Art 2.1: 3 at 24,32 px',
  ]);
});

test('a change of the rules redraws the art and writes their file, as one step', () => {
  const driver = painted([TOP, FILL], [[2, 2]]);
  const { path, ruleSet } = autoLayersOf(driver.level)[0].rules;
  const groups = [{ ...ruleSet.groups[0], rules: ruleSet.groups[0].rules.slice(1) }];
  driver.apply((editor) => ({ ...editor, level: withRuleSet(editor.level, path, { ...ruleSet, groups }) }));
  expect(artOf(driver.level)).toEqual(['Art 1.1: 1 at 2,2']);
  expect(strFromU8(driver.workspace.project.changes.get(path))).toContain(
    '{ "id": 2, "pattern": ["1"], "tiles": ["0,0"] }',
  );
  expect([artOf(driver.undo().level), driver.workspace.project.changes.size]).toEqual([
    ['Art 1.1: 2 at 2,2'],
    0,
  ]);
});
