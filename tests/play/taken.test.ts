import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isTaken, NOTHING_TAKEN, takenKeys, withTaken } from '../../src/play/taken';

const keysUpTo = (count) => Array.from({ length: count }, (_, at) => `key ${at}`);

test('every state holds what was taken up to it, whatever was taken later', () => {
  const property = fc.property(
    fc.array(fc.integer({ min: 1, max: 9 }), { size: 'large', maxLength: 60 }),
    (counts) => {
      const keys = keysUpTo(counts.reduce((sum, count) => sum + count, 1));
      const states = [NOTHING_TAKEN];
      for (const count of counts) {
        const last = states.at(-1);
        states.push(withTaken(last, keys.slice(last.size, last.size + count)));
      }
      expect(states.at(-1).size).toBe(keys.length - 1);
      for (const state of states) {
        expect(takenKeys(state).join()).toBe(keys.slice(0, state.size).join());
        expect(keys.filter((key) => isTaken(state, key)).join()).toBe(keys.slice(0, state.size).join());
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 20 });
});

test('taking 4,000 things one by one copies each only a few times', () => {
  let [taken, copied] = [NOTHING_TAKEN, 0];
  for (const key of keysUpTo(4000)) {
    taken = withTaken(taken, [key]);
    copied += taken.parts.at(-1).size;
  }
  expect(copied).toBeLessThan(20 * 4000);
});
