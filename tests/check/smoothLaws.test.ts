import fc from 'fast-check';
import { expect, test } from 'vitest';
import { replay, startJourney } from '../../src/play';
import { line, objectLevel, on } from '../play/plans';
import { PATH } from '../play/randomParts';
import { anyThings } from './randomLevels';
import { levelsOf, verdictOf } from './support';

const RUNS = Number(process.env.LAW_RUNS ?? 40);
const SEED = Number(process.env.LAW_SEED ?? 0);
const [WIDTH, HEIGHT] = [9, 7];

const cell = fc.tuple(fc.nat(WIDTH - 1), fc.nat(HEIGHT - 2));

const climbing = fc.constantFrom(
  [['ladder', {}, { height: 64 }]],
  [['oneway', {}, { width: 48 }]],
  [['spring', { height: 5 }]],
  [['enemy', { stomp: true }]],
  [['portal', { to: 3 }]],
);

const smoothLevels = fc
  .record({
    walls: fc.array(cell, { minLength: 4, maxLength: 14 }),
    pits: fc.array(fc.nat(WIDTH - 1), { maxLength: 3 }),
    cells: fc.array(cell, { minLength: 24, maxLength: 24 }),
    groups: fc.array(fc.oneof(anyThings, anyThings, climbing), { minLength: 1, maxLength: 4 }),
    settings: fc.record({
      wrap: fc.constantFrom('none', 'none', 'x', 'both'),
      movement: fc.constantFrom('platformer', 'platformer', 'free'),
      jumpHeight: fc.constantFrom(3.25, 3.25, 1.5),
    }),
  })
  .map(({ walls, pits, cells, groups, settings }) => {
    const isWall = (x, y) =>
      y === HEIGHT - 1 ? !pits.includes(x) : walls.some(([a, b]) => a === x && b === y);
    const rows = Array.from({ length: HEIGHT }, (_, y) =>
      Array.from({ length: WIDTH }, (_, x) => (isWall(x, y) ? '#' : ' ')).join(''),
    );
    const things = [['player'], ['goal'], ...groups.flat()];
    const objects = things.map(([kind, values, size], index) => on(kind, ...cells[index], values, size));
    const path = { ...line('polyline', ...cells.slice(-3)), id: PATH };
    const told = things.map((thing, index) => [...cells[index], ...thing]);
    return {
      ...objectLevel(rows, settings, [...objects, path]),
      [fc.toStringMethod]: () => JSON.stringify([rows, settings, told, cells.slice(-3)]),
    };
  });

const tilt = fc.constantFrom(-1, 0, 1);
const presses = fc.tuple(
  fc.record({ kind: fc.constant('hold'), x: tilt, y: tilt, jump: fc.boolean() }),
  fc.integer({ min: 10, max: 50 }),
);
const RANDOM_PLAY = fc
  .sample(fc.array(presses, { minLength: 20, maxLength: 20 }), { seed: SEED, numRuns: 8 })
  .map((each) => each.flat());

function wins(level, run) {
  const start = startJourney(levelsOf(level), 'a');
  const { status, lives } = replay(levelsOf(level), start, run).game;
  return status === 'won' && lives === start.game.lives;
}

test('a run that is found wins, and one is found wherever random play wins', () => {
  const tally = { random: 0, searched: 0 };
  fc.assert(
    fc.property(smoothLevels, (level) => {
      const isEasy = RANDOM_PLAY.some((run) => wins(level, run));
      let polls = 0;
      const verdict = verdictOf(level, () => !isEasy && ++polls > 100);
      if (isEasy) expect(verdict.verdict).toBe('solved');
      if (verdict.run) expect(wins(level, verdict.run)).toBe(true);
      if (verdict.run) tally[isEasy ? 'random' : 'searched']++;
    }),
    { seed: SEED, numRuns: RUNS, unbiased: true, endOnFailure: true },
  );
  expect(tally.random).toBeGreaterThan(RUNS / 5);
  expect(tally.searched).toBeGreaterThan(0);
}, 600_000);
