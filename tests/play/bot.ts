import { chance } from '../../src/level/random';
import { startGame, step, TICK_MS } from '../../src/play';
import { TICK } from './driver';

const LAG_TICKS = 150 / TICK_MS;

/**
 * Plays the bear game for at most ten minutes. The hand sees the bear 150 ms late, allows for that by its
 * speed, and is off by up to `error` pixels, anew every second.
 */
export function playWithPaddle(level, seed, error) {
  const seen = [];
  let game = startGame(level);
  while (game.status === 'playing' && game.tick < 600_000 / TICK_MS) {
    seen.push(game.bears[0]);
    const { box, velocity } = seen.at(-LAG_TICKS) ?? seen[0];
    const off = (2 * chance(seed, Math.floor((game.tick * TICK_MS) / 1000)) - 1) * error;
    const x = box.x + box.width / 2 + velocity.x * LAG_TICKS + off;
    game = step(level, step(level, game, { kind: 'aim', x }), TICK);
  }
  return game;
}
