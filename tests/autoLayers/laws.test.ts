import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawnAfresh } from '../../src/edit/autoLayers/redraw';
import { readRuleSet } from '../../src/formats/ruleSet/read';
import { writeRuleSet } from '../../src/formats/ruleSet/write';
import { placedLayers, placedObjects } from '../../src/level/layerTree';
import { artOf, autoGame, painter, ruleFile, SOURCE, WALL, WATER } from './support';

const RUNS = Number(process.env.LAW_RUNS ?? 150);
const SEED = Number(process.env.LAW_SEED ?? 0);

const word = fc.oneof(
  { arbitrary: fc.constant('?'), weight: 5 },
  fc.constantFrom('1', '2', '.', '*', '!1', 'all', '!all'),
);
const pattern = fc.constantFrom(1, 3, 3, 5).chain((side) => {
  const row = fc.array(word, { minLength: side, maxLength: side }).map((words) => words.join(' '));
  return fc.array(row, { minLength: side, maxLength: side });
});
const tiles = fc.constantFrom('0,0', '1,0h', '2,1', '3,0 3,1@0,1', '4,0@-2,0 5,0@1,-1', '6,0@0.5,0', '');
const rarely = (value) => fc.oneof({ arbitrary: fc.constant(undefined), weight: 4 }, value);
const rule = fc.record({
  pattern,
  tiles: fc.array(tiles, { minLength: 1, maxLength: 3 }),
  stops: fc.boolean(),
  outside: rarely(fc.nat(2)),
  mirror: rarely(fc.constantFrom('x', 'y', 'xy')),
  chance: rarely(fc.constant(0.4)),
  noise: rarely(fc.constant({ seed: 3 })),
  every: rarely(fc.constant([2, 3])),
  checker: rarely(fc.constantFrom('x', 'y')),
  offset: rarely(fc.constant([2, -3])),
  jitter: rarely(fc.constant({ x: [-3, 3] })),
  alpha: rarely(fc.constant(0.5)),
});
const rules = fc
  .tuple(fc.array(rule, { minLength: 1, maxLength: 6 }), fc.boolean())
  .map(([all, hangs]) => ruleFile(all, { valueGroups: { all: [1, 2] }, opaque: '2,1', hangs }));
const settings = fc.record({
  width: fc.constantFrom(3, 9, 35),
  height: fc.constantFrom(2, 7, 34),
  wrap: fc.constantFrom('none', 'x', 'both'),
  infinite: fc.constantFrom(false, false, false, true),
  side: fc.constantFrom(16, 16, 32),
  group: fc.record({
    autoMirrorMode: fc.constantFrom('', 'alike', 'once'),
    autoScale: fc.constantFrom(1, 1, 1, 2),
    autoExceptUnder: fc.constantFrom(0, 3),
  }),
});
const cell = fc.tuple(fc.integer({ min: -2, max: 36 }), fc.integer({ min: -2, max: 36 }));
const step = fc.record({
  tool: fc.constantFrom('brush', 'brush', 'eraser', 'shape', 'undo', 'redo', 'escape'),
  gid: fc.constantFrom(WALL, WALL, WATER, 9),
  layerId: fc.constantFrom(SOURCE, SOURCE, SOURCE, 3),
  cells: fc.array(cell, { minLength: 1, maxLength: 3 }),
});

const areUnique = (items) => new Set(items.map(({ id }) => id)).size === items.length;

test('after any edits and undos, and during each stroke, the art is what the rules draw afresh', () => {
  let tileCount = 0;
  fc.assert(
    fc.property(rules, settings, fc.array(step, { minLength: 2, maxLength: 8 }), (text, map, steps) => {
      const driver = painter(autoGame(text, map));
      driver.apply((editor) => ({ ...editor, level: drawnAfresh(editor.level) }));
      const first = driver.history.past.length;
      function holds() {
        const { level } = driver;
        expect(artOf(level)).toEqual(artOf(drawnAfresh(level)));
        expect(drawnAfresh(level)).toBe(level);
        expect(areUnique(placedLayers(level).map(({ layer }) => layer))).toBe(true);
        expect(areUnique(placedObjects(level).map(({ object }) => object))).toBe(true);
      }
      for (const { tool, gid, layerId, cells } of steps) {
        if (tool === 'redo' || (tool === 'undo' && driver.history.past.length > first)) driver[tool]();
        else if (tool !== 'undo') {
          driver
            .choose({ layerId })
            .tile(gid)
            .down(tool === 'escape' ? 'brush' : tool, cells[0]);
          for (const each of cells) driver.move(each);
          holds();
          driver[tool === 'escape' ? 'escape' : 'up']();
        }
        holds();
      }
      tileCount += artOf(driver.level).length;
    }),
    { seed: 1 + SEED, numRuns: RUNS, unbiased: true },
  );
  expect(tileCount).toBeGreaterThan(20 * RUNS);
});

test('a rule set that is written reads back the same', () => {
  fc.assert(
    fc.property(rules, (text) => {
      const ruleSet = readRuleSet('rules/a.rules.json', new TextEncoder().encode(text));
      expect(readRuleSet('b.rules.json', writeRuleSet(ruleSet, 'b.rules.json'))).toEqual(ruleSet);
    }),
    { seed: 2 + SEED, numRuns: RUNS },
  );
});
