import type { Level } from '../level/level';
import { memoize } from '../level/memoize';
import type { Point } from '../level/plane';
import type { ThingKind } from '../level/things';
import { ACTORS } from './actors';
import type { Actor } from './actors/actor';
import { hasKind } from './board';
import type { Game, Harm } from './game';

/** The actors that take part in a level, in order. The player does even without an object. */
export const castOf = memoize((level: Level): readonly Actor[] =>
  Object.entries(ACTORS)
    .filter(([kind]) => kind === 'player' || hasKind(level, kind as ThingKind))
    .map(([, actor]) => actor),
);

/** Lets every actor play one phase. */
export const perform = (level: Level, game: Game, phase: 'start' | 'reset' | 'answer' | 'tick'): Game =>
  castOf(level).reduce((next, actor) => actor[phase]?.(level, next) ?? next, game);

export const isBarred = (level: Level, game: Game, cell: Point): boolean =>
  castOf(level).some((actor) => actor.bars?.(level, game, cell));

export const harmAt = (level: Level, game: Game, cell: Point): Harm | undefined =>
  castOf(level).reduce<Harm | undefined>((harm, actor) => harm ?? actor.harm?.(level, game, cell), undefined);

/** Whether no actor keeps the player from standing in `cell` unhurt. Walls are not its concern. */
export const isVacant = (level: Level, game: Game, cell: Point): boolean =>
  !isBarred(level, game, cell) && !harmAt(level, game, cell);

/** Whether ticks change anything but the tick count. */
export const isRealTime = (level: Level): boolean => castOf(level).some((actor) => actor.tick);
