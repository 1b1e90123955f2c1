import type { Level } from '../level/level';
import type { ProjectPath } from '../level/paths';
import { fieldOf } from '../level/geometry/wrap';
import {
  canTeleport,
  isRealTime,
  isSmooth,
  type Journey,
  type Levels,
  type Move,
  startJourney,
} from '../play';
import { Budget, unlessStopped } from './budget';
import { Explorer, untimed } from './explorer';
import { MOST_CELLS } from './floorPlan';
import { allows, anywhere, isSandbox, type LinkedMaps, mapsFrom } from './linkedMaps';
import { solveInRealTime } from './realTime/solveInRealTime';
import { search } from './search';
import { dodgingWin } from './shortcuts/beamSearch';
import { Estimates, isDirect, lootOf } from './shortcuts/estimate';
import { mayBeWon, needsTime, type Reach, type Reaches, reachOf } from './shortcuts/reach';
import { roamersMayHelp } from './shortcuts/roamers';
import { solveCrates } from './shortcuts/sokoban';
import { withTiming } from './timing/withTiming';
import { isLostWithoutSpareCrates } from './shortcuts/spareCrates';
import { trimmed } from './trim';
import { type Verdict, unknown } from './verdict';

/** The work that goes into shortening a win and proving it shortest. It is no time, so that results repeat. */
const SHORTENING_EFFORT = 15_000_000;
const TRIMMING_EFFORT = 3_000_000;
/** With more things to take than this, a proof is found quickly or not at all, so it gets a tenth of the work. */
const LONG_TOUR = 24;

/** What is known of a level before any search. */
export interface Survey {
  readonly linked: LinkedMaps;
  /** Absent when the maps are too large to flood, or time ran out. */
  readonly reaches: Reaches | undefined;
}

export const isTooLarge = ({ places }: LinkedMaps): boolean =>
  [...places.values()].reduce((sum, { level }) => sum + fieldOf(level).width * fieldOf(level).height, 0) >
  MOST_CELLS;

export function survey(levels: Levels, path: ProjectPath, shouldStop: () => boolean): Survey {
  const linked = mapsFrom(levels, path);
  const reaches = isTooLarge(linked)
    ? undefined
    : unlessStopped(() => reachOf(linked, new Budget(shouldStop)));
  return { linked, reaches };
}

/** Whether the real game is won by the last of `moves`, with no life lost. */
function wins(explorer: Explorer, start: Journey, moves: string): boolean {
  let journey: Journey | undefined = start;
  for (const move of moves)
    journey = journey?.game.status === 'playing' ? explorer.turn(journey, move as Move) : undefined;
  return journey?.game.status === 'won';
}

/** Whether something that the search leaves out could open a way: by what it does, or by standing in the way. */
const mayHelp = (linked: LinkedMaps): boolean =>
  anywhere(linked, isSmooth) ||
  !allows(linked, 'timeless') ||
  (!allows(linked, 'unobstructed') && roamersMayHelp(linked));

/** Where a search begins, and what it is for. */
export interface Quest {
  readonly journey: Journey;
  /** The maps in which the game may be won. */
  readonly finales: readonly Reach[];
  /** Whether to go on for the shortest win once one is found. */
  readonly shortens: boolean;
}

/** `level` is the map that the journey is in. `reaches` must hold for that journey, which may be any. */
export function searched(
  linked: LinkedMaps,
  reaches: Reaches,
  level: Level,
  { journey, finales, shortens }: Quest,
  shouldStop: () => boolean,
): Verdict {
  const start = { ...journey, game: untimed(level, journey.game) };
  if (start.game.status === 'won') return { verdict: 'solved', moves: '', shortest: true };
  const teleports = [...reaches.values()].some((reach) => reach.entered && canTeleport(reach.level));
  const teleporting = teleports ? (['teleporting'] as const) : [];
  if (finales.length === 0) return { verdict: 'unsolvable', without: teleporting };
  if (isSmooth(level) || !start.game.player || finales.every((reach) => needsTime(reach, journey)))
    return unknown('real time');

  function claim(moves: string, shortest: boolean): Verdict {
    // A win that was found is not given up for want of time to replay it.
    if (!wins(new Explorer(linked, reaches, new Budget(() => false)), start, moves))
      throw new Error('The solver found moves that do not win.');
    if (!anywhere(linked, isRealTime)) return { verdict: 'solved', moves, shortest };
    return { verdict: 'reachable', moves, shortest: shortest && !mayHelp(linked) };
  }

  const dying = start.game.lives > 1 && !allows(linked, 'harmless') ? (['losing a life'] as const) : [];
  const impossible: Verdict = { verdict: 'unsolvable', without: [...teleporting, ...dying] };

  const plain = solveCrates(level, shouldStop, start.game, shortens);
  if (plain?.verdict === 'solved') return claim(plain.moves, plain.shortest);
  if (plain) return plain.verdict === 'unsolvable' ? impossible : unknown(shouldStop() ? 'time' : 'memory');

  const budget = new Budget(shouldStop);
  const explorer = new Explorer(linked, reaches, budget);
  const estimates = new Estimates(linked, reaches, finales.length === 1 ? finales[0] : undefined, budget);

  const dodged = dodgingWin(linked, level, start.game);
  const first = dodged
    ? { moves: dodged, complete: false }
    : search(explorer, estimates, start, undefined, () =>
        isLostWithoutSpareCrates(explorer, estimates, start),
      );
  if (first.moves === undefined) {
    if (!first.complete) return unknown('memory');
    return mayHelp(linked) ? unknown('real time') : impossible;
  }
  if (!shortens) return claim(first.moves, false);
  if (isDirect(level, start.game)) return claim(first.moves, true);
  const found = first.moves;
  const moves = unlessStopped(() => trimmed(explorer, start, found, TRIMMING_EFFORT)) ?? found;
  const under = moves.length;
  const effort = SHORTENING_EFFORT / (lootOf(level).length > LONG_TOUR ? 10 : 1);
  const second = unlessStopped(() => search(explorer, estimates, start, { under, effort }));
  return claim(second?.moves ?? moves, second?.complete ?? false);
}

/** Looks for a win without teleporting and without losing a life. */
export function solveSurveyed({ linked, reaches }: Survey, shouldStop: () => boolean): Verdict {
  const level = linked.places.get(linked.start)?.level;
  if (!level) return unknown('unplayable');
  if (isSandbox(linked)) return unknown('sandbox');
  if (!reaches) return unknown(isTooLarge(linked) ? 'too large' : 'time');
  const journey = startJourney(linked.levels, linked.start);
  const finales = [...reaches.values()].filter((reach) => mayBeWon(reach, linked));
  const searchFrom = (from: Journey): Verdict =>
    unlessStopped(() =>
      searched(linked, reaches, level, { journey: from, finales, shortens: from === journey }, shouldStop),
    ) ?? unknown('time');
  const verdict = withTiming(linked, level, journey, searchFrom, shouldStop);
  const isTimed = 'reason' in verdict && verdict.reason === 'real time' && anywhere(linked, isSmooth);
  return isTimed && journey.game.player
    ? solveInRealTime(linked, reaches, finales, journey, shouldStop)
    : verdict;
}

export const solve = (levels: Levels, path: ProjectPath, shouldStop: () => boolean): Verdict =>
  solveSurveyed(survey(levels, path, shouldStop), shouldStop);
