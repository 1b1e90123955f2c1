// Walks a known route among bears and characters, waiting or stepping aside for them.
import FlatQueue from 'flatqueue';
import { type Point, samePoint } from '../../level/geometry/plane';
import {
  allWalkers,
  castOf,
  type Game,
  type Journey,
  type Levels,
  type Move,
  type Recording,
  STRIDES,
  stridesOf,
} from '../../play';
import type { Budget } from '../budget';
import { isBusy } from '../roles';
import { type Beat, nextBeat, runUpTo } from './beat';

/** How many steps the player may go off the route to let something pass. */
const LONGEST_DETOUR = 6;
/** The work that goes into getting past, in beats on top of one for each move. It is no time, so that results repeat. */
const MOST_BEATS = 12_000;
/** A move still to make weighs as much as this many beats, so the search presses on and backs up only when stuck. */
const EAGERNESS = 3;

interface Attempt extends Beat {
  /** How many moves of the route are done. */
  readonly done: number;
  /** The moves that lead back to the route, the next one last. */
  readonly back: string;
}

const opposite = ({ x, y }: Point): Point => ({ x: -x, y: -y });

/** A step off the route, where it can be taken back with nothing changed. */
function detours(levels: Levels, from: Attempt, budget: Budget): Attempt[] {
  const { path, game } = from.journey;
  const level = levels(path);
  if (!level || isBusy(castOf(level), game) || from.back.length >= LONGEST_DETOUR) return [];
  const isUnchanged = ({ events, flags, became, taken }: Game): boolean =>
    events.length === 0 && flags === game.flags && became === game.became && taken === game.taken;
  return stridesOf(level).flatMap((move) => {
    const way = stridesOf(level).find((each) => samePoint(STRIDES[each], opposite(STRIDES[move])));
    const next = move === from.back.at(-1) ? undefined : nextBeat(levels, from, budget, move);
    return way && next && isUnchanged(next.journey.game)
      ? { ...next, done: from.done, back: from.back + way }
      : [];
  });
}

/** One beat nearer the end of the route. Past that, it is a beat spent there. */
function onward(levels: Levels, from: Attempt, moves: string, budget: Budget): Attempt | undefined {
  const { back, done } = from;
  const next = nextBeat(levels, from, budget, (back.at(-1) ?? moves[done]) as Move | undefined);
  return next && { ...next, back: back.slice(0, -1), done: back ? done : done + 1 };
}

interface Errand {
  /** Whether to wait at the route's end until the player has arrived. */
  readonly lingers?: boolean;
  /** A win, unless stated. */
  readonly isArrival?: (journey: Journey) => boolean;
}

/** Where the player does not arrive, the run ends where it came farthest. */
export function timedRoute(
  levels: Levels,
  start: Journey,
  moves: string,
  budget: Budget,
  { lingers = false, isArrival = ({ game }) => game.status === 'won' }: Errand = {},
): { run: Recording; end: Journey } {
  const arrives = ({ journey }: Beat): boolean => isArrival(journey);
  const queue = new FlatQueue<Attempt>();
  const seen = new Set<string>();
  let best: Attempt = { journey: start, beats: 0, done: 0, back: '' };
  function consider(attempt: Attempt): void {
    const { journey, beats, done, back } = attempt;
    const level = levels(journey.path);
    const walkers = level && allWalkers(castOf(level), journey.game);
    const key = JSON.stringify([beats, done, journey.game.player?.cell, walkers]);
    if (arrives(attempt) || (done > best.done && !arrives(best))) best = attempt;
    if (seen.has(key)) return;
    seen.add(key);
    queue.push(attempt, beats + EAGERNESS * (back.length - done));
  }
  const goesOn = ({ done, back }: Attempt): boolean => lingers || back !== '' || done < moves.length;

  for (let next: Attempt | undefined = best; next;) {
    consider(next);
    next = next.done < moves.length && !arrives(next) ? onward(levels, next, moves, budget) : undefined;
  }
  while (!arrives(best) && seen.size < moves.length + MOST_BEATS) {
    const from = queue.pop();
    if (!from) break;
    const waited = nextBeat(levels, from, budget);
    const following = [
      goesOn(from) ? onward(levels, from, moves, budget) : undefined,
      waited && { ...from, ...waited },
      ...detours(levels, from, budget),
    ];
    for (const next of following) if (next) consider(next);
  }
  return { run: runUpTo(best), end: best.journey };
}
