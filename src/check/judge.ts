import type { ProjectPath } from '../level/paths';
import { isRealTime, isSmooth, type Recording } from '../play';
import { anywhere } from './linkedMaps';
import { problemName } from './problem';
import { type Exists, type Problem, problemsOf } from './problems';
import { mended, retry } from './realTime/lastRun';
import { runOf } from './realTime/tape';
import { rerun, type RunResult } from './runs';
import { storedRun } from './runText';
import { becauseOf } from './shortcuts/because';
import { solveSurveyed, type Survey } from './solve';
import type { Verdict } from './verdict';

export interface Judgement {
  readonly verdict: Verdict;
  /** What became of the run in the map's property, and of the author's last, where there is one. */
  readonly stored: RunResult | undefined;
  readonly kept: RunResult | undefined;
  /** Of an `unsolvable` level: at least one cause, the root first. */
  readonly because?: readonly Problem[];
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
  // On a grid a search has more to say than any run: the fewest moves.
  const hasMoves = places.get(start)?.game.player && !anywhere(surveyed.linked, isSmooth);
  const earlier = isTimed && !hasMoves ? (foundRun ?? kept?.run ?? stored?.run) : undefined;
  const verdict = searchedAfter(surveyed, earlier, shouldStop);
  if (run && verdict.verdict !== 'solved') return { verdict: { verdict: 'solved', run }, ...results };
  const because = verdict.verdict === 'unsolvable' && { because: becauseOf(surveyed, shouldStop) };
  return { verdict, ...results, ...because };
}

/** A stored run that fails is a problem unless the search has found moves. Scripts rely on that where it finds a run. */
function runProblems(path: ProjectPath, { verdict, stored }: Judgement): Problem[] {
  if (stored !== 'fails' || (verdict.verdict === 'solved' && 'moves' in verdict)) return [];
  return [{ kind: 'broken-run', path, text: 'The run stored in the map no longer wins' }];
}

/** The `problems` that were known before the verdict, with those that it brings. Causes come first, in their order. */
export function withJudgement(
  problems: readonly Problem[],
  path: ProjectPath,
  judgement: Judgement,
): Problem[] {
  const known = new Map(problems.map((problem) => [problemName(problem), problem]));
  // What is merely out of reach follows from the rest, and keeps its place among its like.
  const causes = (judgement.because ?? []).filter(
    (cause) => cause.kind !== 'unreachable' || !known.has(problemName(cause)),
  );
  const first = causes.map((cause) => known.get(problemName(cause)) ?? cause);
  return [
    ...first,
    ...problems.filter((problem) => !first.includes(problem)),
    ...runProblems(path, judgement),
  ];
}

export const allProblems = (surveyed: Survey, judgement: Judgement, exists: Exists): Problem[] =>
  withJudgement(problemsOf(surveyed, exists), surveyed.linked.start, judgement);
