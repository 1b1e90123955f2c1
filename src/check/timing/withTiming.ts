import type { Level } from '../../level/level';
import { isSmooth, type Journey, type Recording, replay } from '../../play';
import { Budget, unlessStopped } from '../budget';
import { anywhere, type LinkedMaps } from '../linkedMaps';
import { autoplay, hasPaddle, hasPrizes, Sightings, withPrizesHit } from '../shortcuts/paddles';
import type { Verdict } from '../verdict';
import { anyRoute } from './anyRoute';
import { timedRoute } from './timedRoute';

const movesIn = (run: Recording): string =>
  run.map((entry) => (typeof entry === 'object' && entry.kind === 'move' ? entry.move : '')).join('');

function found({ levels }: LinkedMaps, start: Journey, run: Recording, untimed: Verdict): Verdict {
  if (replay(levels, start, run).game.status !== 'won')
    throw new Error('The solver found a run that does not win.');
  const moves = movesIn(run);
  if (!moves) return { verdict: 'solved', run, isFound: true };
  const shortest = 'moves' in untimed && untimed.shortest && untimed.moves.length === moves.length;
  return { verdict: 'solved', moves, shortest, run, isFound: true };
}

/**
 * Plays in real time what the search by turns has left open: a route among bears and characters, or a paddle game.
 * `level` is the first map, and `searchFrom` is that search.
 */
export function withTiming(
  linked: LinkedMaps,
  level: Level,
  start: Journey,
  searchFrom: (journey: Journey) => Verdict,
  shouldStop: () => boolean,
): Verdict {
  const verdict = searchFrom(start);
  const isOpen = verdict.verdict === 'unknown' && verdict.reason === 'real time';
  if (!isOpen && verdict.verdict !== 'reachable') return verdict;
  const awaitsBears = isOpen && hasPrizes(level);
  const walk =
    awaitsBears && !isSmooth(level)
      ? searchFrom({ ...start, game: withPrizesHit(level, start.game) })
      : verdict;
  const route = 'moves' in walk ? walk.moves : undefined;
  const [budget, sightings] = [new Budget(shouldStop), new Sightings(linked.start, level)];

  function play(): Recording | undefined {
    if (hasPaddle(level) && (awaitsBears || route !== undefined))
      return autoplay(linked.levels, start, route ?? '', sightings, budget);
    if (route !== undefined) {
      const { run, end } = timedRoute(linked.levels, start, route, budget, { lingers: awaitsBears });
      sightings.notePrizes(end);
      if (end.game.status === 'won') return run;
    }
    return start.game.player && !anywhere(linked, isSmooth) ? anyRoute(linked, start, budget) : undefined;
  }

  const played = unlessStopped(() => ({ run: play() }));
  if (played?.run) return found(linked, start, played.run, verdict);
  if (!isOpen) return verdict;
  const unknown = played ? verdict : ({ ...verdict, reason: 'time' } as const);
  const wereWatched = awaitsBears && (hasPaddle(level) || route !== undefined);
  return wereWatched ? { ...unknown, progress: sightings.progress } : unknown;
}
