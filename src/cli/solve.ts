import { InvalidArgumentError } from 'commander';
import { type DeadEnd, deadEndText } from '../check/deadEnds/deadEnd';
import { findDeadEnd } from '../check/deadEnds/findDeadEnd';
import { judge } from '../check/judge';
import { anywhere } from '../check/linkedMaps';
import { problemsOf } from '../check/problems';
import { isSmoothWin, playable, playableInAHurry } from '../check/realTime/playable';
import { runText } from '../check/runText';
import { survey } from '../check/solve';
import { headline, isSandbox, progressOf, type Verdict } from '../check/verdict';
import { isPlatformer } from '../play/smooth/body';
import { chosenLevels } from './chosenLevels';
import { shownPath } from './disk';
import { isExample } from './input';
import { FALLS_SHORT, say, tell } from './messages';
import { type Naming, naming, problemFields, problemLine } from './problemText';
import { playableFields, progressFields, realTimeLines } from './realTime';
import { projectsOnDisk, startsOf } from './starts';

export const USUAL_TIMEOUT = 10;

export function seconds(text: string): number {
  const value = Number(text);
  if (!(value > 0 && value < Infinity)) throw new InvalidArgumentError('Use a number of seconds above 0.');
  return value;
}

/** Gives a `shouldStop` whose time runs from now. */
export function stopAfter(timeout: number): () => boolean {
  const deadline = performance.now() + timeout * 1000;
  return () => performance.now() > deadline;
}

export function verdictFields(verdict: Verdict, fileOf: Naming): object {
  if ('run' in verdict) return { ...verdict, run: runText(verdict.run) };
  const progress = progressOf(verdict);
  if (progress) return { ...verdict, progress: progressFields(progress, fileOf) };
  return verdict.verdict === 'unsolvable' && verdict.without.length === 0
    ? { verdict: 'unsolvable' }
    : verdict;
}

/** Starts with the verdict's own word, for scripts that read plain lines. */
export const verdictText = (verdict: Verdict): string =>
  `${verdict.verdict} - ${headline(verdict)
    .replace(/^Unknown: /, '')
    .toLowerCase()}`;

function deadEndFields(deadEnd: DeadEnd | undefined): object {
  if (deadEnd?.answer === 'found') return { deadEnd: deadEnd.moves };
  return deadEnd?.answer === 'none' ? { deadEnd: null } : {};
}

function deadEndLines(deadEnd: DeadEnd, fileOf: ReturnType<typeof naming>): string[] {
  if (deadEnd.answer !== 'found' || !deadEnd.moves) return [deadEndText(deadEnd)];
  const { path, cell, text } = deadEnd.mishap;
  return [
    `${deadEndText(deadEnd)}: ${deadEnd.moves}`,
    ...(text ? [problemLine({ kind: 'dead-end', path, cell, text }, fileOf)] : []),
  ];
}

interface Options {
  readonly deadEnds?: boolean;
  readonly jumps?: boolean;
  readonly level?: number;
  readonly timeout: number;
  readonly json?: boolean;
  readonly asStart?: boolean;
}

export async function solve(
  argument: string,
  { level: only, timeout, json, asStart, deadEnds, jumps }: Options,
): Promise<void> {
  const { levels, chosen, isCollection } = chosenLevels(argument, only);
  for (const { number, path } of chosen) {
    const [start] = isCollection || asStart ? [path] : await startsOf(projectsOnDisk()(path, argument), path);
    const shouldStop = stopAfter(timeout);
    const surveyed = survey(levels, start, shouldStop);
    const { verdict, because } = judge(surveyed, shouldStop);
    // What there is to achieve may lie behind such a portal, so its level is no sandbox.
    const brokenPortals = isSandbox(verdict)
      ? problemsOf(surveyed, () => true).filter(({ kind }) => kind === 'portal-to-nowhere')
      : [];
    for (const { path: file, text } of brokenPortals) tell(`${shownPath(file)}: ${text}`);
    const elsewhere = start === path ? undefined : shownPath(start);
    const fileOf = naming(path, isCollection || isExample(argument) ? argument : shownPath(path));
    if (!json)
      say(
        `level ${number}: ${verdictText(verdict)}${'moves' in verdict && verdict.moves ? `: ${verdict.moves}` : ''}`,
      );
    const { linked } = surveyed;
    const deadEnd = deadEnds ? findDeadEnd(surveyed, verdict, shouldStop) : undefined;
    const eased = jumps
      ? [...playable(linked, verdict, shouldStop)].at(-1)
      : playableInAHurry(linked, verdict, shouldStop);
    if (json)
      say(
        JSON.stringify({
          level: number,
          start: elsewhere,
          ...verdictFields(verdict, fileOf),
          because: because?.map((cause) => problemFields(cause, fileOf)),
          ...(eased && playableFields(eased, fileOf)),
          ...deadEndFields(deadEnd),
        }),
      );
    else
      for (const line of [
        ...realTimeLines(verdict, fileOf, eased),
        ...(deadEnd ? deadEndLines(deadEnd, fileOf) : []),
      ])
        say(`  ${line}`);
    if (!json && !eased && isSmoothWin(linked, verdict) && anywhere(linked, isPlatformer))
      tell(`to find the tightest jump, ${jumps ? 'give it a longer --timeout' : 'add --jumps'}`);
    for (const cause of json ? [] : (because ?? [])) tell(problemLine(cause, fileOf));
    if (brokenPortals.length > 0 || (verdict.verdict !== 'solved' && !isSandbox(verdict)))
      process.exitCode = FALLS_SHORT;
  }
}
