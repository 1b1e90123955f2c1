import type { Game } from '../../play';

/** Ticks between two moves on a grid. */
export const PACE = 15;

/** What a tick of one thing that moves costs a `Budget`. */
export const TICK_EFFORT = 20;

/** Whether a move came to nothing. */
export const wasBlocked = (before: Game, after: Game): boolean =>
  after.turn === before.turn && after.taken === before.taken && after.status !== 'won';
