import { memoizeHot } from '../level/memoize';
import type { Cast, Reducer } from './actors/actor';
import type { Game } from './game';

type Phase = 'start' | 'reset' | 'settle' | 'answer' | 'glide' | 'tick';

const reducersOf = memoizeHot<Cast, Partial<Record<Phase, Reducer[]>>>(() => ({}));

/** Lets every actor play one phase. */
export function perform(cast: Cast, game: Game, phase: Phase): Game {
  let next = game;
  const reducers = (reducersOf(cast)[phase] ??= cast.actors.flatMap((actor) => actor[phase] ?? []));
  for (const reducer of reducers) next = reducer(cast, next);
  return next;
}
