import { expect, test } from 'vitest';
import { demonstration } from '../../src/check/demonstration';
import { solveSurveyed, survey } from '../../src/check/solve';
import { linkedMaps, replay, startJourney } from '../../src/play';
import { example, EXAMPLE_FILES } from '../support/examples';
import { never } from './support';

const paths = [...EXAMPLE_FILES.keys()].filter((name) => name.endsWith('.tmx'));
const maps = new Map(paths.map((path) => [path, example(path.replace('.tmx', ''))]));
const levels = (path) => maps.get(path);

/** These are only come to through portals. */
const ROOMS = ['dungeon-2.tmx', 'dungeon-3.tmx'];
const SANDBOXES = ['wrap-world.tmx'];

const starts = paths.filter((path) => ![...ROOMS, ...SANDBOXES].includes(path));

test('no example that can be won is left out', () => {
  expect(
    ROOMS.every((room) => [...maps.values()].some((map) => [...linkedMaps(map).portals].includes(room))),
  ).toBe(true);
  for (const path of SANDBOXES)
    expect(solveSurveyed(survey(levels, path, never), never).reason).toBe('sandbox');
});

test.each(starts)(
  '%s is solved with no stored run, and its solution wins',
  (path) => {
    const verdict = solveSurveyed(survey(levels, path, never), never);
    expect(verdict.verdict).toBe('solved');
    const { game } = replay(levels, startJourney(levels, path), demonstration(levels, path, verdict));
    expect(game.status).toBe('won');
  },
  60_000,
);
