import type { ProjectPath } from '../level/paths';
import { type Journey, type Levels, type Recording, replay, startJourney } from '../play';
import { parseRun } from './runText';

/** Between two looks at the clock. */
const TICKS_AT_A_TIME = 200;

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
