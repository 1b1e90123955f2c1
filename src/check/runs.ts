import type { ProjectPath } from '../level/paths';
import { type Journey, type Levels, type Recording, recordingOfMoves, replay, startJourney } from '../play';
import { parseRun } from './runText';
import type { Verdict } from './verdict';

/** Between two looks at the clock. */
const TICKS_AT_A_TIME = 200;

/** Ticks between moves, the most natural first. */
const PACES = [15, 14, 16, 13, 17, 12, 18, 11, 19, 10, 20, 22, 25] as const;
/** Nobody watches a longer route to its end. */
const LONGEST_PACED = 1000;

export type RunResult = 'wins' | 'fails' | 'unfinished';

function ending(
  levels: Levels,
  path: ProjectPath,
  run: Recording,
  shouldStop: () => boolean,
): Journey | undefined {
  let journey = startJourney(levels, path);
  for (const entry of run) {
    if (typeof entry !== 'number') journey = replay(levels, journey, [entry]);
    for (let left = typeof entry === 'number' ? entry : 0; left > 0 && !shouldStop(); left -= TICKS_AT_A_TIME)
      journey = replay(levels, journey, [Math.min(left, TICKS_AT_A_TIME)]);
    if (journey.game.status !== 'playing') break;
    if (shouldStop()) return undefined;
  }
  return journey;
}

export interface Rerun {
  readonly result: RunResult;
  readonly run: Recording;
}

/** Replays a run, as `runText` wrote it, on the level as it is now. */
export function rerun(levels: Levels, path: ProjectPath, text: string, shouldStop: () => boolean): Rerun {
  const run = parseRun(text) ?? [];
  const status = ending(levels, path, run, shouldStop)?.game.status;
  return { run, result: status ? (status === 'won' ? 'wins' : 'fails') : 'unfinished' };
}

/** A run that wins settles whatever the search could not. */
export function withRuns(verdict: Verdict, reruns: readonly (Rerun | undefined)[]): Verdict {
  const run = reruns.find((each) => each?.result === 'wins')?.run;
  return run && verdict.verdict !== 'solved' ? { verdict: 'solved', run } : verdict;
}

export interface Demonstration {
  readonly moves: string;
  /** Ticks between moves. */
  readonly pace: number;
}

/** The solution, to be watched. A route that left bears out is walked at a pace that misses them, if any does. */
export function demonstration(
  levels: Levels,
  path: ProjectPath,
  verdict: Verdict,
  shouldStop: () => boolean,
): Demonstration | undefined {
  if (!('moves' in verdict)) return undefined;
  const { moves } = verdict;
  const wins = (pace: number): boolean =>
    !shouldStop() && ending(levels, path, recordingOfMoves(moves, pace), shouldStop)?.game.status === 'won';
  return {
    moves,
    pace:
      (verdict.verdict === 'reachable' && moves.length <= LONGEST_PACED ? PACES.find(wins) : undefined) ??
      PACES[0],
  };
}
