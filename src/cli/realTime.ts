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
import { shownPath } from './disk';

const placeFields = ({ path, from, to }: Gap | TightJump): object => ({
  file: shownPath(path),
  from: { x: from.x, y: from.y },
  to: { x: to.x, y: to.y },
});

const placeText = ({ path, from, to }: Gap | TightJump): string =>
  `${shownPath(path)}: ${from.x},${from.y} to ${to.x},${to.y}`;

export function playableFields(playable: Playable | undefined): object | undefined {
  const jump = playable?.tightestJump;
  return (
    playable && {
      run: runText(playable.run),
      tightestJump: jump && { ...placeFields(jump), spareMs: jump.spareMs },
    }
  );
}

export const progressFields = ({ reached, gap }: SearchProgress): object => ({
  reached: [...reached].map(([path, cells]) => ({
    file: shownPath(path),
    cells: cells.map(({ x, y }) => [x, y]),
  })),
  gap: gap && { ...placeFields(gap), message: gapText(gap) },
});

/** The tightest jump of a win, or how far the search came without one. */
export function realTimeLines(verdict: Verdict, playable?: Playable): string[] {
  const { reached = [], gap } = progressOf(verdict) ?? {};
  const jump = playable?.tightestJump;
  return [
    ...[...reached].map(
      ([path, cells]) => `${shownPath(path)}: The search got to ${counted(cells.length, 'cell')}`,
    ),
    ...(gap ? [`${placeText(gap)}: ${gapText(gap)}`] : []),
    ...(jump ? [`${placeText(jump)}: ${jumpText(jump)}`] : []),
  ];
}
