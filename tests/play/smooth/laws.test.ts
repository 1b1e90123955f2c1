import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellAt } from '../../../src/level/cells/grid';
import { grown, samePoint } from '../../../src/level/geometry/plane';
import { fieldOf, wayBetween, wrapCell } from '../../../src/level/geometry/wrap';
import { castOf, thingsIn, whyUnplayable } from '../../../src/play';
import { bars } from '../../../src/play/places/presence';
import { boxOf } from '../../../src/play/smooth/body';
import { cellsIn, cellUnder, fits } from '../../../src/play/smooth/collisionScene';
import { sceneOf } from '../../../src/play/smooth/scene';
import { verdictOf } from '../../check/support';
import { WALL } from '../../support/levels';
import { thing } from '../driver';
import { line, Pad, paintedLevel, smoothLevel } from './driver';

const OPTIONS = { seed: 5, numRuns: 120 };

const settings = fc.record({
  wrap: fc.constantFrom('none', 'x', 'y', 'both'),
  runSpeed: fc.constantFrom(0.5, 8, 13.7, 60, 1e9),
  jumpHeight: fc.constantFrom(-1, 1, 3.25, 64),
  jumpTime: fc.constantFrom(0, 0.13, 0.4, 3),
  lives: fc.constant(999),
});
const movement = fc.constantFrom('free', 'platformer');
const rowsOf = (marks) =>
  fc.array(fc.string({ unit: fc.constantFrom(...marks), minLength: 9, maxLength: 9 }), {
    minLength: 7,
    maxLength: 7,
  });
const tilt = fc.constantFrom(-1, -1, 0, 1, 1, 0.3, -0.7);
const script = fc.array(fc.tuple(fc.record({ x: tilt, y: tilt, jump: fc.boolean() }), fc.nat(25)), {
  minLength: 12,
  maxLength: 20,
});
const PARTS = [
  { solid: true },
  { solid: true, when: 'not main', onBump: 'toggle main' },
  { onEnter: 'toggle main; move 91' },
  { onLeave: 'become wall' },
  { onEnter: 'goto 91', onLeave: 'hurt' },
  { playsAs: 'platform' },
  { playsAs: 'enemy', moves: 'chase' },
  { playsAs: 'crate' },
];
const corner = fc.tuple(fc.nat(18), fc.nat(14)).map((halves) => halves.map((half) => half / 2));
const movers = fc.array(fc.tuple(fc.constantFrom(...PARTS), corner, fc.constantFrom(0, 2, 7, 60)), {
  maxLength: 3,
});
const objectsOf = (parts, corners) => [
  ...parts.map(([values, [x, y], speed]) =>
    thing('part', (x % 8) * 16, (y % 6) * 16, { ...values, path: 91, speed }),
  ),
  line(1, ...corners),
];
const levels = fc
  .record({
    kind: movement,
    rows: fc.oneof(
      rowsOf('            #####HH--CDk*!'),
      rowsOf(`${' '.repeat(30)}######CCN/&7as%i><v~=^wpgE`),
    ),
    values: settings,
    iso: fc.constantFrom(false, false, true),
    parts: movers,
    corners: fc.array(corner, { minLength: 2, maxLength: 4 }),
  })
  .map(({ kind, rows, values, iso, parts, corners }) => ({
    ...paintedLevel(kind, rows, values, objectsOf(parts, corners)),
    ...(iso && { orientation: 'isometric' }),
  }))
  .filter((level) => !whyUnplayable(level));

const play = (pad, moves) => moves.reduce((next, [controls, ticks]) => next.hold(controls, ticks), pad);

/** It may be in a slope's cell, and in that of a thing that is between cells. */
function isInSolid(level, game) {
  const box = grown(boxOf(level, game.player.body), -1e-4);
  const cast = castOf(level);
  const isFilled = (cell) =>
    cellAt(level.layers[0].cells, cell.x, cell.y) === WALL ||
    thingsIn(cast, game, cell, 'on cells').some((each) => bars(cast, game, each));
  const cells = cellsIn(box).flatMap((near) => wrapCell(fieldOf(level), near) ?? []);
  return cells.some(isFilled) || !fits(sceneOf(cast, game), box);
}

test('the body is never in anything solid, and the player is in the cell under its centre', () => {
  fc.assert(
    fc.property(levels, script, (level, moves) => {
      const fault = play(new Pad(level), moves).games.findIndex((game) => {
        // One that is put down on a cell finds room in its next tick.
        const isPut = game.events.some(({ kind }) => kind === 'hurt' || kind === 'portal');
        if (game.status !== 'playing' || isPut) return false;
        const { body, cell } = game.player;
        return !samePoint(cell, cellUnder(level, body)) || isInSolid(level, game);
      });
      expect(fault).toBe(-1);
    }),
    OPTIONS,
  );
});

test('the same run gives the same states, also when it goes on from a copy', () => {
  fc.assert(
    fc.property(levels, script, (level, moves) => {
      const half = play(new Pad(level), moves.slice(0, 6)).game;
      const resumed = play(new Pad({ ...level }, structuredClone(half)), moves.slice(6));
      expect(resumed.game).toEqual(play(new Pad(level), moves).game);
    }),
    { ...OPTIONS, numRuns: 40 },
  );
});

test('nothing gets out of a closed room, or sticks in it', () => {
  const rows = ['       ', ' ##### ', ' #H  # ', ' #H- # ', ' #H@ # ', ' ##### ', '       '];
  fc.assert(
    fc.property(movement, settings, script, (kind, values, moves) => {
      const level = smoothLevel(kind, rows, values);
      const played = play(new Pad(level), moves);
      expect(played.bodies.filter(({ x, y }) => Math.min(x, y) < 2 || Math.max(x, y) > 5)).toEqual([]);
      const [left, right] = ['l', 'r'].map((keys) => played.hold(keys, 100).body);
      expect(wayBetween(fieldOf(level), left, right).x).toBeGreaterThan(0.3);
    }),
    { ...OPTIONS, numRuns: 60 },
  );
});

test('a level that a run wins is never called unbeatable', () => {
  const marks = `${' '.repeat(12)}##########CNNkDG/&%i>v~=^wg`;
  const small = fc.array(fc.string({ unit: fc.constantFrom(...marks), minLength: 5, maxLength: 5 }), {
    minLength: 4,
    maxLength: 4,
  });
  let wins = 0;
  fc.assert(
    fc.property(movement, small, movers, script, (kind, rows, parts, moves) => {
      const objects = objectsOf(parts, [
        [0.5, 0.5],
        [4.5, 2.5],
      ]);
      const level = paintedLevel(
        kind,
        [`@${rows[0].slice(1)}`, ...rows.slice(1), '####G'],
        { lives: 9 },
        objects,
      );
      if (play(new Pad(level), moves).game.status !== 'won') return;
      wins++;
      expect(verdictOf(level).verdict).not.toBe('unsolvable');
    }),
    { ...OPTIONS, numRuns: 200 },
  );
  expect(wins).toBeGreaterThan(10);
});

test('a character that falls out of the way does not make a level unbeatable', () => {
  const rows = ['@', 'N', 'G'];
  expect(new Pad(paintedLevel('platformer', rows)).hold('', 100).game.status).toBe('won');
  expect(verdictOf(paintedLevel('platformer', rows)).verdict).toBe('solved');
  expect(verdictOf(paintedLevel('platformer', rows, { falls: false })).verdict).toBe('unsolvable');
});
