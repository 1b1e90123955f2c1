import { gapText, jumpText, progressOf } from '../../check/verdict';
import type { Point } from '../../level/geometry/plane';
import type { ProjectPath } from '../../level/paths';
import type { CheckState } from '../../store/check/checking';

/** A way from one cell to another that the check points out, on the map and in the badge's list. */
export interface Mark {
  readonly kind: 'gap' | 'jump';
  readonly path: ProjectPath;
  readonly from: Point;
  readonly to: Point;
  /** In cells. Without it the way is straight. */
  readonly arc?: readonly Point[];
  /** For the list. */
  readonly text: string;
  /** For the map. */
  readonly label: string;
}

/** It is about the level exactly as it is now, and so goes with every edit. */
export function markOf({
  conclusion,
  playable,
}: Pick<CheckState, 'conclusion' | 'playable'>): Mark | undefined {
  const [gap, jump] = [progressOf(conclusion?.verdict)?.gap, playable?.tightestJump];
  if (gap) return { ...gap, kind: 'gap', text: gapText(gap), label: 'No way on was found' };
  return jump && { ...jump, kind: 'jump', text: jumpText(jump), label: `${jump.spareMs} ms to spare` };
}
