import fc from 'fast-check';
import { expect, test } from 'vitest';
import { judge } from '../../src/check/judge';
import { mapsFrom } from '../../src/check/linkedMaps';
import { parseRun } from '../../src/check/runText';
import { solveSurveyed, survey } from '../../src/check/solve';
import { tuningOf } from '../../src/check/tuning/tuning';
import { objectLevel, on, paintedLevel } from '../play/plans';
import { anyThings, levelWith } from './randomLevels';
import { after, levelsOf, never } from './support';

/** Of the given moves, or else of the solver's. */
function tuned(maps, moves) {
  const surveyed = survey(levelsOf(maps), 'a', never);
  const verdict = moves ? { verdict: 'solved', moves, shortest: false } : judge(surveyed, never).verdict;
  return tuningOf(surveyed.linked, verdict);
}

const listOf = ({ unneeded }) =>
  unneeded.map(({ text, cell }) => (cell ? `${text} ${cell.x},${cell.y}` : text));
const spare = (...given) => listOf(tuned(...given));
const row = (kind, y, ...xs) => xs.map((x) => on(kind, x, y));

test('moves and pushes are counted, and a level without a win has none', () => {
  expect(tuned(objectLevel(['@ $ x']))).toMatchObject({
    moves: 3,
    pushes: 2,
    seconds: undefined,
    unneeded: [],
  });
  expect(tuned(objectLevel(['@#G']))).toBeUndefined();
});

test.each([objectLevel, paintedLevel])('a crate is needed if it is pushed or stands on a target', (make) => {
  expect(spare(make(['@$x', ' $ ']), 'r')).toEqual(['crate 1,1']);
  expect(spare(make(['@$  ', '#G##']), 'rd')).toEqual([]);
  expect(spare(make(['@$x', '  $'], {}, [on('target', 2, 1)]), 'r')).toEqual([]);
});

test('a crate that only stops a slide, or holds a plate, is needed', () => {
  expect(spare(objectLevel(['@  $ ', '##G#$'], {}, row('ice', 0, 1, 2)), 'rd')).toEqual(['crate 4,1']);
  const held = [on('plate', 0, 1), on('gate', 1, 0)];
  expect(spare(objectLevel(['@ G', '$##'], {}, held))).toEqual([]);
  expect(spare(objectLevel(['@ G', '$##'], {}, held.slice(0, 1))).sort()).toEqual(['crate 0,1', 'plate 0,1']);
});

test('a door that is walked round is listed with its key, even if that is picked up', () => {
  expect(spare(objectLevel(['@y ', 'Y# ', 'G  ']), 'rrddll')).toEqual(['yellow key 1,0', 'yellow door 0,1']);
  expect(spare(objectLevel(['@yYG']))).toEqual([]);
});

test('of two keys for one door, one is spare', () => {
  expect(spare(objectLevel(['@k kKG']))).toEqual(['key 1,0']);
});

test('a gate that is passed needs its switch, also on a slide into another map', () => {
  const parts = [on('switch', 1, 0), on('gate', 2, 0)];
  expect(spare(objectLevel(['@  G'], {}, parts))).toEqual([]);
  expect(spare(objectLevel(['@  ', '#G#'], {}, parts))).toEqual(['switch 1,0', 'gate 2,0']);
  for (const x of [2, 3]) {
    const slide = [parts[0], on('gate', x, 0), ...row('ice', 0, 2, 3), on('portal', 4, 0, { map: 'b' })];
    expect(spare({ a: objectLevel(['@    '], {}, slide), b: objectLevel(['@G']) })).toEqual([]);
  }
});

test('a map that is never entered is one entry, unless a crate holds a plate there', () => {
  const way = on('portal', 0, 1, { map: 'b' });
  const b = objectLevel(['@k$'], {}, [on('plate', 2, 0)]);
  expect(spare({ a: objectLevel(['@ G', ' ##'], {}, [way]), b })).toEqual(['portal 0,1', 'map b']);
  expect(spare({ a: objectLevel(['@ G', ' ##'], {}, [way, on('gate', 1, 0)]), b })).toEqual(['key 1,0']);
});

test('the way back to an earlier map is no news, but a second way on is', () => {
  const to = (map, x, y) => on('portal', x, y, { map });
  const maps = {
    a: objectLevel(['@ ', '  '], {}, [to('b', 1, 0), to('c', 0, 1)]),
    b: objectLevel(['@ ', '  '], {}, [to('c', 1, 0), to('a', 0, 1)]),
    c: objectLevel(['@G', '  '], {}, [to('a', 0, 1), to('b', 1, 1)]),
  };
  expect(tuned(maps, 'rrr').unneeded).toMatchObject([{ path: 'a', text: 'portal', cell: { x: 0, y: 1 } }]);
});

test('signs, hazards, characters, checkpoints and optional pickups are no news', () => {
  const things = [
    on('sign', 0, 1, { text: 'Hello', solid: true }),
    on('pickup', 1, 1, { optional: true }),
    on('checkpoint', 2, 1),
    on('spikes', 3, 1, { onEnter: 'hurt' }),
    on('bush', 4, 1),
    on('npc', 4, 0, { when: 'late' }),
    on('note', 1, 0, { onEnter: 'say "Once"; remove' }),
  ];
  expect(spare(objectLevel(['@G!N ', '     '], {}, things))).toEqual([]);
});

test('a field is one entry, across the seam too, and is used if any of it is', () => {
  const level = objectLevel(['@G  ', '    ', '    '], { wrap: 'x' }, row('ice', 2, 0, 2, 3));
  expect(spare(level)).toEqual(['ice (3 cells) 0,2']);
  expect(spare(objectLevel([' @ ', '   ', ' G '], {}, row('ice', 1, 0, 1, 2)), 'd')).toEqual([]);
  expect(spare(paintedLevel(['@G ', '$$$']))).toEqual(['crate (3 cells) 0,1']);
});

test('a run in real time has seconds, and leaves out a spring and a ladder', () => {
  const things = [on('spring', 0, 1), on('ladder', 1, 0), on('ladder', 1, 1)];
  const level = objectLevel(['       ', '   @  G', '#######'], { movement: 'platformer' }, things);
  const tuning = tuningOf(mapsFrom(levelsOf(level), 'a'), {
    verdict: 'solved',
    run: parseRun('hold:1,0,0 900'),
  });
  expect(listOf(tuning)).toEqual(['ladder (2 cells) 1,0', 'spring 0,1']);
  expect(tuning.moves).toBeUndefined();
  expect(tuning.seconds).toBeGreaterThan(0.2);
  expect(tuning.seconds).toBeLessThan(2);
});

test('thousands of things are all tried, and the few that matter are found among them', () => {
  const crowd = Array.from({ length: 120 }, (_, y) => (y % 2 ? '$ k ' : '    ').repeat(25));
  const level = paintedLevel(['@  $'.padEnd(100), '##G#'.padEnd(100), ...crowd], {}, row('ice', 0, 1, 2));
  const tuning = tuned(level, 'rd');
  expect(tuning).toMatchObject({ unneededCount: 3000, isPartial: false });
  expect(tuning.unneeded).toHaveLength(100);
  expect(listOf(tuning)).not.toContain('crate 3,0');
});

test('where the work runs out, it says so and lists nothing untried', () => {
  const level = paintedLevel([`@${'kK'.repeat(500)}G`]);
  expect(tuned(level, 'r'.repeat(1001))).toMatchObject({ unneeded: [], isPartial: true });
});

test('on random levels, the solution still wins once all that is listed is deleted', () => {
  let tried = 0;
  fc.assert(
    fc.property(levelWith([''], anyThings, 5), (level) => {
      const surveyed = survey(levelsOf(level), 'a', never);
      let looks = 0;
      const verdict = solveSurveyed(surveyed, () => ++looks > 10);
      if (verdict.verdict !== 'solved') return;
      const { unneeded } = tuningOf(surveyed.linked, verdict);
      if (unneeded.length === 0 || unneeded.some(({ text }) => text.includes('cells'))) return;
      const [ground, things] = level.layers;
      const objects = things.objects.filter(({ id }) => !unneeded.some(({ object }) => object === id));
      expect(objects).toHaveLength(things.objects.length - unneeded.length);
      expect(after({ ...level, layers: [ground, { ...things, objects }] }, verdict.moves).status).toBe('won');
      tried++;
    }),
    {
      seed: 15 + Number(process.env.LAW_SEED ?? 0),
      numRuns: Number(process.env.LAW_RUNS ?? 200),
      unbiased: true,
    },
  );
  expect(tried).toBeGreaterThan(20);
});
