import { expect, test } from 'vitest';
import { recordingOfMoves, replay, startJourney } from '../../../src/play';
import { objectLevel, on } from '../../play/plans';
import { deadEndOf, levelsOf, verdictOf } from '../support';

/** A room on the left, and from it a corridor along the middle row. */
const ROWS = ['      ########', '              ', '      ########'];
const level = (...things) => objectLevel(ROWS, {}, [on('player', 0, 0), ...things]);
const goal = on('goal', 13, 1);
const wanderer = (x, y) => on('npc', x, y, { wander: true });
const patrol = (x, y, cells) => {
  const points = [0, cells].map((along) => ({ x: 16 * along, y: 0 }));
  return [
    on('npc', x, y, { path: 99 }),
    on('', x + 0.5, y + 0.5, {}, { id: 99, width: 0, height: 0, shape: { kind: 'polyline', points } }),
  ];
};
const BLOCKED = { answer: 'unknown', reason: 'characters' };

test.each([
  ['a wanderer who may step into the corridor', [wanderer(5, 0)]],
  ['two wanderers', [wanderer(5, 0), wanderer(2, 2)]],
  ['a patrol across the room', patrol(2, 1, 3)],
])('nobody gets stuck for %s', (_, things) => {
  expect(deadEndOf(level(goal, ...things))).toEqual({ answer: 'none' });
});

test.each([
  ['a wanderer who cannot leave a corridor', [wanderer(11, 1)]],
  ['a patrol in a corridor', patrol(8, 1, 3)],
])('nothing is promised beside %s', (_, things) => {
  expect(deadEndOf(level(on('goal', 0, 2), ...things))).toEqual(BLOCKED);
});

test('the way into a dead end is timed past a wanderer, also in a level with portals', () => {
  const maps = {
    a: level(wanderer(4, 1), on('key', 0, 2), on('portal', 13, 1, { map: 'b' })),
    b: objectLevel(['     '], {}, [on('player', 0, 0), on('door', 2, 0), on('goal', 4, 0)]),
  };
  const { moves, run } = deadEndOf(maps);
  expect(moves).toHaveLength(14);
  const end = replay(levelsOf(maps), startJourney(levelsOf(maps), 'a'), run);
  expect(end).toMatchObject({ path: 'b', game: { status: 'playing', keys: [] } });
});

test('a wanderer stands in the way of a proof only where it could stand in the way of something else', () => {
  const locked = [on('door', 9, 1), on('door', 10, 1), on('key', 0, 2), goal, wanderer(2, 1)];
  const ice = (x) => on('ice', x, 1);
  expect(verdictOf(level(...locked, ice(7))).verdict).toBe('unsolvable');
  expect(verdictOf(level(...locked, ice(6))).verdict).toBe('unknown');
  // Only the wanderer can keep a portal from working, so that the player gets across it.
  const portal = (toX) => on('portal', 8, 1, { toX, toY: 0 });
  expect(verdictOf(level(goal, wanderer(1, 1), portal(2))).verdict).not.toBe('unsolvable');
  expect(verdictOf(level(goal, wanderer(1, 1), portal(5))).verdict).toBe('unsolvable');
});

test('a wanderer may hold up a crate that answers a bump', () => {
  const bell = on('crate', 1, 0, { onBump: 'set rung' });
  const things = [on('player', 0, 0), bell, on('target', 2, 0), on('goal', 0, 1, { when: 'rung' })];
  const corridor = (...more) => objectLevel(['        ', ' #######'], {}, [...things, ...more]);
  const helped = corridor(wanderer(5, 0));
  let journey = startJourney(levelsOf(helped), 'a');
  const play = (inputs) => (journey = replay(levelsOf(helped), journey, inputs));
  play(recordingOfMoves('r', 0));
  while (journey.game.npcs[0].cell.x > 3) play([1]);
  expect(play(recordingOfMoves('rld', 0)).game.status).toBe('won');
  expect(verdictOf(helped).verdict).not.toBe('unsolvable');
  expect(verdictOf(corridor()).verdict).toBe('unsolvable');
});

test('nothing is promised once a crate can come where a wanderer goes', () => {
  const things = [on('goal', 0, 1), wanderer(5, 2)];
  expect(deadEndOf(level(...things, on('crate', 1, 0)))).toEqual(BLOCKED);
  expect(deadEndOf(level(...things, on('crate', 0, 2)))).toEqual({ answer: 'none' });
});

test('a bear makes no dead end and hides none', () => {
  const field = (...things) =>
    objectLevel(Array(8).fill(' '.repeat(12)), {}, [on('player', 0, 0), on('bear', 8, 5), ...things]);
  expect(deadEndOf(field(on('goal', 3, 0)))).toEqual({ answer: 'none' });
  expect(deadEndOf(field(on('target', 2, 0), on('crate', 1, 0))).moves).toBe('drrul');
});
