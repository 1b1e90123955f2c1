import { describe, expect, test } from 'vitest';
import { startGame, TICK_MS } from '../../src/play';
import { example } from '../support/examples';
import { playWithPaddle } from './bot';
import { play, wait, xy } from './driver';

const MINUTE = 60_000 / TICK_MS;

describe('the panda maze', () => {
  const maze = example('panda-maze');

  test('has a dead end, and a route from there that wins', () => {
    const stuck = play(maze, 'll');
    expect(xy(stuck.player.cell)).toEqual([3, 1]);
    expect(play(maze, 'lud', stuck)).toBe(stuck);
    expect(play(maze, 'rddllul', stuck).status).toBe('playing');
    expect(play(maze, 'rddllulu', stuck).status).toBe('won');
  });

  test('takes seven moves at the least', () => {
    let games = [startGame(maze)];
    while (!games.some(({ status }) => status === 'won')) {
      games = games.flatMap((game) =>
        [...'lrud'].map((move) => play(maze, move, game)).filter((next) => next !== game),
      );
    }
    expect(games[0].turn).toBe(7);
  });
});

describe('the bear game', () => {
  const forest = example('mushroom-bear');

  test.each([1, 2, 3, 4, 5])('is won within two minutes by unsteady hand %i', (seed) => {
    const game = playWithPaddle(forest, seed, 55);
    expect(game).toMatchObject({ status: 'won', score: 60 });
    expect(game.tick).toBeLessThan(2 * MINUTE);
  });

  test('is lost when the paddle is left alone', () => {
    expect(wait(forest, MINUTE)).toMatchObject({ status: 'lost', lives: 0 });
  });
});
