import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TOOLS } from '../../src/edit/tools';
import { THING_KINDS } from '../../src/level/things';
import { Driver } from '../support/driver';
import { asciiLevel } from '../support/levels';

const open = (wrap = 'none') => new Driver(asciiLevel(['@  #  ', '  R#  ', '     G'], { wrap })).tile(3);

test('one stroke is one step', () => {
  const driver = open();
  const before = driver.level;
  driver.use('brush', [
    [0, 0],
    [1, 0],
    [2, 0],
    [2, 2],
  ]);
  expect(driver.desk.history.past).toHaveLength(1);
  expect(driver.undo().level).toBe(before);
});

test('Escape takes a stroke back, and the rest of the drag does nothing', () => {
  const driver = open();
  const before = driver.level;
  driver.down('brush', [0, 0]).move([2, 0]).escape().move([2, 2]).up();
  expect(driver.level).toBe(before);
  expect(driver.desk.history.past).toEqual([]);
});

test('selecting keeps what can be redone, and an edit drops it', () => {
  const driver = open()
    .use('brush', [[1, 0]])
    .undo()
    .use('select', [[0, 0]]);
  expect(driver.desk.history.future).toHaveLength(1);
  expect(driver.use('brush', [[2, 0]]).desk.history.future).toEqual([]);
});

test('any run of edits undoes and redoes exactly', () => {
  const cell = fc.tuple(fc.integer({ min: -8, max: 14 }), fc.integer({ min: -4, max: 7 }));
  const action = fc.record({
    tool: fc.constantFrom(...Object.keys(TOOLS)),
    path: fc.array(cell, { minLength: 1, maxLength: 4 }),
    gid: fc.integer({ min: 1, max: 4 }),
    thingKind: fc.constantFrom(...THING_KINDS),
    keys: fc.record({ shift: fc.boolean(), alt: fc.boolean() }),
  });
  const property = fc.property(
    fc.constantFrom('none', 'x', 'y', 'both'),
    fc.array(action, { maxLength: 25 }),
    (wrap, actions) => {
      const driver = open(wrap);
      // Copies, so that an edit that wrote into an older level would show.
      const states = [structuredClone(driver.level)];
      for (const { tool, path, gid, thingKind, keys } of actions) {
        const before = driver.level;
        driver.tile(gid).choose({ thingKind }).use(tool, path, keys);
        if (driver.level !== before) states.push(structuredClone(driver.level));
      }
      for (const state of states.toReversed().slice(1)) expect(driver.undo().level).toEqual(state);
      expect(driver.desk.history.past).toEqual([]);
      for (const state of states.slice(1)) expect(driver.redo().level).toEqual(state);
    },
  );
  fc.assert(property, { seed: 3, numRuns: 40 });
});
