import type { Level } from '../level/level';
import { aim } from './actors/paddle';
import { perform } from './cast';
import type { Game, Input } from './game';
import { checkWin, payLives } from './outcome';
import { takeTurn } from './turn';

function tick(level: Level, game: Game): Game {
  const next = payLives(level, perform(level, { ...game, tick: game.tick + 1 }, 'tick'));
  return next.taken === game.taken ? next : checkWin(level, next);
}

function apply(level: Level, game: Game, input: Input): Game {
  switch (input.kind) {
    case 'move':
      return takeTurn(level, game, input.move);
    case 'tick':
      return tick(level, game);
    case 'aim':
      return aim(level, game, input.x);
    case 'steer':
      if (game.paddles.length === 0 || game.steering === input.direction) return game;
      return { ...game, steering: input.direction };
  }
}

/**
 * The game after one input. When nothing happens it is the very same object, old `events` included, so read
 * the events only of a new one.
 */
export function step(level: Level, game: Game, input: Input): Game {
  if (game.status !== 'playing') return game;
  const quiet = game.events.length > 0 ? { ...game, events: [] } : game;
  const next = apply(level, quiet, input);
  return next === quiet ? game : next;
}
