import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lostCellsOf } from '../../src/check/shortcuts/lostCells';
import { survey } from '../../src/check/solve';
import { thingsOf } from '../../src/level/meaning/things';
import { startJourney, stepJourney, stridesOf } from '../../src/play';
import { takenKeys } from '../../src/play/taken';
import { objectLevel, on } from '../play/plans';
import { anyThings, levelWith, WIDTH } from './randomLevels';
import { levelsOf, never } from './support';

const RUNS = Number(process.env.LAW_RUNS ?? 200);
const SEED = Number(process.env.LAW_SEED ?? 0);

function lostIn(level) {
  const { linked, reaches } = survey(levelsOf(level), 'a', never);
  return reaches.has('a') ? lostCellsOf(linked, reaches.get('a')) : undefined;
}

const drawn = (level) =>
  [...lostIn(level)]
    .map((lost) => '.x'[lost])
    .join('')
    .match(new RegExp(`.{${level.width}}`, 'g'));

const ROOM = ['@   ', ' $x ', '    '];

test('corners and bare walls lose a crate, and the seam opens them', () => {
  expect(drawn(objectLevel(ROOM))).toEqual(['xxxx', 'x..x', 'xxxx']);
  expect(drawn(objectLevel(ROOM, { wrap: 'x' }))).toEqual(['xxxx', '....', 'xxxx']);
});

test('a conveyor brings a crate off a wall', () => {
  expect(drawn(objectLevel(ROOM, {}, [on('conveyor', 2, 0, { direction: 'down' })]))[0]).toBe('x..x');
});

test('a plate counts only if something reads its flag', () => {
  const plate = on('plate', 3, 0);
  expect(drawn(objectLevel(ROOM, {}, [plate]))[0]).toBe('xxxx');
  expect(drawn(objectLevel(ROOM, {}, [plate, on('gate', 0, 2)]))[0]).toBe('x...');
});

test('nothing is shaded where crates have no place to go, or move by themselves', () => {
  expect(lostIn(objectLevel(['@$ G']))).toBeUndefined();
  expect(lostIn(objectLevel(ROOM, { movement: 'platformer' }))).toBeUndefined();
});

/** Plays every move in every position, and follows each crate that was once in a lost cell. Gives whether any was. */
function followLostCrates(level, lost) {
  const levels = levelsOf(level);
  const things = thingsOf(level);
  const hasGate = things.some(({ kind, properties }) => kind === 'gate' && properties.length === 0);
  const wanted = things.filter(
    ({ kind, properties }) => kind === 'target' || (kind === 'plate' && hasGate && properties.length === 0),
  );
  const queue = [[startJourney(levels, 'a'), []]];
  const seen = new Set();
  let any = false;
  for (const [journey, before] of queue) {
    const { game } = journey;
    const gone = game.crates.filter(({ key, cell }) => before.includes(key) || lost[cell.y * WIDTH + cell.x]);
    for (const { cell } of gone) expect(wanted.map((each) => each.cell)).not.toContainEqual(cell);
    any ||= gone.length > 0;
    const keys = gone.map(({ key }) => key);
    const { player, crates, walkers, robots, flags, became, taken } = game;
    const name = JSON.stringify([
      player?.cell,
      crates,
      walkers,
      robots,
      [...flags],
      [...became],
      takenKeys(taken),
      keys,
    ]);
    if (seen.has(name) || seen.size > 300) continue;
    seen.add(name);
    for (const move of [...stridesOf(level), '.']) {
      const next = stepJourney(levels, journey, { kind: 'move', move });
      if (next !== journey && next.game.lives === game.lives) queue.push([next, keys]);
    }
  }
  return any;
}

test('no crate ever comes from a lost cell to where it is wanted', () => {
  const belt = fc.constantFrom('up', 'down', 'left', 'right').map((direction) => ['conveyor', { direction }]);
  const crates = fc.constantFrom(
    [['crate'], ['target']],
    [['crate'], ['crate'], ['target']],
    [['crate'], ['plate'], ['gate']],
  );
  const group = fc
    .tuple(
      crates,
      fc.array(fc.oneof(belt, fc.constant(['ice'])), { maxLength: 6 }),
      fc.option(anyThings, { freq: 2 }),
    )
    .map(([own, slides, others]) => [...own, ...slides, ...(others ?? [])]);
  let tried = 0;
  fc.assert(
    fc.property(levelWith([''], group, 2), (level) => {
      const lost = lostIn(level);
      if (lost?.includes(1)) tried += Number(followLostCrates(level, lost));
    }),
    { seed: 15 + SEED, numRuns: RUNS, unbiased: true },
  );
  expect(tried).toBeGreaterThan(RUNS / 5);
});
