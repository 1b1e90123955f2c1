import type { ProjectPath } from '../level/paths';
import { isRealTime, type Recording } from '../play';
import { anywhere } from './linkedMaps';
import { type Exists, type Problem, problemsOf } from './problems';
import { mended, retry } from './realTime/lastRun';
import { runOf } from './realTime/tape';
import { rerun, type RunResult } from './runs';
import { storedRun } from './runText';
import { solveSurveyed, type Survey } from './solve';
import { isSearchedWin, type Verdict } from './verdict';

export interface Judgement {
  readonly verdict: Verdict;
  /** What became of the run in the map's property, and of the author's last, where there is one. */
  readonly stored: RunResult | undefined;
  readonly kept: RunResult | undefined;
}

/** The runs that have won a level before. */
export interface EarlierRuns {
  /** The author's last win. */
  readonly keptRun?: string | undefined;
  /** The last that a search found. */
  readonly foundRun?: Recording | undefined;
}

/** The earlier run as it is or mended, and only failing that a new search. */
function searchedAfter(surveyed: Survey, earlier: Recording | undefined, shouldStop: () => boolean): Verdict {
  const retrial = earlier && retry(surveyed.linked, earlier, shouldStop);
  const run = retrial && (retrial.wins ? runOf(retrial.tape) : mended(surveyed, retrial, shouldStop));
  return run ? { verdict: 'solved', run, isFound: true } : solveSurveyed(surveyed, shouldStop);
}

/** The verdict of the search and of the earlier runs together. */
export function judge(
  surveyed: Survey,
  shouldStop: () => boolean,
  { keptRun, foundRun }: EarlierRuns = {},
): Judgement {
  const { levels, start, places } = surveyed.linked;
  const level = places.get(start)?.level;
  const [kept, stored] = [keptRun, level && storedRun(level)].map((text) =>
    level && text ? rerun(levels, start, text, shouldStop) : undefined,
  );
  const results = { stored: stored?.result, kept: kept?.result };
  const run = [kept, stored].find((each) => each?.result === 'wins')?.run;
  const isTimed = level && anywhere(surveyed.linked, isRealTime);
  if (run && isTimed) return { verdict: { verdict: 'solved', run }, ...results };
  // Without timing a search has more to say than any run: the fewest moves.
  const earlier = isTimed ? (foundRun ?? kept?.run ?? stored?.run) : undefined;
  const verdict = searchedAfter(surveyed, earlier, shouldStop);
  return { verdict: run && verdict.verdict !== 'solved' ? { verdict: 'solved', run } : verdict, ...results };
}

/** A stored run that fails is a problem unless the search has found another win. */
export function runProblems(path: ProjectPath, { verdict, stored }: Judgement): Problem[] {
  if (stored !== 'fails' || isSearchedWin(verdict)) return [];
  return [{ kind: 'broken-run', path, text: 'The run stored in the map no longer wins' }];
}

export const allProblems = (surveyed: Survey, judgement: Judgement, exists: Exists): Problem[] => [
  ...problemsOf(surveyed, exists),
  ...runProblems(surveyed.linked.start, judgement),
];
