import { expect, test } from 'vitest';
import { solve } from '../../src/check/solve';
import { recordingOfMoves, replay, startJourney } from '../../src/play';
import { example } from '../support/examples';

/** As fast as a held key walks, with the bear bouncing meanwhile. */
const TICKS_A_STEP = 11;

test('the meadow is won at walking pace by whoever waits for the right moment, and is safe for ten seconds', () => {
  const meadow = example('meadow');
  const levels = () => meadow;
  const start = startJourney(levels, 'meadow.tmx');
  expect(replay(levels, start, [1000]).game.lives).toBe(3);
  const route = recordingOfMoves(solve(levels, 'meadow.tmx', () => false).moves, TICKS_A_STEP);
  const ends = [0, 100, 200, 300, 400].map((wait) => replay(levels, start, [wait, ...route]).game);
  expect(ends).toContainEqual(expect.objectContaining({ status: 'won', lives: 3, score: 7 }));
});

test('the robots are beaten in nine moves', () => {
  const field = example('robots');
  const { game } = replay(
    () => field,
    startJourney(() => field, 'robots.tmx'),
    recordingOfMoves('..r.dddc.'),
  );
  expect(game).toMatchObject({ status: 'won', turn: 9 });
});
