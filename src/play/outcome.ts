import type { Level } from '../level/level';
import { neededPickups, pickupsLeft } from './actors/pickup';
import { prizesLeft } from './actors/prize';
import { hasKind } from './board';
import { castOf, perform } from './cast';
import { type Game, TICK_MS } from './game';

const SAFE_TICKS = 1000 / TICK_MS;
const OBJECTIVES = ['goal', 'robot', 'prize'] as const;

export interface Progress {
  /** Optional pickups are not counted. */
  readonly pickupsLeft: number;
  readonly prizesLeft: number;
  readonly robotsLeft: number;
  /** Whether reaching a goal would win. */
  readonly goalOpen: boolean;
  readonly hasGoal: boolean;
  /** There is nothing to achieve. */
  readonly sandbox: boolean;
}

const isSandbox = (level: Level): boolean =>
  neededPickups(level).length === 0 && !OBJECTIVES.some((kind) => hasKind(level, kind));

export function progress(level: Level, game: Game): Progress {
  const left = { pickupsLeft: pickupsLeft(level, game), prizesLeft: prizesLeft(level, game) };
  return {
    ...left,
    robotsLeft: game.robots.length,
    goalOpen: left.pickupsLeft + left.prizesLeft === 0,
    hasGoal: hasKind(level, 'goal'),
    sandbox: isSandbox(level),
  };
}

export function checkWin(level: Level, game: Game): Game {
  if (game.status !== 'playing' || isSandbox(level)) return game;
  return castOf(level).some((actor) => actor.pending?.(level, game)) ? game : { ...game, status: 'won' };
}

/** Takes a life for each `hurt` event, so it runs once an input. A lost game stays as it was at the blow. */
export function payLives(level: Level, game: Game): Game {
  const blows = game.events.filter(({ kind }) => kind === 'hurt').length;
  if (blows === 0) return game;
  if (blows >= game.lives) return { ...game, lives: 0, status: 'lost' };
  return perform(level, { ...game, lives: game.lives - blows, safeUntil: game.tick + SAFE_TICKS }, 'reset');
}
