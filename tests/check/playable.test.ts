import { describe, expect, test } from 'vitest';
import { judge } from '../../src/check/judge';
import { mapsFrom } from '../../src/check/linkedMaps';
import { playable, playableInAHurry } from '../../src/check/realTime/playable';
import { holdsOf, runOf, tapeOf, ticksOf } from '../../src/check/realTime/tape';
import { reports } from '../../src/check/report';
import { parseRun, runText, storedRun } from '../../src/check/runText';
import { survey } from '../../src/check/solve';
import { badgeOf, explanation } from '../../src/components/check/wording';
import { replay, startJourney } from '../../src/play';
import { withFoundRuns } from '../../src/store/check/foundRuns';
import { example } from '../support/examples';
import { asciiLevel, properties } from '../support/levels';
import { levelsOf, never } from './support';

const WIDTH = 40;
const sky = (rows) => Array(rows).fill(' '.repeat(WIDTH));
const platformer = (rows, settings = {}) =>
  asciiLevel([...sky(5), ...rows.map((row) => row.padEnd(WIDTH))], { movement: 'platformer', ...settings });
/** The floor ends after column 11, and goes on with `rest`. */
const course = (rest) =>
  platformer([' @'.padEnd(WIDTH - 2) + 'G', `${'#'.repeat(12)}${rest}`.padEnd(WIDTH, '#')]);
const gap = (cells) => course(' '.repeat(cells));

const run = (text) => parseRun(text.replaceAll('run', 'hold:1,0,0').replaceAll('leap', 'hold:1,0,1'));
const LEAP = run('run 144 leap 80 run 400');
const eased = (level, given, isFound = true) =>
  [
    ...playable(
      mapsFrom(levelsOf(level), 'a'),
      { verdict: 'solved', run: given, ...(isFound && { isFound }) },
      never,
    ),
  ].at(-1);
const end = (level, given) => replay(levelsOf(level), startJourney(levelsOf(level), 'a'), given).game;
const isCleanWin = (level, given) =>
  end(level, given).status === 'won' && end(level, given).lives === end(level, []).lives;
const presses = (given) => holdsOf(tapeOf(given), 'jump').filter(({ start }) => tapeOf(given)[start].jump);

/** Every tick at which one held jump wins, in a run that only goes right. */
const winningTicks = (level) =>
  Array.from({ length: 100 }, (_, index) => 60 + index).filter((tick) =>
    isCleanWin(level, run(`run ${tick} leap 80 run 400`)),
  );

test('a run comes back from its tape, with taps between ticks and moves', () => {
  const given = run('5 run 3 leap run 2 r t 4 aim:3 1');
  expect(runOf(tapeOf(given))).toEqual(given);
});

describe('a found run', () => {
  test('loses its jitter, its pauses and its needless jumps', () => {
    const given = run(
      '30 run 10 hold:-1,0,0 3 run 4 hold:0,0,0 2 run 10 leap 3 run 118 hold:1,-1,0 80 run 60 leap 2 run 400',
    );
    expect(isCleanWin(gap(4), given)).toBe(true);
    expect(runText(eased(gap(4), given).run)).toMatch(/^hold:1,0,0 \d+ hold:1,0,1 \d\d hold:1,0,0 \d+$/);
  });

  test.each([6, 7])('takes a gap of %i in the middle of the time in which that works', (cells) => {
    const ticks = winningTicks(gap(cells));
    const [{ start }] = presses(eased(gap(cells), LEAP).run);
    expect(Math.abs(start - (ticks[0] + ticks.at(-1)) / 2)).toBeLessThanOrEqual(2);
  });

  test.each(['hills-2', 'hills-3'])(
    'still wins %s, with no jump too short for a finger',
    (name) => {
      const [level, given] = [example(name), parseRun(storedRun(example(name)))];
      const easier = eased(level, given).run;
      expect(isCleanWin(level, easier)).toBe(true);
      expect(presses(easier).filter(({ start, end }) => end - start < 10)).toEqual([]);
    },
    30_000,
  );

  test("is the only kind that is changed: an author's own stays", () => {
    expect(eased(gap(6), LEAP, false)).toMatchObject({ run: LEAP, tightestJump: { spareMs: 120 } });
  });
});

describe('the tightest jump', () => {
  test.each([5, 6, 7])('over a gap of %i has the room that trying every tick finds', (cells) => {
    const half = ((winningTicks(gap(cells)).length - 1) / 2) * 10;
    const { spareMs, from, to } = eased(gap(cells), LEAP).tightestJump;
    expect(Math.abs(spareMs - half)).toBeLessThanOrEqual(15);
    expect([from.x <= 12, to.x >= 11 + cells]).toEqual([true, true]);
  });

  test('is the same for a run that stops at the edge first', () => {
    const halting = run('run 135 hold:0,0,0 150 run 6 leap 80 run 400');
    expect(eased(gap(6), halting).tightestJump.spareMs).toBe(eased(gap(6), LEAP).tightestJump.spareMs);
  });

  test('is the wider of two gaps, though the run is later at the other', () => {
    const level = course('   ########      ');
    const { from, spareMs } = eased(level, run('run 144 leap 40 run 88 leap 80 run 400')).tightestJump;
    expect(from.x).toBeGreaterThan(18);
    expect(spareMs).toBeLessThanOrEqual(130);
  });

  test('is not one that skips a stepping stone', () => {
    expect(eased(course('   #   '), LEAP).tightestJump?.spareMs ?? Infinity).toBeGreaterThan(150);
  });

  test('is none where nothing asks for timing', () => {
    expect(eased(gap(0), LEAP).tightestJump).toBeUndefined();
  });

  test('runs on over the seam', () => {
    const level = platformer([`${' '.repeat(10)}G#${' '.repeat(14)}@`, `   ${'#'.repeat(34)}`], {
      wrap: 'x',
    });
    const { from, to, arc, spareMs } = eased(level, LEAP).tightestJump;
    expect([from.x > 30, to.x < 10, spareMs]).toEqual([true, true, 120]);
    expect(arc.at(-1).x).toBeGreaterThan(WIDTH);
  });
});

describe('where the verdict waits', () => {
  /** The clock is looked at once in a hundred ticks. */
  function hurried(level, given) {
    let ticks = 0;
    const verdict = { verdict: 'solved', run: given, isFound: true };
    const result = playableInAHurry(mapsFrom(levelsOf(level), 'a'), verdict, () => !(ticks += 100));
    return { result, ticks };
  }

  test('a run of ten seconds is measured also where its jumps wait for enemies to pass', () => {
    const level = example('hills');
    const { verdict } = judge(survey(levelsOf(level), 'a', never), never);
    expect(hurried(level, verdict.run).result.tightestJump.spareMs).toBe(310);
  }, 30_000);

  test('a short run is measured as it always is', () => {
    expect(hurried(gap(6), LEAP).result.tightestJump).toEqual(eased(gap(6), LEAP).tightestJump);
  });

  test('a long run costs nothing', () => {
    expect(hurried(gap(6), [2000, ...LEAP])).toEqual({ result: undefined, ticks: 0 });
  });

  test('a run of many jumps is given up, and no tightest jump is guessed', () => {
    const level = example('hills-2');
    const { result, ticks } = hurried(level, judge(survey(levelsOf(level), 'a', never), never).verdict.run);
    expect([result, ticks]).toEqual([undefined, 45_000]);
  }, 30_000);
});

describe('after an edit', () => {
  const judged = (level, runs) => judge(survey(levelsOf(level), 'a', never), never, runs);
  /** No search would wait so long before it sets off. */
  const SLOW = [333, ...LEAP];

  test('the last found run is taken if it still wins, up to its win', () => {
    const { verdict } = judged(gap(5), { foundRun: SLOW });
    expect(verdict).toMatchObject({ verdict: 'solved', isFound: true });
    expect(verdict.run.slice(0, -1)).toEqual(SLOW.slice(0, -1));
    expect(ticksOf(verdict.run)).toBe(end(gap(5), SLOW).tick);
  });

  test.each([
    ['a pit', course(`     ${'#'.repeat(14)}    `)],
    ['a wall', platformer([`${' @'.padEnd(32)}#     G`, `${'#'.repeat(12)}     `.padEnd(WIDTH, '#')])],
  ])('a run that %s breaks is kept up to there', (_, level) => {
    const { verdict } = judged(level, { foundRun: SLOW });
    expect(verdict.run.slice(0, 5)).toEqual(SLOW.slice(0, 5));
    expect(isCleanWin(level, verdict.run)).toBe(true);
  });

  test('a run that leads into a trap is given up', () => {
    const level = platformer([' G   @', '#'.repeat(8), ...sky(5), '#'.repeat(WIDTH)]);
    expect(isCleanWin(level, judged(level, { foundRun: run('run 300') }).verdict.run)).toBe(true);
  });

  test("the author's run comes first, and a found one is never passed off as theirs", () => {
    const keptRun = runText(LEAP);
    expect(judged(gap(5), { keptRun, foundRun: SLOW }).verdict).toEqual({ verdict: 'solved', run: LEAP });
    const badge = (conclusion) => badgeOf({ conclusion, crashed: false }).text;
    const mended = judged(gap(5), { keptRun: 'hold:1,0,0 600' });
    expect(badge(mended)).toBe('Beatable: a run was found');
    expect(explanation(mended)).toContain('not your own last run, which no longer wins');
    expect(badge(judged(gap(12), { keptRun }))).toBe('Your last run no longer wins');
    expect(badge(judged(gap(12), { foundRun: LEAP }))).toBe('Unknown: no win was found');
  }, 30_000);

  test('each level is given the eased run that was last found for it, also after an edit that broke it', async () => {
    const [given, told] = [[], []];
    const search = withFoundRuns(async (request, { progress }) => {
      given.push(request.foundRun);
      for (const report of reports(request, never)) progress(report);
    });
    const check = (path, level) =>
      search(
        { path, maps: new Map([[path, level]]), following: [], seconds: 10 },
        { progress: ({ playable: { run } = {} }) => run && told.push(run) },
      );
    await check('a', gap(5));
    await check('b', gap(3));
    await check('a', platformer([' @', '###'.padEnd(WIDTH)]));
    await check('a', gap(5));
    expect(given).toEqual([undefined, undefined, told[1], told[1]]);
  }, 30_000);
});

describe('a jump onto a ferry', () => {
  /** It comes no nearer than `nearest` cells to the edge, and starts at its far end. */
  const ferry = (nearest, speed) =>
    asciiLevel(
      [...sky(5), ' @'.padEnd(WIDTH - 2) + 'G ', `${'#'.repeat(12)}${' '.repeat(20)}`.padEnd(WIDTH, '#')],
      { movement: 'platformer' },
      [
        {
          className: 'platform',
          x: 28 * 16,
          y: 6 * 16,
          width: 48,
          properties: [...properties({ speed }), { name: 'path', type: 'object', value: 4 }],
        },
        {
          x: 29.5 * 16,
          y: 6.5 * 16,
          width: 0,
          height: 0,
          shape: {
            kind: 'polyline',
            points: [
              { x: 0, y: 0 },
              { x: (nearest - 16) * 16, y: 0 },
            ],
          },
        },
      ],
    );
  const spareOf = (level) =>
    eased(level, judge(survey(levelsOf(level), 'a', never), never).verdict.run, false).tightestJump?.spareMs;

  test.each([1, 4])(
    'that comes to the shore at speed %i asks for no timing, nor does the jump off it',
    (speed) => {
      expect(spareOf(ferry(1, speed))).toBeUndefined();
    },
    30_000,
  );

  test.each([2, 4])(
    'at speed %i has the room of the gap that is left when it is nearest',
    (speed) => {
      expect(Math.abs(spareOf(ferry(3, speed)) - spareOf(gap(3)))).toBeLessThanOrEqual(15);
    },
    30_000,
  );
});
