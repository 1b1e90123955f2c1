// What `solve` and `check` print about a level that runs in real time.
import { type Gap, gapText, jumpText, type SearchProgress, type TightJump } from '../check/verdict';
import { counted } from '../level/wording';
import { shownPath } from './disk';

const placeFields = ({ path, from, to }: Gap | TightJump): object => ({
  file: shownPath(path),
  from: { x: from.x, y: from.y },
  to: { x: to.x, y: to.y },
});

const placeText = ({ path, from, to }: Gap | TightJump): string =>
  `${shownPath(path)}: ${from.x},${from.y} to ${to.x},${to.y}`;

export const jumpFields = (jump: TightJump): object => ({ ...placeFields(jump), spareMs: jump.spareMs });

export const jumpLine = (jump: TightJump): string => `${placeText(jump)}: ${jumpText(jump)}`;

export const progressFields = ({ reached, gap }: SearchProgress): object => ({
  reached: [...reached].map(([path, cells]) => ({ file: shownPath(path), cells: cells.map(({ x, y }) => [x, y]) })),
  gap: gap && { ...placeFields(gap), message: gapText(gap) },
});

export function progressLines({ reached, gap }: SearchProgress): string[] {
  const lines = [...reached].map(([path, cells]) => `${shownPath(path)}: The search got to ${counted(cells.length, 'cell')}`);
  return gap ? [...lines, `${placeText(gap)}: ${gapText(gap)}`] : lines;
}
