import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isSandbox } from '../../src/check/verdict';
import { anyThings, levelWith } from './randomLevels';
import { after, bruteForce, verdictOf } from './support';

const RUNS = Number(process.env.LAW_RUNS ?? 400);
const SEED = Number(process.env.LAW_SEED ?? 0);

function agrees(worlds, seed, mostPositions) {
  const tally = { solved: 0, unsolvable: 0, shortest: 0 };
  fc.assert(
    fc.property(worlds, (maps) => {
      const best = bruteForce(maps, mostPositions);
      if (best === undefined) return;
      const verdict = verdictOf(maps);
      if (isSandbox(verdict)) return void expect(best).toBe(Infinity);
      expect(verdict.verdict).toBe(best < Infinity ? 'solved' : 'unsolvable');
      tally[verdict.verdict]++;
      if (best === Infinity) return;
      expect(after(maps, verdict.moves).status).toBe('won');
      if (verdict.shortest) expect(verdict.moves).toHaveLength(best);
      tally.shortest += Number(verdict.shortest);
    }),
    { seed: seed + SEED, numRuns: RUNS, unbiased: true },
  );
  for (const count of Object.values(tally)) expect(count).toBeGreaterThan(RUNS / 10);
}

test('verdicts and shortest wins agree with brute force on levels that mix everything', () => {
  agrees(levelWith(['']), 5);
});

test('and on pairs of maps that portals join', () => {
  agrees(fc.record({ a: levelWith(['', 'b']), b: levelWith(['', 'a']) }), 6);
});

test('and with switches, plates, slides, paths, enemies, conditions and actions', () => {
  agrees(levelWith([''], anyThings, 6), 7, 600);
});

test('and with those in two maps', () => {
  agrees(fc.record({ a: levelWith(['', 'b'], anyThings), b: levelWith(['', 'a'], anyThings) }), 8, 600);
});
