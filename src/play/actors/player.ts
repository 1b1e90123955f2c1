import type { Actor } from './actor';

export const player: Actor = {
  reset: (_level, game) => (game.spawn ? { ...game, player: game.spawn } : game),
};
