import type { Problem } from '../check/problems';
import { isSandbox, type Verdict } from '../check/verdict';
import type { ProjectPath } from '../level/paths';
import { shownPath } from './disk';
import { say, tell } from './messages';
import { naming, problemFields, problemLine } from './problemText';
import { realTimeLines } from './realTime';
import { verdictFields, verdictText } from './solve';

export interface NamedLevel {
  readonly path: ProjectPath;
  readonly file: string;
  /** In a collection. */
  readonly number?: number;
}

/** A level passes on evidence of a win, or if there is nothing to win. */
export const isBeatable = (verdict: Verdict): boolean =>
  'moves' in verdict || 'run' in verdict || isSandbox(verdict);

function advice(verdict: Verdict): string | undefined {
  if (!('reason' in verdict)) return undefined;
  const store = 'win it in the editor and choose Level > Store the winning run in the map';
  if (verdict.reason === 'time') return `give it a longer --timeout, or ${store}`;
  return verdict.reason === 'unplayable' || verdict.reason === 'sandbox' ? undefined : store;
}

interface Outcome {
  readonly verdict: Verdict;
  readonly because?: readonly Problem[];
  readonly problems: readonly Problem[];
  readonly ok: boolean;
  /** The files that it cannot do without, which have entries of their own. */
  readonly lacks?: readonly ProjectPath[];
}

export function reportLevel(
  { path, file, number }: NamedLevel,
  { verdict, because, problems, ok, lacks = [] }: Outcome,
  json = false,
): void {
  const name = number ? `${file}, level ${number}` : file;
  if (json) {
    const fields = (problem: Problem): object => problemFields(problem, naming(path, file));
    const lacking = lacks.length > 0 && { lacks: lacks.map(shownPath) };
    say(
      JSON.stringify({
        file,
        level: number ?? 1,
        ok,
        ...verdictFields(verdict),
        because: because?.map(fields),
        problems: problems.map(fields),
        ...lacking,
      }),
    );
    return;
  }
  const lacking = lacks.length > 0 ? `; it lacks ${lacks.map(shownPath).join(', ')}` : '';
  say(`${ok ? 'ok  ' : 'FAIL'} ${name}: ${verdictText(verdict)}${lacking}`);
  for (const problem of problems) say(problemLine(problem, naming(path, name)));
  for (const line of realTimeLines(verdict)) say(`     ${line}`);
  const remedy = advice(verdict);
  if (remedy) tell(`${name}: to prove that it can be beaten, ${remedy}`);
}
