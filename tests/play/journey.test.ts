import { describe, expect, test } from 'vitest';
import {
  linkedMaps,
  nextLevel,
  progress,
  recordingOfMoves,
  replay,
  startGame,
  startJourney,
  stepJourney,
} from '../../src/play';
import { example } from '../support/examples';
import { play, robotCells } from './driver';
import { at, cellsOf, kinds, objectLevel, on } from './plans';

const walk = (maps, moves, journey = startJourney((path) => maps[path], Object.keys(maps)[0])) =>
  replay((path) => maps[path], journey, recordingOfMoves(moves));

describe('a portal within a map', () => {
  const linked = (row, settings) =>
    objectLevel([row], settings, [on('portal', 1, 0, { to: 2 }), on('portal', 4, 0, { to: 1 })]);

  test('moves the player, and neither arriving nor waiting sets off the other', () => {
    const level = linked('@ #   ');
    expect(play(level, 'r').events).toEqual([{ kind: 'portal', from: { x: 24, y: 8 }, at: { x: 72, y: 8 } }]);
    expect(['r', 'r.', 'rrl'].map((moves) => at(play(level, moves))[0])).toEqual([4, 4, 1]);
  });

  test('lets what is at the far end take effect', () => {
    expect(play(linked('@ # k '), 'r').keys).toEqual(['']);
    expect(play(linked('@ # G '), 'r').status).toBe('won');
    expect(play(linked('@ # ! ', { lives: 3 }), 'r').lives).toBe(2);
  });

  test('makes robots chase the place of arrival', () =>
    expect(robotCells(play(linked('@ R   '), 'r'))).toEqual([[3, 0]]));

  test.each([...'#$KN'])('is floor while "%s" is at the far end', (mark) =>
    expect(at(play(linked(`@ # ${mark} `), 'r'))).toEqual([1, 0]),
  );

  test.each([
    ['Far end', 3],
    [99, 1],
    [0, 1],
  ])('to "%s" leads to column %d', (to, x) => {
    const level = objectLevel(['@ # '], {}, [
      on('portal', 1, 0, { to }),
      on('', 3, 0, {}, { name: 'far END' }),
    ]);
    expect(at(play(level, 'r'))).toEqual([x, 0]);
  });
});

describe('a portal to another map', () => {
  const a = (row, settings) => objectLevel([row], settings, [on('portal', 0, 0, { map: 'b', to: 1 })]);
  const b = (row, settings) => objectLevel([row], settings, [on('portal', 0, 0, { map: 'a', to: 1 })]);

  test('carries lives, score, keys, time and what is held down', () => {
    const maps = { a: a(' *y@!', { lives: 3 }), b: b(' YG', { lives: 9 }) };
    const levels = (path) => maps[path];
    const controls = { x: 1, y: 0, jump: false };
    const held = replay(levels, startJourney(levels, 'a'), [7, { kind: 'hold', ...controls }]);
    const there = walk(maps, 'rlll', held);
    expect(there).toMatchObject({
      path: 'b',
      game: { lives: 2, score: 1, keys: ['yellow'], tick: 7, controls },
    });
    expect(kinds(there.game)).toEqual(['portal']);
    expect(walk(maps, 'rr', there).game.status).toBe('won');
  });

  test('finds a map as it was left, and robots do not step in the turn of leaving or arriving', () => {
    const maps = { a: a(' @*$ #      R#G'), b: b('    R') };
    const back = walk(maps, 'rrlllrl');
    expect([back.path, cellsOf(back.game.crates), robotCells(back.game)]).toEqual(['a', [[4, 0]], [[8, 0]]]);
    expect(walk(maps, 'rr', back).game.score).toBe(1);
    expect(robotCells(back.left.get('b').game)).toEqual([[3, 0]]);
  });

  test('shows the edits made to a map while the player was away', () => {
    const away = walk({ a: a(' @ G'), b: b('  ') }, 'l');
    expect(cellsOf(walk({ a: a(' @$G'), b: b('  ') }, 'rl', away).game.crates)).toEqual([[2, 0]]);
  });

  test('a lost life leads back to where the player came in', () => {
    const { path, game } = walk({ a: a(' @', { lives: 2 }), b: b('  !@') }, 'lrr');
    expect([path, at(game), game.lives]).toEqual(['b', [0, 0], 1]);
  });

  test('and beside that, if a crate goes back there', () => {
    const first = objectLevel([' @$ ', '# !#'], { lives: 2 }, [
      on('portal', 0, 0, { map: 'b' }),
      on('', 2, 0),
    ]);
    const second = objectLevel(['@ '], {}, [on('portal', 1, 0, { map: 'a', to: 2 })]);
    const { game } = walk({ a: first, b: second }, 'rllrd');
    expect([game.lives, at(game), cellsOf(game.crates)]).toEqual([1, [1, 0], [[2, 0]]]);
  });

  test('without `to` leads to the start, and gives a body where movement is smooth', () => {
    const first = objectLevel([' @'], {}, [on('portal', 0, 0, { map: 'b' })]);
    const { game } = walk({ a: first, b: objectLevel(['  @'], { movement: 'free' }) }, 'l');
    expect(game.player).toMatchObject({ cell: { x: 2, y: 0 }, body: { x: 2.5 } });
  });

  test('may name its own map', () => {
    const level = objectLevel(['@ # '], {}, [on('portal', 1, 0, { map: 'a', to: 2 }), on('', 3, 0)]);
    expect(walk({ a: level }, 'r')).toMatchObject({
      game: { player: { cell: { x: 3 } } },
      left: { size: 0 },
    });
  });

  test.each([
    ['missing', undefined],
    ['without that object', objectLevel(['  '])],
    ['blocked there', b('$ ')],
    ['hexagonal', { ...b('  '), orientation: 'hexagonal' }],
  ])('is floor when the map is %s', (_, other) => {
    const first = a(' @   R');
    const { path, game } = walk({ a: first, b: other }, 'l');
    expect([path, at(game), robotCells(game)]).toEqual(['a', [0, 0], [[4, 0]]]);
    expect(game).toEqual(play(first, 'l'));
  });

  test('with a goal beyond, nothing but a goal wins', () => {
    const maps = { a: a(' @*'), b: b(' G') };
    const { game } = walk(maps, 'r');
    expect([game.status, progress(maps.a, game).sandbox]).toEqual(['playing', false]);
    expect(walk({ ...maps, b: b('  ') }, 'r').game.status).toBe('won');
  });

  test('a blocked move gives back the very same journey', () => {
    const levels = () => a(' @');
    const journey = startJourney(levels, 'a');
    expect(stepJourney(levels, journey, { kind: 'move', move: 'r' })).toBe(journey);
  });
});

test("the next level is the goal's, or else the map's, and only after a win", () => {
  const level = objectLevel(['G@  '], { next: 'plain.tmx' }, [
    on('goal', 2, 0, { next: 'secret.tmx' }),
    on('portal', 3, 0, { map: 'side.tmx' }),
    on('portal', 3, 0, { map: 'side.tmx' }),
  ]);
  expect(['l', 'r'].map((move) => nextLevel(level, play(level, move)))).toEqual(['plain.tmx', 'secret.tmx']);
  expect(nextLevel(level, startGame(level))).toBeUndefined();
  expect(linkedMaps(level)).toEqual({ portals: ['side.tmx'], next: ['secret.tmx', 'plain.tmx'] });
});

test('the dungeon is won by going back and forth', () => {
  const maps = Object.fromEntries(
    ['dungeon', 'dungeon-2', 'dungeon-3'].map((name) => [`${name}.tmx`, example(name)]),
  );
  let journey;
  const stages = [
    'rrrurrrrr',
    'llllllllllllldlldddddddlldrrrrddrrrurrdrru',
    'dllulldllluullllrruuuuuuuurrrrrrrrrruuurrrrruuuuuu',
    'dddlllllllllllldddddldllrrdrrrrrrrrrrrrrurrrrruu.drrrrrrrrrdrrru',
    'ddrrrrrrruuuuuuuuuuuu',
  ].map((moves) => {
    journey = walk(maps, moves, journey);
    return `${journey.path} ${journey.game.keys} ${journey.game.status} ${journey.game.lives}`;
  });
  expect(stages).toEqual([
    'dungeon.tmx  playing 3',
    'dungeon-2.tmx blue playing 3',
    'dungeon.tmx red playing 3',
    'dungeon-3.tmx gold playing 3',
    'dungeon.tmx  won 3',
  ]);
  const cellar = startJourney((path) => maps[path], 'dungeon-2.tmx');
  expect(cellsOf(replay((path) => maps[path], cellar, [350]).game.npcs)).toContainEqual([15, 6]);
});
