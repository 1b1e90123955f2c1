import { castOf, type Journey, replay } from '../../play';
import { Budget, unlessStopped } from '../budget';
import type { LinkedMaps } from '../linkedMaps';
import type { Reach } from '../shortcuts/reach';
import type { Verdict } from '../verdict';
import { takenName } from '../position';
import { actionsIn } from './actions';
import { namesOf } from './names';
import { searchInRealTime, type Tactics } from './search';
import { roleOfThing } from '../roles';
import { thingsOf } from '../../level/meaning/things';

/** Looks for a win from `start` in a level with smooth movement. `finales` are the maps in which it may be won. */
export function solveInRealTime(
  linked: LinkedMaps,
  _finales: readonly Reach[],
  start: Journey,
  shouldStop: () => boolean,
): Verdict {
  const { levels } = linked;
  const castIn = ({ path }: Journey): ReturnType<typeof castOf> => castOf(levels(path) as Reach['level']);
  const goal = thingsOf(castIn(start).level).find(
    (thing) => roleOfThing(castIn(start), start.game, thing) === 'finish',
  )?.cell;
  const tactics: Tactics = {
    actions: (journey) => actionsIn(castIn(journey).level, journey.game, true),
    estimate: ({ game: { player, taken } }) => ({
      ticks:
        (goal && player ? 12 * Math.hypot(goal.x - player.cell.x, goal.y - player.cell.y) : 0) -
        200 * taken.size,
    }),
    names: (journey) =>
      namesOf(castIn(journey), journey.game, journey.path + takenName(castIn(journey), journey.game), ''),
    patience: () => 100_000,
  };
  const outcome = unlessStopped(() => searchInRealTime(levels, start, tactics, new Budget(shouldStop)));
  if (!outcome?.run) return { verdict: 'unknown', reason: outcome ? 'real time' : 'time' };
  const { status, lives } = replay(levels, start, outcome.run).game;
  if (status !== 'won' || lives < start.game.lives)
    throw new Error('The search found a run that does not win.');
  return { verdict: 'solved', run: outcome.run, isFound: true };
}
