import fc from 'fast-check';
import { expect, test } from 'vitest';
import { causesOf } from '../../src/check/shortcuts/because';
import { survey } from '../../src/check/solve';
import { objectLevel, on } from '../play/plans';
import { allPositions, falseClaims } from './claims';
import { anyThings, levelWith } from './randomLevels';
import { levelsOf, never, verdictOf } from './support';

const RUNS = Number(process.env.LAW_RUNS ?? 120);
const SEED = Number(process.env.LAW_SEED ?? 0);

function causesAreTrue(worlds, seed, leastKinds) {
  const kinds = new Set();
  fc.assert(
    fc.property(worlds, (maps) => {
      const positions = allPositions(maps, 500);
      if (!positions || verdictOf(maps).verdict !== 'unsolvable') return;
      const causes = causesOf(survey(levelsOf(maps), 'a', never), never);
      expect(causes.length).toBeGreaterThan(0);
      for (const cause of causes) {
        kinds.add(cause.kind);
        expect(Number.isInteger(cause.cell.x + cause.cell.y) && cause.claims.length > 0).toBe(true);
        expect(JSON.stringify(falseClaims(maps, positions, cause)), cause.text).toBe('[]');
      }
    }),
    { seed: seed + SEED, numRuns: RUNS, unbiased: true, endOnFailure: true },
  );
  expect(kinds.size).toBeGreaterThanOrEqual(leastKinds);
}

test('every unbeatable level has a cause, and brute force bears out what each claims', () => {
  causesAreTrue(levelWith(['']), 15, 5);
});

test('also in two maps', () => {
  causesAreTrue(fc.record({ a: levelWith(['', 'b']), b: levelWith(['', 'a']) }), 16, 5);
});

test('also with switches, plates, slides, paths, enemies, conditions and actions', () => {
  causesAreTrue(levelWith([''], anyThings, 6), 17, 5);
});

test('also with those in two maps', () => {
  causesAreTrue(fc.record({ a: levelWith(['', 'b'], anyThings), b: levelWith(['', 'a'], anyThings) }), 18, 5);
});

/** The marks on cells of their own, in rows of `width`. */
const shuffled = (marks, width, more) =>
  fc.tuple(fc.shuffledSubarray([...marks], { minLength: marks.length }), more).map(([cells, things]) => {
    const rows = cells.join('').match(new RegExp(`.{${width}}`, 'g'));
    const objects = things.flatMap((group, number) =>
      group.map(([kind, values], at) => {
        const index = cells.indexOf('abcdefghij'[3 * number + at]);
        return on(kind, index % width, Math.floor(index / width), values);
      }),
    );
    const level = objectLevel(
      rows.map((row) => row.replace(/[a-j]/g, ' ')),
      {},
      objects,
    );
    return { ...level, [fc.toStringMethod]: () => JSON.stringify([rows, things]) };
  });

test('also in crate puzzles', () => {
  // Crates start off the edges, or nearly all would simply be stuck.
  const puzzles = fc
    .tuple(
      fc.shuffledSubarray([6, 7, 8, 11, 12, 13], { minLength: 2, maxLength: 3 }),
      fc.shuffledSubarray([...Array(20).keys()], { minLength: 20 }),
    )
    .map(([crates, order]) => {
      const [rest, marks] = [
        order.filter((cell) => !crates.includes(cell)),
        `@${'x'.repeat(crates.length)}#####`,
      ];
      const cells = order.map((_, cell) =>
        crates.includes(cell) ? '$' : (marks[rest.indexOf(cell)] ?? ' '),
      );
      return objectLevel(cells.join('').match(/.{5}/g));
    });
  causesAreTrue(puzzles, 19, 4);
});

test('also in narrow ways, where one thing is behind another', () => {
  const groups = fc.array(
    anyThings.map((group) => group.slice(0, 3)),
    { minLength: 1, maxLength: 3 },
  );
  causesAreTrue(shuffled('@G*kKK###abcdefghi', 9, groups), 20, 5);
});
