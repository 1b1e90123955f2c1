import fc from 'fast-check';
import { expect, test } from 'vitest';
import { survey } from '../../src/check/solve';
import { solveFrom } from '../../src/check/solveFrom';
import { isSandbox } from '../../src/check/verdict';
import { recordingOfMoves, replay, startJourney, whyUnplayable } from '../../src/play';
import { anyThings, HEIGHT, levelWith, WIDTH } from './randomLevels';
import { bruteForce, levelsOf, never } from './support';

const RUNS = Number(process.env.LAW_RUNS ?? 250);
const SEED = Number(process.env.LAW_SEED ?? 0);

const plays = fc.record({
  from: fc.option(fc.record({ x: fc.nat(WIDTH - 1), y: fc.nat(HEIGHT - 1) }), { nil: undefined, freq: 2 }),
  moves: fc.string({ unit: fc.constantFrom(...'lrudlrud.t'), maxLength: 12 }),
  shortest: fc.boolean(),
});

function agrees(worlds, seed) {
  const tally = { solved: 0, unsolvable: 0 };
  fc.assert(
    fc.property(worlds, plays, (maps, { from, moves, shortest }) => {
      const levels = levelsOf(maps);
      if (whyUnplayable(levels('a'))) return;
      const journey = replay(levels, startJourney(levels, 'a', from), recordingOfMoves(moves));
      const best = bruteForce(maps, 600, journey);
      const verdict = solveFrom(survey(levels, 'a', never), journey, never, { shortest });
      if (best === undefined || isSandbox(verdict)) return;
      expect(verdict.verdict).toBe(best < Infinity ? 'solved' : 'unsolvable');
      tally[verdict.verdict]++;
      if (best === Infinity) return;
      expect(replay(levels, journey, recordingOfMoves(verdict.moves)).game.status).toBe('won');
      if (verdict.shortest) expect(verdict.moves).toHaveLength(best);
    }),
    { seed: seed + SEED, numRuns: RUNS, unbiased: true },
  );
  for (const count of Object.values(tally)) expect(count).toBeGreaterThan(RUNS / 20);
}

test('the verdict on a position agrees with brute force, wherever play began and after teleports', () => {
  agrees(levelWith(['']), 1);
});

test('and in plain crate puzzles', () => {
  agrees(levelWith([''], fc.constant([['crate'], ['target']]), 2), 2);
});

test('and with every kind of thing, in two maps', () => {
  agrees(fc.record({ a: levelWith(['', 'b'], anyThings), b: levelWith(['', 'a'], anyThings) }), 3);
});
