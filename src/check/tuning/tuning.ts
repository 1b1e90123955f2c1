import { isRealTime, isSmooth, recordingOfMoves, TICK_MS } from '../../play';
import { anywhere, type LinkedMaps } from '../linkedMaps';
import type { Verdict } from '../verdict';
import { playThrough, type Solution } from './playthrough';
import { type Unneeded, unneededBy } from './unneeded';

/** Past so many, they are only counted. */
const MOST_LISTED = 100;

/** What a level's solution takes, and what it leaves aside. */
export interface Tuning {
  /** Absent where the player moves smoothly, or not at all. */
  readonly moves: number | undefined;
  readonly pushes: number;
  /** Of a run in real time. */
  readonly seconds: number | undefined;
  readonly unneeded: readonly Unneeded[];
  /** With those that are not listed. */
  readonly unneededCount: number;
  /** There were too many things to try them all, so there may be more. */
  readonly isPartial: boolean;
}

function solutionOf({ start }: LinkedMaps, verdict: Verdict): Solution | undefined {
  if ('run' in verdict) return { start, run: verdict.run, isUntimed: false };
  return 'moves' in verdict ? { start, run: recordingOfMoves(verdict.moves), isUntimed: true } : undefined;
}

/** Nothing unless the verdict has a solution. */
export function tuningOf(linked: LinkedMaps, verdict: Verdict): Tuning | undefined {
  const solution = solutionOf(linked, verdict);
  if (!solution) return undefined;
  const played = playThrough(linked.levels, solution);
  const { end, pushes } = played;
  if (end.status !== 'won') return undefined;
  const { unneeded, isPartial } = unneededBy(linked, solution, played);
  const turns = end.player && !anywhere(linked, isSmooth) ? end.turn : undefined;
  const isTimed = 'run' in verdict && anywhere(linked, isRealTime);
  return {
    moves: 'moves' in verdict ? verdict.moves.length : turns,
    pushes,
    seconds: isTimed ? (end.tick * TICK_MS) / 1000 : undefined,
    unneeded: unneeded.slice(0, MOST_LISTED),
    unneededCount: unneeded.length,
    isPartial,
  };
}
