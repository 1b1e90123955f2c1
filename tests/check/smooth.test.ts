import { describe, expect, test } from 'vitest';
import { replay, startJourney } from '../../src/play';
import { generatedPlatformer } from '../bench/platformerMaps';
import { paintedLevel } from '../play/smooth/driver';
import { overGap, sideOn, smoothLevel, WINNABLE } from './smoothLevels';
import { levelsOf, verdictOf } from './support';

/** A `shouldStop` that counts work. One poll is about a hundred ticks. */
function within(polls) {
  let left = polls;
  return () => left-- <= 0;
}

function expectWin(maps, shouldStop) {
  const verdict = verdictOf(maps, shouldStop);
  expect(verdict).toMatchObject({ verdict: 'solved', isFound: true });
  const start = startJourney(levelsOf(maps), 'a');
  const { game } = replay(levelsOf(maps), start, verdict.run);
  expect(game).toMatchObject({ status: 'won', lives: start.game.lives });
}

describe('a win is found', { timeout: 60_000 }, () => {
  test.each(Object.entries(WINNABLE))('with %s', (_, maps) => expectWin(maps, within(1000)));

  test('up and down slopes, with no jumping', () => {
    const rows = ['              ', '              ', '     ab#&     ', '@  /#####BA  G', '##############'];
    expectWin(paintedLevel('platformer', rows, { jumpHeight: 0 }), within(50));
  });

  test('with a crate that must be fetched from far behind, as a step', () => {
    const wall = Array(3).fill('###'.padStart(30));
    const rows = ['G'.padStart(30), ...wall, '   $      @                ###', '#'.repeat(30)];
    expectWin(sideOn(rows), within(5000));
  });

  test.each([1, 2, 4])('in generated platformer %i, with little work', (seed) =>
    expectWin(generatedPlatformer(seed), within(250)),
  );
});

const tall = (row, times) => Array(times).fill(row);

describe('with no win it says what stopped it', { timeout: 60_000 }, () => {
  test.each([
    ['a gap of 8 cells; a jump clears 7', [3, 4], [12, 4], overGap(8)],
    [
      'a wall 5 cells high; a jump rises 3',
      [3, 9],
      [4, 4],
      sideOn(['     G', ...tall('    ##', 4), '@   ##', '######']),
    ],
    ['a climb of 6 cells; a jump rises 3', [1, 10], [1, 4], sideOn([' * ', ...tall('   ', 5), '@ G', '###'])],
    ['a gap of 11 cells; a jump clears 7', [3, 4], [15, 4], sideOn(['* @            G', '####           #'])],
    ['3 cells of hazards', [1, 0], [5, 0], smoothLevel('free', ['@ !!! G'])],
    ['a closed gate', [1, 0], [2, 0], smoothLevel('free', ['@ | G'])],
  ])('%s', (text, [x, y], [toX, toY], level) => {
    const { verdict, reason, progress } = verdictOf(level);
    expect([verdict, reason]).toEqual(['unknown', 'real time']);
    expect(progress.gap).toEqual({ path: 'a', from: { x, y }, to: { x: toX, y: toY }, text });
    expect(progress.reached.get('a')).toContainEqual({ x, y });
    expect(progress.reached.get('a')).not.toContainEqual({ x: toX, y: toY });
  });

  test('and how far it came when time runs out', () => {
    const { reason, progress } = verdictOf(overGap(12), within(20));
    expect(reason).toBe('time');
    expect(progress.reached.get('a')).toContainEqual({ x: 3, y: 4 });
  });
});
