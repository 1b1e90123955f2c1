import type { Level } from '../level/level';
import { memoize } from '../level/memoize';
import { targetsLeft } from './actors/crate';
import { neededPickups, pickupsLeft } from './actors/pickup';
import { prizesLeft } from './actors/prize';
import { hasKind } from './board';
import { castOf, isBarred, perform, steppedAside } from './cast';
import { type Game, TICK_MS } from './game';
import { hush } from './speech';

const SAFE_TICKS = 1000 / TICK_MS;
const OBJECTIVES = ['goal', 'robot', 'prize', 'target'] as const;

export interface Progress {
  /** Optional pickups are not counted. */
  readonly pickupsLeft: number;
  readonly prizesLeft: number;
  readonly targetsLeft: number;
  readonly robotsLeft: number;
  /** Whether reaching a goal would win. */
  readonly goalOpen: boolean;
  /** In this map. */
  readonly hasGoal: boolean;
  /** There is nothing to achieve. */
  readonly sandbox: boolean;
}

const asksNothing = memoize(
  (level: Level) => neededPickups(level).length === 0 && !OBJECTIVES.some((kind) => hasKind(level, kind)),
);

export function progress(level: Level, game: Game): Progress {
  const left = {
    pickupsLeft: pickupsLeft(level, game),
    prizesLeft: prizesLeft(level, game),
    targetsLeft: targetsLeft(level, game),
  };
  return {
    ...left,
    robotsLeft: game.robots.length,
    goalOpen: left.pickupsLeft + left.prizesLeft + left.targetsLeft === 0,
    hasGoal: hasKind(level, 'goal'),
    sandbox: asksNothing(level) && !game.goalBeyond,
  };
}

export function checkWin(level: Level, game: Game): Game {
  if (game.status !== 'playing' || game.exit || asksNothing(level)) return game;
  if (game.goalBeyond && !hasKind(level, 'goal')) return game;
  return castOf(level).some((actor) => actor.pending?.(level, game)) ? game : { ...game, status: 'won' };
}

/** Takes a life for each `hurt` event, so it runs once an input. A lost game stays as it was at the blow. */
export function payLives(level: Level, game: Game): Game {
  const blows = game.events.filter(({ kind }) => kind === 'hurt').length;
  if (blows === 0) return game;
  if (blows >= game.lives) return { ...game, lives: 0, status: 'lost' };
  const paid = { ...hush(game), lives: game.lives - blows, safeUntil: game.tick + SAFE_TICKS };
  const again = perform(level, paid, 'reset');
  // A portal may have brought the player in where a crate or a character begins.
  return again.player && isBarred(level, again, again.player.cell) ? steppedAside(level, again) : again;
}
