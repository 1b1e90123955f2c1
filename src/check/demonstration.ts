import type { ProjectPath } from '../level/paths';
import { type Levels, type Recording, recordingOfMoves, startJourney } from '../play';
import { Budget } from './budget';
import { PACE } from './timing/pace';
import { timedRoute } from './timing/timedRoute';
import type { Verdict } from './verdict';

/** The solution, to be watched, or nothing if there is none. A route never loses a life or walks into anything. */
export function demonstration(levels: Levels, path: ProjectPath, verdict: Verdict): Recording {
  if ('run' in verdict) return verdict.run;
  if (!('moves' in verdict)) return [];
  return verdict.verdict === 'reachable'
    ? timedRoute(levels, startJourney(levels, path), verdict.moves, new Budget(() => false)).run
    : recordingOfMoves(verdict.moves, PACE);
}
