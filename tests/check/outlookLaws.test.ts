import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Budget } from '../../src/check/budget';
import { Explorer } from '../../src/check/explorer';
import { Estimates } from '../../src/check/shortcuts/estimate';
import { Outlook } from '../../src/check/shortcuts/outlook';
import { isLostWithoutSpareCrates } from '../../src/check/shortcuts/spareCrates';
import { survey } from '../../src/check/solve';
import { startJourney, stepJourney } from '../../src/play';
import { objectLevel, on } from '../play/plans';
import { anyThings, levelWith } from './randomLevels';
import { after, bruteForce, levelsOf, never, verdictOf } from './support';

const RUNS = Number(process.env.LAW_RUNS ?? 300);
const SEED = Number(process.env.LAW_SEED ?? 0);

/** Narrow places, where one thing can bar the way. `o` marks those. */
const PLANS = [
  ['     ', 'o#o#o', ' # # ', ' # # '],
  ['  o o o ', '  # # # '],
  ['   #  ', '   o  ', '   #o#', '#o##  ', '  ##  '],
  ['  o  o ', '  #  # ', '  o  o '],
  ['       ', '       ', 'o#o#o#o', ' # # # '],
  ['    ##', '    oo', '    # ', '#o### '],
];

const BARRIERS = [
  ['door'],
  ['door'],
  ['door'],
  ['door', { color: 'red' }],
  ['gate'],
  ['gate', { flag: 'p' }],
  ['gate', { flag: 'p' }],
  ['crate'],
  ['crate'],
  ['wall', { solid: true, when: 'coins < 2' }],
  ['wall', { solid: true, onBump: 'if coins >= 1 then remove; if coins >= 1 then add coins -1' }],
  ['npc', { when: 'not main or coins == 1' }],
  ['hazard', { when: 'not p' }],
  ['sign'],
];

const CONTENTS = [
  [['key']],
  [['key']],
  [['key'], ['key']],
  [['key', { color: 'red' }]],
  [['key', { when: 'coins > 0' }]],
  [['pickup']],
  [['pickup'], ['pickup']],
  [['coin', { onEnter: 'add coins 1; remove' }]],
  [['coin', { onLeave: 'add coins 1; become nothing' }]],
  [['pickup', { onEnter: 'add coins 1' }]],
  [['switch']],
  [['plate', { flag: 'p' }]],
  [['plate', { flag: 'p' }], ['crate']],
  [['crate'], ['target']],
  [['crate']],
];

const cellsIn = (rows, mark) =>
  rows.flatMap((row, y) => [...row].flatMap((each, x) => (each === mark ? [[x, y]] : [])));

const narrowLevel = (last, kinds = BARRIERS, groups = CONTENTS) =>
  fc.constantFrom(...PLANS).chain((plan) => {
    const [gaps, floor] = [cellsIn(plan, 'o'), cellsIn(plan, ' ').slice(1)];
    return fc
      .record({
        barriers: fc.array(fc.constantFrom(...kinds), { minLength: gaps.length - 1, maxLength: gaps.length }),
        contents: fc.array(fc.constantFrom(...groups), { minLength: 2, maxLength: 4 }),
        cells: fc.shuffledSubarray(floor, { minLength: floor.length }),
        movement: fc.constantFrom('grid', 'grid', 'grid', 'grid8'),
      })
      .map(({ barriers, contents, cells, movement }) => {
        const placed = [
          [0, 0, 'player'],
          ...barriers.map((thing, index) => [...gaps[index], ...thing]),
          ...[...last, ...contents.flat()]
            .slice(0, cells.length)
            .map((thing, index) => [...cells[index], ...thing]),
        ];
        const rows = plan.map((row) => row.replaceAll('o', ' '));
        const objects = placed.map(([x, y, kind, values]) => on(kind, x, y, values));
        const told = () => JSON.stringify([rows, movement, placed]);
        return { ...objectLevel(rows, { movement }, objects), [fc.toStringMethod]: told };
      });
  });

const walk = fc.array(fc.constantFrom(...'lrudrd'), { maxLength: 12 });

/** Holds the outlook to brute force at the start and after a walk, and counts the proofs of each kind. */
function proofsIn(worlds, seed) {
  const tally = { keys: 0, blocked: 0, crates: 0, flags: 0, thorough: 0, later: 0 };
  fc.assert(
    fc.property(worlds, walk, (maps, moves) => {
      const levels = levelsOf(maps);
      const { linked, reaches } = survey(levels, 'a', never);
      const outlook = new Outlook(linked, reaches, new Budget(never));
      const start = startJourney(levels, 'a');
      const later = moves.reduce(
        (journey, move) => stepJourney(levels, journey, { kind: 'move', move }),
        start,
      );
      for (const journey of new Set([start, later])) {
        const shortages = outlook.shortages(journey, 'thorough');
        if (!shortages) continue;
        expect(bruteForce(maps, 600, journey) ?? Infinity).toBe(Infinity);
        for (const { kind } of shortages) tally[kind]++;
        tally.flags += Number(shortages.some(({ flags }) => flags?.size > 0));
        tally.thorough += Number(!outlook.shortages(journey, 'quick'));
        tally.later += Number(journey !== start);
      }
    }),
    { seed: seed + SEED, numRuns: RUNS, unbiased: true },
  );
  return tally;
}

const oneMap = narrowLevel([['goal']]);
const locked = narrowLevel(
  [['goal'], ['key'], ['pickup'], ['pickup']],
  [...BARRIERS.slice(0, 5), ['door'], ['door'], ['door']],
  [[['key']], [['key', { color: 'red' }]], [['pickup']], [['pickup']], [['switch']]],
);
const twoMaps = fc.record({
  a: narrowLevel([['portal', { map: 'b' }]]),
  b: narrowLevel([['goal'], ['portal', { map: 'a' }]]),
});

test('no position that a count of keys, flags or crates calls lost can be won', () => {
  const tally = proofsIn(fc.oneof(oneMap, locked, twoMaps), 1);
  for (const kind of ['keys', 'blocked', 'crates', 'flags', 'thorough'])
    expect(tally[kind], kind).toBeGreaterThan(RUNS / 50);
});

test('nor among things of every kind', () => {
  const pair = fc.record({ a: levelWith(['', 'b'], anyThings), b: levelWith(['', 'a'], anyThings) });
  const tally = proofsIn(fc.oneof(levelWith([''], anyThings, 6), pair), 2);
  for (const kind of ['blocked', 'crates', 'flags', 'later'])
    expect(tally[kind], kind).toBeGreaterThan(RUNS / 50);
});

test('nor one that is lost without its spare crates', () => {
  const crowded = narrowLevel(
    [['portal', { map: 'b' }], ['crate']],
    BARRIERS.slice(0, 1).concat([['crate']]),
    CONTENTS.slice(0, 3),
  );
  const other = fc.oneof(narrowLevel([['goal'], ['portal', { map: 'a' }]]), levelWith(['a', 'a'], anyThings));
  let proofs = 0;
  fc.assert(
    fc.property(crowded, other, (a, b) => {
      const levels = levelsOf({ a, b });
      const { linked, reaches } = survey(levels, 'a', never);
      const budget = new Budget(never);
      const [explorer, estimates] = [
        new Explorer(linked, reaches, budget),
        new Estimates(linked, reaches, undefined, budget),
      ];
      if (!isLostWithoutSpareCrates(explorer, estimates, startJourney(levels, 'a'))) return;
      expect(bruteForce({ a, b }, 600) ?? Infinity).toBe(Infinity);
      proofs++;
    }),
    { seed: 4 + SEED, numRuns: RUNS / 2, unbiased: true },
  );
  expect(proofs).toBeGreaterThan(RUNS / 10);
});

test('a spare crate on the far end of a portal lets the player walk across that', () => {
  const a = objectLevel(['@   ', ' $  ', '    '], {}, [on('portal', 3, 2, { map: 'b' })]);
  const b = objectLevel(['@ G'], {}, [on('portal', 1, 0, { map: 'a', toX: 2, toY: 1 })]);
  const levels = levelsOf({ a, b });
  const { linked, reaches } = survey(levels, 'a', never);
  const explorer = new Explorer(linked, reaches, new Budget(never));
  expect(isLostWithoutSpareCrates(explorer, { finale: undefined }, startJourney(levels, 'a'))).toBe(false);
  expect(verdictOf({ a, b }).verdict).toBe('solved');
});

test('and lets it slide across that, into another portal', () => {
  const a = objectLevel([' @$   ', '      '], {}, [on('portal', 5, 1, { map: 'b' })]);
  const b = objectLevel(['@   '], {}, [
    on('ice', 2, 0),
    on('portal', 2, 0, { map: 'a', toX: 3, toY: 0 }),
    on('portal', 3, 0, { map: 'c' }),
  ]);
  const maps = { a, b, c: objectLevel(['@ G']) };
  const { linked, reaches } = survey(levelsOf(maps), 'a', never);
  const explorer = new Explorer(linked, reaches, new Budget(never));
  const start = startJourney(levelsOf(maps), 'a');
  expect(bruteForce(maps)).toBeLessThan(Infinity);
  expect(isLostWithoutSpareCrates(explorer, { finale: undefined }, start)).toBe(false);
});

test.each([
  ['typo', 'solved'],
  ['player', 'solved'],
  ['nothing', 'unsolvable'],
])('a coin that is to become %s counts once only if it can', (name, verdict) => {
  const coin = on('coin', 1, 0, { onEnter: `add coins 1; become ${name}` });
  const level = objectLevel(['@   '], {}, [coin, on('goal', 3, 0, { when: 'coins >= 2' })]);
  expect(verdictOf(level).verdict).toBe(verdict);
});

test('a search that drops such positions and trims its win agrees with brute force', () => {
  let wins = 0;
  fc.assert(
    fc.property(fc.oneof(oneMap, locked, twoMaps), (maps) => {
      const best = bruteForce(maps, 600);
      if (best === undefined) return;
      const { verdict, moves, shortest } = verdictOf(maps);
      expect(verdict).toBe(best < Infinity ? 'solved' : 'unsolvable');
      if (best === Infinity) return;
      expect([after(maps, moves).status, moves.length, shortest]).toEqual(['won', best, true]);
      wins++;
    }),
    { seed: 3 + SEED, numRuns: RUNS, unbiased: true },
  );
  expect(wins).toBeGreaterThan(RUNS / 10);
});

test.each([
  ['a key is wasted', ['K@kkKK G'], 'r', 'rlll', 'keys'],
  ['a crate is pushed past its target', ['@$x #', 'G    '], 'r', 'r', 'crates'],
])('a position is lost once %s', (_, rows, harmless, fatal, kind) => {
  const levels = levelsOf(objectLevel(rows));
  const { linked, reaches } = survey(levels, 'a', never);
  const outlook = new Outlook(linked, reaches, new Budget(never));
  const play = (journey, move) => stepJourney(levels, journey, { kind: 'move', move });
  const before = play(startJourney(levels, 'a'), harmless);
  expect(outlook.shortages(before, 'thorough')).toBeUndefined();
  expect(outlook.shortages([...fatal].reduce(play, before), 'quick')).toMatchObject([{ kind }]);
});
