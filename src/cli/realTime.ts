// What `solve` and `check` print about a level that runs in real time.
import type { Playable } from '../check/realTime/playable';
import { runText } from '../check/runText';
import {
  type Gap,
  gapText,
  jumpText,
  progressOf,
  type SearchProgress,
  type TightJump,
  type Verdict,
} from '../check/verdict';
import { counted } from '../level/wording';
import type { Naming } from './problemText';

const placeFields = ({ path, from, to }: Gap | TightJump, fileOf: Naming): object => ({
  file: fileOf(path),
  from: { x: from.x, y: from.y },
  to: { x: to.x, y: to.y },
});

export function playableFields({ run, tightestJump: jump }: Playable, fileOf: Naming): object {
  return {
    run: runText(run),
    tightestJump: jump ? { ...placeFields(jump, fileOf), spareMs: jump.spareMs } : null,
  };
}

export const progressFields = ({ reached, gap }: SearchProgress, fileOf: Naming): object => ({
  reached: [...reached].map(([path, cells]) => ({
    file: fileOf(path),
    cells: cells.map(({ x, y }) => [x, y]),
  })),
  gap: gap && { ...placeFields(gap, fileOf), message: gapText(gap) },
});

/** The tightest jump of a win, or how far the search came without one. They go under the verdict. */
export function realTimeLines(verdict: Verdict, fileOf: Naming, playable?: Playable): string[] {
  const { reached = [], gap } = progressOf(verdict) ?? {};
  const jump = playable?.tightestJump;
  const place = ({ path, from, to }: Gap | TightJump): string =>
    `${fileOf(path)}: ${from.x},${from.y} to ${to.x},${to.y}`;
  return [
    ...[...reached].map(
      ([path, cells]) => `${fileOf(path)}: The search got to ${counted(cells.length, 'cell')}`,
    ),
    ...(gap ? [`${place(gap)}: ${gapText(gap)}`] : []),
    ...(jump ? [`${place(jump)}: ${jumpText(jump)}`] : []),
  ];
}
