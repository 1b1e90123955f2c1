import { describe, expect, test } from 'vitest';
import { isRealTime, progress, startGame, step } from '../../src/play';
import { asciiLevel } from '../support/levels';
import { play, thing, TICK, wait, withPainted, xy } from './driver';

const at = (game) => xy(game.player.cell);

describe('moving', () => {
  const room = ['   ', ' @ ', '   '];

  test.each([
    ['l', [0, 1], 'left'],
    ['r', [2, 1], 'right'],
    ['u', [1, 0], 'up'],
    ['d', [1, 2], 'down'],
    ['q', [0, 0], 'left'],
    ['e', [2, 0], 'right'],
    ['z', [0, 2], 'left'],
    ['c', [2, 2], 'right'],
    ['.', [1, 1], 'down'],
  ])('%s takes a turn and leads to %j, facing %s', (move, cell, facing) => {
    const game = play(asciiLevel(room, { movement: 'grid8' }), move);
    expect([at(game), game.player.facing, game.turn]).toEqual([cell, facing, 1]);
  });

  test.each([
    ['a wall', ['@#'], {}, 'r'],
    ['an edge', ['@ '], {}, 'lud'],
    ['the axis that does not wrap', ['@ ', '  '], { wrap: 'x' }, 'u'],
    ['a wall past the seam', ['@ #'], { wrap: 'x' }, 'l'],
    ['diagonals without grid8', room, {}, 'qezc'],
    ['a squeeze between two walls', ['@#', '# '], { movement: 'grid8' }, 'c'],
    ['a squeeze across the seam', ['@ #', '   ', '#  '], { movement: 'grid8', wrap: 'both' }, 'q'],
    ['a teleport without robots', room, {}, 't'],
  ])('%s changes nothing and costs no turn', (_name, rows, settings, moves) => {
    const level = asciiLevel(rows, settings);
    const game = startGame(level);
    expect(play(level, moves, game)).toBe(game);
  });

  test('a diagonal passes a single corner', () => {
    expect(at(play(asciiLevel(['@#', '  '], { movement: 'grid8' }), 'c'))).toEqual([1, 1]);
  });

  test('wrapping edges lead round', () => {
    const level = asciiLevel(['@  ', '   '], { wrap: 'both' });
    expect(['l', 'u', 'lr', 'dd'].map((moves) => at(play(level, moves)))).toEqual([
      [2, 0],
      [0, 1],
      [0, 0],
      [0, 0],
    ]);
  });

  test('an infinite map ends where its tiles do', () => {
    expect(at(play({ ...asciiLevel(['@  ']), infinite: true }, 'urrrr'))).toEqual([2, 0]);
  });

  test('without bears or paddles, time changes only the tick count', () => {
    const level = asciiLevel(['@R*!G']);
    const game = startGame(level);
    expect(isRealTime(level)).toBe(false);
    expect(wait(level, 3, game)).toEqual({ ...game, tick: 3 });
    expect(step(level, game, { kind: 'aim', x: 9 })).toBe(game);
    expect(step(level, game, { kind: 'steer', direction: 1 })).toBe(game);
  });
});

describe('winning', () => {
  test('the goal opens once all pickups are taken', () => {
    const level = asciiLevel(['*@G']);
    const early = play(level, 'r');
    expect(early.status).toBe('playing');
    expect(progress(level, early)).toMatchObject({ pickupsLeft: 1, goalOpen: false, hasGoal: true });
    expect(progress(level, play(level, 'l'))).toMatchObject({ pickupsLeft: 0, goalOpen: true });
    expect(play(level, 'lrr')).toMatchObject({ status: 'won', score: 1 });
  });

  test('a pickup scores its points once, and an optional one is not needed', () => {
    const level = asciiLevel([' @G'], {}, [thing('pickup', 0, 0, { points: 7, optional: true })]);
    expect(play(level, 'r')).toMatchObject({ status: 'won', score: 0 });
    expect(play(level, 'l').events).toEqual([{ kind: 'take', at: { x: 8, y: 8 }, points: 7 }]);
    expect(play(level, 'lrl')).toMatchObject({ score: 7, events: [] });
  });

  test('events last for one input', () => {
    const level = asciiLevel(['@**']);
    expect(step(level, play(level, 'r'), TICK).events).toEqual([]);
  });

  test('without a goal, all pickups must be taken and all robots destroyed', () => {
    expect(['r', 'rr'].map((moves) => play(asciiLevel(['@**']), moves).status)).toEqual(['playing', 'won']);
    const level = asciiLevel(['*@ !  R']);
    expect(['l', '...', 'l..'].map((moves) => play(level, moves).status)).toEqual([
      'playing',
      'playing',
      'won',
    ]);
  });

  test('a prize keeps the goal shut', () => {
    expect(play(asciiLevel(['@GP']), 'r').status).toBe('playing');
  });

  test('a level with nothing to achieve is a sandbox', () => {
    const level = asciiLevel(['@ !']);
    const game = play(level, 'r.l');
    expect([game.status, progress(level, game).sandbox]).toEqual(['playing', true]);
  });

  test.each([
    ['won', '@G'],
    ['lost', '@!'],
  ])('nothing happens once the game is %s', (status, row) => {
    const level = asciiLevel([row]);
    const over = play(level, 'r');
    expect(over.status).toBe(status);
    expect(wait(level, 1, play(level, 'l', over))).toBe(over);
  });
});

describe('lives', () => {
  test.each([
    [{}, 1],
    [{ lives: 3 }, 3],
    [{ Lives: '2' }, 2],
    [{ lives: 0 }, 1],
    [{ lives: 'many' }, 1],
  ])('%j gives %i', (settings, lives) => {
    expect(startGame(asciiLevel(['@'], settings)).lives).toBe(lives);
  });

  test('a hazard sends the player back, and what was collected stays so', () => {
    const level = asciiLevel(['@*!G'], { lives: 2 });
    const game = play(level, 'rr');
    expect(game).toMatchObject({ status: 'playing', lives: 1, score: 1, player: { cell: { x: 0, y: 0 } } });
    expect(game.events).toEqual([{ kind: 'hurt', at: { x: 40, y: 8 }, cause: 'hazard' }]);
    expect(play(level, 'rr', game)).toMatchObject({ status: 'lost', lives: 0, score: 1 });
  });

  test('a hazard on the goal hurts before it wins', () => {
    expect(play(asciiLevel(['@G'], {}, [thing('hazard', 16, 0)]), 'r').status).toBe('lost');
  });
});

test('painted things play as objects do', () => {
  const rows = ['R !  @*G', '     !  '];
  const painted = withPainted(asciiLevel(rows.map((row) => ' '.repeat(row.length))), rows);
  for (const level of [asciiLevel(rows), painted]) {
    expect(play(level, '..rr')).toMatchObject({ status: 'won', score: 2, robots: [] });
    expect(play(level, 'd').status).toBe('lost');
  }
});
