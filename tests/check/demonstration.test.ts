import { expect, test } from 'vitest';
import { demonstration } from '../../src/check/demonstration';
import { judge } from '../../src/check/judge';
import { survey } from '../../src/check/solve';
import { headline } from '../../src/check/verdict';
import { advance } from '../../src/runtime/advance';
import { thing } from '../play/driver';
import { asciiLevel } from '../support/levels';
import { runOf } from '../support/runs';
import { levelsOf, never, verdictOf } from './support';

function watched(level) {
  const recording = demonstration(levelsOf(level), 'a', verdictOf(level));
  let run = { ...runOf(level), script: { recording, next: 0, waited: 0 } };
  while (run.script) run = advance(run, 50);
  return run.game;
}

const line = (x, y, ...points) => ({
  x: x * 16 + 8,
  y: y * 16 + 8,
  shape: { kind: 'polyline', points: [[0, 0], ...points].map(([x, y]) => ({ x: x * 16, y: y * 16 })) },
});

/** The line is the object after the player and the goal. */
const patrolled = (rows, [x, y], ...points) =>
  asciiLevel(rows, {}, [line(x, y, ...points), thing('npc', x * 16, y * 16, { path: 3 })]);

test('a solution waits for a character who crosses its way', () => {
  expect(watched(patrolled(['## ##', '@   G', '## ##'], [2, 1], [0, 1])).status).toBe('won');
});

test('a solution steps aside for a character who comes down its corridor', () => {
  const level = patrolled(['###### #####', '@          G'], [10, 1], [-8, 0]);
  expect(watched(level).status).toBe('won');
});

test.each([1, 2, 3, 4, 5, 6])('a solution gets past three bears, laid out in way %i', (way) => {
  const bears = [0, 1, 2].map((index) => thing('bear', 16 * (3 + 5 * index + way), 16 * ((way + index) % 3)));
  const rows = [' '.repeat(24), `@${' '.repeat(22)}G`, ' '.repeat(24)];
  expect(watched(asciiLevel(rows, {}, bears)).status).toBe('won');
});

test('where nothing gets past, it ends unhurt at the obstacle', () => {
  const game = watched(patrolled(['@     G'], [4, 0], [1, 0]));
  expect([game.status, game.player.cell.x]).toEqual(['playing', 4]);
});

test('a route that wins in real time is solved, with the moves that the run makes', () => {
  const level = patrolled(['###### #####', '@          G'], [10, 1], [-8, 0]);
  const { verdict, moves, shortest, run } = verdictOf(level);
  expect([verdict, shortest]).toEqual(['solved', false]);
  expect(moves).toMatch(/^r+.*ud/);
  expect(run.flatMap(({ move }) => move ?? []).join('')).toBe(moves);
  expect(verdictOf(patrolled(['@     G'], [4, 0], [1, 0])).verdict).toBe('reachable');
});

test('where a character bars the shortest route for good, another is taken', () => {
  const level = patrolled(
    ['@      G', ' ###### ', ' ###### ', ' ###### ', ' ###### ', '        '],
    [4, 0],
    [1, 0],
  );
  expect(verdictOf(level)).toMatchObject({ verdict: 'solved', moves: 'dddddrrrrrrruuuuu', shortest: false });
});

test('a character who patrols can be what stops a slide', () => {
  const ice = thing('ice', 16, 16, {}, { width: 80 });
  const objects = [line(4, 1, [0, -1]), thing('npc', 64, 16, { path: 3 }), ice];
  const level = asciiLevel(['#### ##', '@      ', '###G###'], {}, objects);
  expect(verdictOf(level).verdict).toBe('solved');
  expect(watched(level).status).toBe('won');
});

test('its moves are still counted when the last run that was found wins again', () => {
  const level = patrolled(['## ##', '@   G', '## ##'], [2, 1], [0, 1]);
  const { verdict } = judge(survey(levelsOf(level), 'a', never), never, { foundRun: verdictOf(level).run });
  expect(headline(verdict)).toBe('Beatable in 4 moves (shortest)');
});
