import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawnAfresh } from '../../src/edit/autoLayers/redraw';
import { cancel, drag, drawOn, lift, press, release, startChange } from '../../src/edit/desk';
import { Refusal } from '../../src/edit/refusal';
import { TOOLS } from '../../src/edit/tools';
import { sameCells } from '../../src/level/cells/gridDraft';
import { ORIGIN } from '../../src/level/geometry/plane';
import { autoLayersOf } from '../../src/level/rules/autoLayer';
import { naiveStacks, stacksOf } from './oracle';
import { autoGame, painter, ruleFile, WALL, WATER } from './support';

const rarely = (value) => fc.oneof({ arbitrary: fc.constant(undefined), weight: 6 }, value);
const rule = fc.record({
  pattern: fc.constantFrom(['1'], ['.'], ['*'], ['? . ?', '? 1 ?', '? ? ?'], ['? ? ?', '!1 1 1', '? ? ?']),
  tiles: fc.constantFrom(['0,0'], ['1,0'], ['2,0 3,1@-1,1'], ['4,0', '5,0']),
  stops: fc.boolean(),
  outside: rarely(fc.nat(1)),
  mirror: rarely(fc.constant('x')),
  chance: rarely(fc.constant(0.4)),
  noise: rarely(fc.constant({ seed: 3 })),
  every: rarely(fc.constant([3, 1])),
});

test('whole chunks of one value get what trying every rule in every cell gives', () => {
  const corner = fc.tuple(fc.constantFrom(0, 31, 64, 129), fc.constantFrom(0, 30, 97));
  fc.assert(
    fc.property(fc.array(rule, { minLength: 1, maxLength: 3 }), corner, (rules, from) => {
      const driver = painter(autoGame(ruleFile(rules), { width: 130, height: 98 })).choose({ filled: true });
      driver.down('fill', [0, 0]).up();
      expect(stacksOf(driver.level).join()).toBe(naiveStacks(driver.level).join());
      driver.choose({ shape: 'rectangle' }).tile(WATER).down('shape', from).move([129, 0]).up();
      expect(stacksOf(driver.level).join()).toBe(naiveStacks(driver.level).join());
    }),
    { seed: 1, numRuns: 14, unbiased: true },
  );
}, 60_000);

const at = (x, y) => ({ cell: { x, y }, world: ORIGIN, layerShift: ORIGIN, slack: 0 });
const RANDOM = [{ pattern: ['1'], tiles: ['0,0', '1,0'] }];
const deskOf = (rules, side) =>
  painter(autoGame(ruleFile(rules), { width: side, height: side })).choose({
    shape: 'rectangle',
    filled: true,
  }).desk;
const filled = (rules, side) => lift(press(deskOf(rules, side), TOOLS.fill, at(0, 0)));

function stepsToEnd(start) {
  let [desk, steps] = [start, 0];
  for (; desk.active?.drawing; steps++) desk = drawOn(desk, 1);
  return { desk, steps };
}

function expectFresh(level) {
  const [[{ art }], [{ art: fresh }]] = [level, drawnAfresh(level)].map(autoLayersOf);
  expect(art.map(({ cells }, depth) => sameCells(cells, fresh[depth].cells))).toEqual([true]);
}

test('a large fill waits for its art, and is then one edit, or none if it is called off', () => {
  const waiting = filled(RANDOM, 512);
  expect(waiting.edits).toEqual([]);
  expect(cancel(waiting).editor.level).toBe(waiting.settled);
  const { desk, steps } = stepsToEnd(waiting);
  expect(steps).toBeGreaterThan(50);
  expect(desk.edits.map(({ label }) => label)).toEqual(['Fill']);
  expectFresh(desk.settled);
  expect(release(waiting).settled).toBe(desk.settled);
});

test('a choice made meanwhile is kept, and does not start the art again', () => {
  const waiting = filled(RANDOM, 512);
  const chosen = startChange(waiting, '', (editor) => ({ ...editor, shape: 'line' }));
  expect(chosen.active.drawing).toBe(waiting.active.drawing);
  const { editor, edits } = stepsToEnd(chosen).desk;
  expect([editor.shape, edits.length, editor.stamp.gids[0]]).toEqual(['line', 1, WALL]);
});

test('a rectangle that is dragged faster than its art is drawn ends with the right art', () => {
  let desk = press(deskOf(RANDOM, 512), TOOLS.shape, at(0, 0));
  for (const side of [20, 500, 400]) desk = drawOn(drag(desk, at(side, side)), 10);
  expect(desk.active.drawing).toBeDefined();
  expectFresh(desk.editor.level);
  expectFresh(stepsToEnd(lift(desk)).desk.settled);
});

test('chunks in the midst of a value cost next to nothing', () => {
  const { steps } = stepsToEnd(filled([{ pattern: ['1'], tiles: ['0,0'] }], 2048));
  expect(steps).toBeLessThan(64 ** 2 / 8);
});

test('rules that stack more layers than a map may have are refused at once', () => {
  const stacking = Array.from({ length: 9 }, () => ({ pattern: ['1'], tiles: ['0,0'], stops: false }));
  const fill = () => drawOn(filled(stacking, 4096), 600);
  expect(fill).toThrow(Refusal);
  expect(fill).toThrow('has room for 8 tile layers');
});

test('rules that place more objects than a map may have are refused before the rest is drawn', () => {
  const waiting = filled([{ pattern: ['1'], tiles: ['0,0'], jitter: { x: [-2, 2] } }], 4096);
  expect(() => release(waiting)).toThrow('a map holds at most 200,000');
  expect(waiting.active.drawing.share).toBeLessThan(0.02);
}, 60_000);
