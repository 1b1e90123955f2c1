import type { Problem } from '../check/problems';
import type { Tuning } from '../check/tuning/tuning';
import { figuresOf, restText } from '../check/tuning/wording';
import { foundRunOf, hasSolution, isSandbox, type Verdict } from '../check/verdict';
import type { ProjectPath } from '../level/paths';
import { shownPath } from './disk';
import { say, tell } from './messages';
import { type Naming, naming, problemFields, problemLine } from './problemText';
import { realTimeLines } from './realTime';
import { verdictFields, verdictText } from './solve';

export interface NamedLevel {
  readonly path: ProjectPath;
  readonly file: string;
  /** In a collection. */
  readonly number?: number;
}

/** A level passes on evidence of a win, or if there is nothing to win. */
export const isBeatable = (verdict: Verdict): boolean => hasSolution(verdict) || isSandbox(verdict);

const STORE = 'choose Level > Store the winning run in the map';

function advice(verdict: Verdict, problems: readonly Problem[]): string | undefined {
  if (foundRunOf(verdict) && problems.some(({ kind }) => kind === 'broken-run'))
    return `to replace the stored run, open it in the editor and ${STORE}; or delete the property winningRun`;
  if (!('reason' in verdict) || verdict.reason === 'unplayable' || verdict.reason === 'sandbox')
    return undefined;
  const longer = verdict.reason === 'time' ? 'give it a longer --timeout, or ' : '';
  return `to prove that it can be beaten, ${longer}win it in the editor and ${STORE}`;
}

interface Outcome {
  readonly verdict: Verdict;
  readonly because?: readonly Problem[];
  readonly problems: readonly Problem[];
  readonly ok: boolean;
  readonly tuning: Tuning | undefined;
  /** The files that it cannot do without, which have entries of their own. */
  readonly lacks?: readonly ProjectPath[];
}

/** In plain lines. JSON has more. */
const MOST_UNNEEDED = 10;

const tuningFields = ({ moves, unneeded, isPartial, ...figures }: Tuning, fileOf: Naming): object => ({
  moveCount: moves,
  ...figures,
  unneeded: unneeded.map((each) => ({ file: fileOf(each.path), ...each.cell, name: each.text })),
  partial: isPartial || undefined,
});

function tellUnneeded(tuning: Tuning, name: string, fileOf: Naming): void {
  const shown = tuning.unneeded.slice(0, MOST_UNNEEDED);
  for (const { path, cell, text } of shown)
    tell(
      cell ? `${fileOf(path)}: ${cell.x},${cell.y}: never needed: ${text}` : `${name}: never needed: ${text}`,
    );
  const rest = restText(tuning, shown.length);
  if (rest) tell(`${name}: never needed: ${rest}`);
}

export function reportLevel(
  { path, file, number }: NamedLevel,
  { verdict, because, problems, ok, tuning, lacks = [] }: Outcome,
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
        ...verdictFields(verdict, naming(path, file)),
        because: because?.map(fields),
        ...(tuning && tuningFields(tuning, naming(path, file))),
        problems: problems.map(fields),
        ...lacking,
      }),
    );
    return;
  }
  const lacking = lacks.length > 0 ? `; it lacks ${lacks.map(shownPath).join(', ')}` : '';
  const outcome = [verdictText(verdict), ...(tuning ? figuresOf(tuning) : [])].join('; ');
  say(`${ok ? 'ok  ' : 'FAIL'} ${name}: ${outcome}${lacking}`);
  for (const problem of problems) say(problemLine(problem, naming(path, name)));
  // The rest goes to the error stream: scripts take the lines under a level for its problems.
  for (const line of realTimeLines(verdict, naming(path, name))) tell(line);
  if (tuning) tellUnneeded(tuning, name, naming(path, name));
  const remedy = advice(verdict, problems);
  if (remedy) tell(`${name}: ${remedy}`);
}
