import { describe, expect, test } from 'vitest';
import { allProblems, judge } from '../../src/check/judge';
import { parseRun, storedRun } from '../../src/check/runText';
import { solve, survey } from '../../src/check/solve';
import { readLevel } from '../../src/formats';
import { storyText } from '../../src/level/meaning/story';
import { thingsOf } from '../../src/level/meaning/things';
import { linkedMaps, recordingOfMoves, replay, startJourney } from '../../src/play';
import { EXAMPLE_FILES } from '../support/examples';

const never = () => false;

/** The examples' maps, with `unwanted` cut out of the text of maps and tilesets. */
function mapsWithout(unwanted = '') {
  function source(path) {
    const bytes = EXAMPLE_FILES.get(path);
    return path.endsWith('.png')
      ? bytes
      : new TextEncoder().encode(new TextDecoder().decode(bytes).replaceAll(unwanted, ''));
  }
  const known = new Map();
  return (path) => known.get(path) ?? known.set(path, readLevel(path, source).level).get(path);
}

const maps = mapsWithout();

function levelsOf(game) {
  const paths = [`${game}.tmx`];
  for (const path of paths) paths.push(...linkedMaps(maps(path)).next);
  return paths;
}

const played = (path, moves) => replay(maps, startJourney(maps, path), recordingOfMoves(moves)).game;

describe.each([
  ['thin-ice', 8],
  ['pip', 6],
  ['hills', 6],
])('%s', (game, count) => {
  const paths = levelsOf(game);

  test(`has ${count} named levels between a title and an ending`, () => {
    expect(paths.filter((path) => storyText(maps(path), 'name'))).toHaveLength(count);
    expect(storyText(maps(paths[0]), 'title')).not.toBe('');
    expect(storyText(maps(paths.at(-1)), 'ending')).not.toBe('');
  });

  test.each(paths)('%s is beatable and has no problems', (path) => {
    const surveyed = survey(maps, path, never);
    const judgement = judge(surveyed, never);
    expect(judgement.verdict.verdict).toBe('solved');
    expect(allProblems(surveyed, judgement, (file) => EXAMPLE_FILES.has(file))).toEqual([]);
  });
});

test.each(['ramble.tmx', 'ramble-2.tmx', 'ramble-3.tmx'])('%s is beatable', (path) => {
  expect(solve(maps, path, never).verdict).toBe('solved');
});

describe('a puzzle needs what it teaches', () => {
  const fewestMoves = (levels, number) =>
    solve(levels, levelsOf('thin-ice')[number - 1], never).moves?.length;

  test('the shortest wins', () => {
    expect([1, 2, 3, 4, 5, 6, 7, 8].map((number) => fewestMoves(maps, number))).toEqual([
      3, 10, 19, 13, 7, 13, 17, 22,
    ]);
  });

  test.each([3, 4, 8])('level %i is shorter if nothing crumbles', (number) => {
    expect(fewestMoves(mapsWithout(/ type="crumble"|become water/g), number)).toBeLessThan(
      fewestMoves(maps, number) - 3,
    );
  });

  test.each([
    [5, 'crate'],
    [6, 'crate'],
    [7, 'crate'],
    [7, 'gate'],
    [8, 'crate'],
  ])('level %i cannot be won without its %s', (number, kind) => {
    expect(solve(mapsWithout(` type="${kind}"`), `thin-ice-${number}.tmx`, never).verdict).toBe('unsolvable');
  });
});

describe('the search for Pip', () => {
  test.each([
    ['pip.tmx', '; become duckling'],
    ['pip-2.tmx', ' type="crate"'],
    ['pip-2.tmx', 'set axe; '],
    ['pip-3.tmx', 'add honey 1; '],
    ['pip-4.tmx', 'set lantern; '],
    ['pip-5.tmx', 'add lit 1; '],
  ])('%s has no way round %s', (path, step) => {
    expect(solve(mapsWithout(step), path, never).verdict).toBe('unsolvable');
  });

  test('a fire still burns after a lost life, and counts once', () => {
    const [toFire, intoHarm] = ['ullllldl', 'ur.........'];
    const { lives, flags, player } = played('pip-5.tmx', `u${toFire}${intoHarm}${toFire}`);
    expect([lives, flags.get('lit'), player.cell]).toEqual([4, 1, { x: 4, y: 8 }]);
  });
});

describe.each(levelsOf('hills'))('%s', (path) => {
  test('is won by its stored run with no life lost (`npm run record-runs` makes it again)', () => {
    const start = startJourney(maps, path);
    const { game } = replay(maps, start, parseRun(storedRun(maps(path))));
    expect(game).toMatchObject({ status: 'won', lives: start.game.lives });
  });

  test('is safe for one who rests at the start or at a checkpoint', () => {
    const rests = thingsOf(maps(path)).filter(({ kind }) => kind === 'player' || kind === 'checkpoint');
    expect(rests.length).toBeGreaterThan(1);
    for (const { cell } of rests)
      expect(replay(maps, startJourney(maps, path, cell), [3000]).game.lives).toBe(9);
  });
});

test('the hollow cliff gives up its bamboo to one who walks in', () => {
  const start = startJourney(maps, 'hills-3.tmx', { x: 9, y: 14 });
  expect(replay(maps, start, parseRun('hold:1,0,0 80 hold:0,0,1 40')).game.score).toBe(2);
});
