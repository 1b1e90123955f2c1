import fc from 'fast-check';
import { expect, test } from 'vitest';
import { recordingOfMoves, replay, startJourney, stepJourney, stridesOf } from '../../../src/play';
import { objectLevel, on } from '../../play/plans';
import { anyThings, levelWith } from '../randomLevels';
import { bruteForce, deadEndOf, levelsOf, journeyName } from '../support';

const RUNS = Number(process.env.LAW_RUNS ?? 100);
const SEED = Number(process.env.LAW_SEED ?? 0);

/** The fewest moves into a dead end, from the graph of every move in every position. Nothing if that is too large. */
function nearestDeadEnd(maps, mostPositions) {
  const levels = levelsOf(maps);
  const start = startJourney(levels, 'a');
  const nodes = new Map([[journeyName(start), { journey: start, length: 0, sources: [] }]]);
  const winning = new Set();
  for (const node of nodes.values()) {
    if (nodes.size > mostPositions) return undefined;
    for (const move of [...stridesOf(levels(node.journey.path)), '.']) {
      const journey = stepJourney(levels, node.journey, { kind: 'move', move });
      if (journey.game.lives < node.journey.game.lives) continue;
      if (journey.game.status === 'won') {
        winning.add(node);
        continue;
      }
      const name = journeyName(journey);
      if (!nodes.has(name)) nodes.set(name, { journey, length: node.length + 1, sources: [] });
      nodes.get(name).sources.push(node);
    }
  }
  for (const node of winning) for (const source of node.sources) winning.add(source);
  return [...nodes.values()].find((node) => !winning.has(node))?.length ?? Infinity;
}

function agrees(worlds, seed, mostPositions = 800) {
  const tally = { found: 0, none: 0 };
  fc.assert(
    fc.property(worlds, (maps) => {
      const best = nearestDeadEnd(maps, mostPositions);
      if (best === undefined) return;
      const deadEnd = deadEndOf(maps);
      if (deadEnd.reason === 'sandbox') return void expect(best).toBe(0);
      expect(deadEnd.answer).toBe(best < Infinity ? 'found' : 'none');
      if (best > 0) tally[deadEnd.answer]++;
      if (best === Infinity) return;
      expect(deadEnd.moves).toHaveLength(best);
      const start = startJourney(levelsOf(maps), 'a');
      const stuck = replay(levelsOf(maps), start, recordingOfMoves(deadEnd.moves));
      expect(stuck.game).toMatchObject({ status: 'playing', lives: start.game.lives });
      expect(bruteForce(maps, Infinity, stuck)).toBe(Infinity);
    }),
    { seed: seed + SEED, numRuns: RUNS, unbiased: true },
  );
  for (const count of Object.values(tally)) expect(count).toBeGreaterThan(0);
}

/** What makes the order of taking things matter. */
const lootAndLocks = fc.constantFrom(
  [['goal'], ['pickup']],
  [['pickup'], ['pickup']],
  [['key'], ['door']],
  [['key'], ['door'], ['door']],
  [['key', { color: 'red' }], ['door', { color: 'red' }], ['pickup']],
  [['key', { color: 'blue' }], ['door', { color: 'blue' }], ['hazard']],
  [['hazard'], ['hazard'], ['hazard']],
  [['conveyor', { direction: 'left' }]],
  [['crumble']],
  [['crate']],
);

test.each([
  ['the plain things', undefined, 4],
  ['all parts', anyThings, 5],
  ['loot and locks', lootAndLocks, 5],
])(
  'dead ends agree with brute force on levels of %s, in one map and in two',
  (_, things, most) => {
    agrees(levelWith([''], things, most), 11);
    agrees(fc.record({ a: levelWith(['', 'b'], things, 3), b: levelWith(['', 'a'], things, 3) }), 12);
  },
  600_000,
);

test('dead ends agree with brute force where keys lie behind doors', () => {
  const anyIn = (...kinds) => fc.array(fc.constantFrom(...kinds), { minLength: 3, maxLength: 3 });
  const worlds = fc
    .tuple(anyIn('key', 'key', 'key', 'pickup', ''), anyIn('key', 'crumble', '', ''), fc.nat(2), fc.boolean())
    .map(([behind, before, last, areJoined]) =>
      objectLevel(['     ', ' # # ', areJoined ? '   # ' : ' # # ', ' # # '], {}, [
        on('player', 0, 0),
        on('goal', 2 * last, 3),
        ...behind.flatMap((kind, at) => [on('door', 2 * at, 1), ...(kind ? [on(kind, 2 * at, 2)] : [])]),
        ...before.flatMap((kind, at) => (kind ? [on(kind, at + 1, 0)] : [])),
      ]),
    );
  agrees(worlds, 13);
}, 600_000);
