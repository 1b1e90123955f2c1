import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { solve } from '../../src/check/solve';
import { seek } from '../../src/runtime/run';
import { momentBeforeInput } from '../../src/runtime/timeline';
import { getState } from '../../src/store/store';
import { anyThings, levelWith } from '../check/randomLevels';
import { bruteForce, levelsOf, never } from '../check/support';
import { properties } from '../support/levels';
import { PlayTest } from '../support/playTest';

vi.mock('../../src/render/tiles/seeThrough', () => ({
  isSeeThrough: () => false,
  coverageOf: () => undefined,
}));

const RUNS = Number(process.env.LAW_RUNS ?? 35);
const SEED = Number(process.env.LAW_SEED ?? 0);

const withLives = (levels) =>
  levels.map((level) => ({ ...level, properties: [...level.properties, ...properties({ lives: 3 })] }));

/** Bursts of moves that are not judged one by one, each followed by so many that are taken back. */
const bursts = fc.array(
  fc.tuple(fc.string({ unit: fc.constantFrom(...'lrudlrudlrud.t'), minLength: 3, maxLength: 12 }), fc.nat(2)),
  { minLength: 2, maxLength: 3 },
);

/** The move after which no position of the run had a win: nothing if it has one or never had, and NaN if not known. */
function lostAt(run, paths) {
  const maps = Object.fromEntries(paths.map((path) => [path, run.live.levels(path)]));
  for (let moves = run.now.inputs; moves >= 0; moves--) {
    const best = bruteForce(maps, 400, seek(run, momentBeforeInput(run.timeline, moves)).live.journey);
    if (best === undefined) return NaN;
    if (best < Infinity) return moves < run.now.inputs ? moves + 1 : undefined;
  }
  return undefined;
}

/** Few random levels have a win that could be lost. */
const takesSomeMoves = (maps) => solve(levelsOf(maps), 'a.tmx', never).moves?.length > 3;

async function agrees(worlds, seed) {
  const tally = { losses: 0, wins: 0 };
  await fc.assert(
    fc.asyncProperty(worlds.filter(takesSomeMoves), bursts, async (maps, plays) => {
      const game = await PlayTest.of(maps);
      try {
        for (const [moves, back] of plays) {
          await game.rush(moves).settle();
          for (let count = 0; count < back; count++) await game.command('takeBack');
          if (getState().play?.run.game.status !== 'playing') return;
          const expected = lostAt(game.run, Object.keys(maps));
          if (Number.isNaN(expected)) return;
          expect(game.advice.loss?.moves).toEqual(expected && [expected - 1, expected]);
          tally.losses += Number(expected !== undefined);
        }
        const hasWin = game.advice.loss !== undefined;
        await game.command('rewindToWin');
        const { hint } = (await game.command('hint')).advice;
        if (!hasWin && hint.kind !== 'move') return;
        expect(await game.followHints()).toHaveLength(hint.left);
        expect(game.run.game.status).toBe('won');
        tally.wins++;
      } finally {
        game.stop();
      }
    }),
    { seed: seed + SEED, numRuns: RUNS, unbiased: true, endOnFailure: true },
  );
  for (const count of Object.values(tally)) expect(count).toBeGreaterThan(RUNS / 10);
}

const risky = fc.constantFrom(
  [['crate'], ['target']],
  [['crate'], ['target'], ['hazard']],
  [['robot'], ['goal']],
  [['key'], ['door'], ['door'], ['goal']],
);

test('the lost moment agrees with brute force over teleports, lost lives and rewinds, and hints win', async () => {
  await agrees(fc.record({ 'a.tmx': withLives(levelWith([''], risky, 2)) }), 1);
}, 120_000);

test('and with every kind of thing, in two maps', async () => {
  const things = fc.oneof(risky, anyThings);
  const [a, b] = [levelWith(['', 'b.tmx'], things, 3), levelWith(['', 'a.tmx'], things, 3)];
  await agrees(fc.record({ 'a.tmx': withLives(a), 'b.tmx': b }), 2);
}, 120_000);
