import { expect, test } from 'vitest';
import { parseRun, runText } from '../../src/check/runText';
import { replay, startJourney } from '../../src/play';
import { openRows, thing } from '../play/driver';
import { example } from '../support/examples';
import { asciiLevel } from '../support/levels';
import { levelsOf, verdictOf } from './support';

const paddle = (x = 130, y = 208, width = 48) => thing('paddle', x, y, {}, { width, height: 8 });
const bear = (x = 150, y = 120, values = {}) => thing('bear', x, y, values);
const court = (top, objects = [paddle(), bear()], settings = {}) =>
  asciiLevel([...top.map((row) => row.padEnd(20)), ...openRows(20, 14 - top.length)], settings, objects);
const ROWS = ['', '  P P P P P P P P', '', '   P P P P P P P'];

/** The run that was found, as it would be stored, and the game at its end. */
function played(level) {
  const { run, ...verdict } = verdictOf(level);
  expect(verdict).toMatchObject({ verdict: 'solved', isFound: true });
  const levels = levelsOf(level);
  const { game } = replay(levels, startJourney(levels, 'a'), parseRun(runText(run)));
  return { game, kinds: new Set(run.flatMap(({ kind }) => kind ?? [])), run };
}

test('the example is won with the keys alone, and no life is lost', () => {
  const { game, kinds } = played(example('mushroom-bear'));
  expect([game.status, game.lives, [...kinds]]).toEqual(['won', 5, ['steer']]);
});

test.each([
  ['two bears', court(ROWS, [paddle(), bear(), bear(40, 70)])],
  ['three bears', court(ROWS, [paddle(), bear(), bear(40, 70), bear(250, 170, { speed: 1.5 })])],
  ['two paddles', court(ROWS, [paddle(20), paddle(200, 160), bear()])],
  ['a fast bear', court(ROWS, [paddle(), bear(150, 120, { speed: 25 })])],
  ['a narrow paddle', court(ROWS, [paddle(130, 208, 10), bear()])],
  ['wrapping sideways', court(ROWS, undefined, { wrap: 'x' })],
  ['wrapping both ways', court(ROWS, undefined, { wrap: 'both' })],
  ['walls', court([...ROWS, '', '   ####     ####'])],
  ['prizes in pockets', court(['P  #     P     #  P', '   #  #######  #', '   #           #'])],
  ['isometric cells', { ...court(ROWS), orientation: 'isometric', tileWidth: 32 }],
  ['no paddle', court(['', '     PP'], [bear()])],
])('a game with %s is won without losing a life', (_, level) => {
  const { game } = played(level);
  expect([game.status, game.lives]).toEqual(['won', startJourney(levelsOf(level), 'a').game.lives]);
});

test('beside a walker, whose the keys are, the pointer moves the paddle a little at a time', () => {
  const { game, kinds, run } = played(court([...ROWS, '', '@   *   #    G']));
  expect([game.status, game.lives, [...kinds].sort()]).toEqual(['won', 5, ['aim', 'move']]);
  const aims = [154, ...run.flatMap(({ x }) => x ?? [])];
  expect(Math.max(...aims.slice(1).map((x, index) => Math.abs(x - aims[index])))).toBeLessThan(35);
});

test('a walker with a long way to go is kept alive by the paddle', () => {
  const maze = ['@', '#'.repeat(19), '', ` ${'#'.repeat(19)}`, '', '#'.repeat(19), 'G'];
  expect(played(court(maze, [paddle(), bear(150, 150)], { lives: 1 })).game.status).toBe('won');
});

test('without a paddle, a walker keeps out of the way until the bear has hit the prizes', () => {
  const level = court(['P        P', '', '    P', '', '', '@       *      G'], [bear(153, 120)]);
  expect(played(level).game).toMatchObject({ status: 'won', lives: 1 });
});

test('a life is spent on a bear that starts under a wall, below the paddle', () => {
  const level = court([...ROWS, ...Array(8).fill(''), '#'.repeat(20)], [paddle(130, 160), bear(150, 208)]);
  const { game } = played(level);
  expect([game.status, game.lives]).toEqual(['won', 4]);
});

test('a prize that is walled in is where it stopped', () => {
  const verdict = verdictOf(court(['P#', '##      P']));
  expect(verdict).toMatchObject({ verdict: 'unknown', reason: 'real time' });
  expect(verdict.progress.gap).toMatchObject({ to: { x: 0, y: 0 }, text: '1 prize that no bear ever hit' });
});

test('the mark begins at the nearest cell that a bear came to', () => {
  const { gap } = verdictOf(court(['        #P#', '        ###', '        ###', '        ###'])).progress;
  expect([Math.abs(gap.from.x - 9), gap.from.y]).toEqual([2, 0]);
});

test('when time runs out it still says how far it came', () => {
  expect(verdictOf(example('mushroom-bear'), () => true)).toMatchObject({
    reason: 'time',
    progress: { gap: { path: 'a' } },
  });
});
