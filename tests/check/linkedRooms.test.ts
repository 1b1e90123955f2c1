import { expect, test } from 'vitest';
import { BEATABLE, UNBEATABLE } from './linkedRooms';
import { after, verdictOf } from './support';

/** A second or so of work, counted by the search's looks at the clock. */
function soonVerdictOf(maps) {
  let looks = 0;
  return verdictOf(maps, () => ++looks > 1200);
}

test.each(Object.entries(BEATABLE))('a win is soon found in %s', (_, make) => {
  const maps = make();
  const { moves } = soonVerdictOf(maps);
  expect(moves && after(maps, moves).status).toBe('won');
});

test.each(Object.entries(UNBEATABLE))('it is soon proven that there is none in %s', (_, make) => {
  expect(soonVerdictOf(make()).verdict).toBe('unsolvable');
});

// A goal waits only for the pickups of its own map, so those of the first two rooms are left: 30 + 30 + 46 moves.
test('a win leaves out the pickups that it does not need, and takes the others on its way', () => {
  expect(soonVerdictOf(BEATABLE['three rooms with spare crates']()).moves).toHaveLength(106);
});
