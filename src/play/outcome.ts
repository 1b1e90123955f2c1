import type { Level } from '../level/level';
import { memoize } from '../level/memoize';
import type { ProjectPath } from '../level/paths';
import { levelProperties } from '../level/properties/inheritance';
import type { Cast } from './actors/actor';
import { targetsLeft } from './actors/crate';
import { pickupsLeft } from './actors/pickup';
import { prizesLeft } from './actors/prize';
import { hasGoal } from './places/board';
import { castOf } from './cast';
import { nearestOpenCell } from './places/findCell';
import { type Game, isHurt, TICK_MS } from './game';
import { fileIn } from '../level/meaning/portals';
import { isBarred, isVacant } from './places/occupants';
import { perform } from './phases';
import { thingsIn } from './places/presence';
import { hush } from './turns/speech';
import { standingOn } from './places/stance';
import { lineUp } from './places/walkers';

const SAFE_TICKS = 1000 / TICK_MS;

export interface Progress {
  /** Optional pickups are not counted. */
  readonly pickupsLeft: number;
  readonly prizesLeft: number;
  readonly targetsLeft: number;
  readonly robotsLeft: number;
  /** Whether reaching a goal would win. */
  readonly goalOpen: boolean;
  /** In this map. An action that wins counts as one. */
  readonly hasGoal: boolean;
  /** There is nothing to achieve. */
  readonly sandbox: boolean;
}

const asksNothing = memoize(
  (cast: Cast) => !cast.actors.some(({ pending, asks }) => pending && (asks?.(cast) ?? true)),
);

export const isGoalOpen = (cast: Cast, game: Game): boolean =>
  !cast.actors.some(({ pending, isLast }) => !isLast && pending?.(cast, game));

export function progress(level: Level, game: Game): Progress {
  const cast = castOf(level);
  return {
    pickupsLeft: pickupsLeft(level, game),
    prizesLeft: prizesLeft(level, game),
    targetsLeft: targetsLeft(cast, game),
    robotsLeft: game.robots.length,
    goalOpen: isGoalOpen(cast, game),
    hasGoal: hasGoal(level),
    sandbox: asksNothing(cast) && !game.goalBeyond,
  };
}

export function checkWin(cast: Cast, game: Game): Game {
  if (game.status !== 'playing' || game.exit || asksNothing(cast)) return game;
  if (game.goalBeyond && !hasGoal(cast.level)) return game;
  return cast.actors.some((actor) => actor.pending?.(cast, game)) ? game : { ...game, status: 'won' };
}

/** The level that follows a win: the one that the goal under the player names, or else the map. */
export function nextLevel(level: Level, game: Game): ProjectPath | undefined {
  if (game.status !== 'won') return undefined;
  const under = game.player ? thingsIn(castOf(level), game, game.player.cell) : [];
  return [...under.filter(({ kind }) => kind === 'goal'), { properties: levelProperties(level) }].flatMap(
    ({ properties }) => fileIn(level, properties, 'next') ?? [],
  )[0];
}

/** Puts the player on the nearest free cell, if there is any. */
export function steppedAside(cast: Cast, game: Game): Game {
  const { player } = game;
  const cell = player && nearestOpenCell(cast.level, player.cell, (each) => isVacant(cast, game, each));
  return cell ? { ...game, player: standingOn(cast.level, player, cell) } : game;
}

/**
 * Takes a life for each `hurt` event, so it runs once an input. That calls off a win and a `goto` of the same moment.
 * A lost game stays as it was at the blow.
 */
export function payLives(cast: Cast, game: Game): Game {
  if (!isHurt(game)) return game;
  const blows = game.events.flatMap((event) => (event.kind === 'hurt' ? event.cause : []));
  const hit = game.exit ? { ...game, exit: undefined } : game;
  if (blows.length >= game.lives) return { ...hit, lives: 0, status: 'lost' };
  // An action that hurts may say why.
  const quiet = blows.includes('action') ? hit : hush(hit);
  const paid: Game = {
    ...quiet,
    status: 'playing',
    lives: game.lives - blows.length,
    safeUntil: game.tick + SAFE_TICKS,
  };
  const again = lineUp(cast, perform(cast, paid, 'reset'));
  // A portal may have brought the player in where a crate or a character begins.
  const isCrowded = again.player && isBarred(cast, again, again.player.cell);
  return perform(cast, isCrowded ? steppedAside(cast, again) : again, 'settle');
}
