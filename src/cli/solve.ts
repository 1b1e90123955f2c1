import { InvalidArgumentError } from 'commander';
import { judge } from '../check/judge';
import { runText } from '../check/runText';
import { survey } from '../check/solve';
import { headline, isSandbox, type Verdict } from '../check/verdict';
import { chosenLevels } from './chosenLevels';
import { FALLS_SHORT, say } from './messages';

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

export function verdictFields(verdict: Verdict): object {
  if ('run' in verdict) return { ...verdict, run: runText(verdict.run) };
  return verdict.verdict === 'unsolvable' && verdict.without.length === 0
    ? { verdict: 'unsolvable' }
    : verdict;
}

/** Starts with the verdict's own word, for scripts that read plain lines. */
export const verdictText = (verdict: Verdict): string =>
  `${verdict.verdict} - ${headline(verdict)
    .replace(/^Unknown: /, '')
    .toLowerCase()}`;

interface Options {
  readonly level?: number;
  readonly timeout: number;
  readonly json?: boolean;
}

export function solve(argument: string, { level: only, timeout, json }: Options): void {
  const { levels, chosen } = chosenLevels(argument, only);
  for (const { number, path } of chosen) {
    const shouldStop = stopAfter(timeout);
    const { verdict } = judge(survey(levels, path, shouldStop), shouldStop);
    if (json) say(JSON.stringify({ level: number, ...verdictFields(verdict) }));
    else say(`level ${number}: ${verdictText(verdict)}${'moves' in verdict ? `: ${verdict.moves}` : ''}`);
    if (verdict.verdict !== 'solved' && !isSandbox(verdict)) process.exitCode = FALLS_SHORT;
  }
}
