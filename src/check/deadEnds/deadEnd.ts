import type { Point } from '../../level/geometry/plane';
import type { ProjectPath } from '../../level/paths';
import { counted } from '../../level/wording';
import type { Recording } from '../../play';
import type { Doubt, Loophole } from '../verdict';

/** The place of the move that loses the level, and what it does if that is simple. */
export interface Mishap {
  readonly path: ProjectPath;
  readonly cell: Point | undefined;
  readonly text?: string;
}

/** Whether the player can come, without losing a life, to a position from which no win remains. */
export type DeadEnd =
  | {
      readonly answer: 'found';
      /** No way into one is shorter. It is empty where the level cannot be won at all. */
      readonly moves: string;
      /** Among bears or roaming characters: the moves, each at the right moment. */
      readonly run?: Recording;
      /** What might still get the player out. */
      readonly without: readonly Loophole[];
      readonly mishap: Mishap;
    }
  | { readonly answer: 'none' }
  | { readonly answer: 'unknown'; readonly reason: Reason };

type Reason = Doubt | 'recorded run' | 'characters';

const DOUBTS: Record<Reason, string> = {
  characters: 'a character who wanders or patrols may block a way for good',
  time: 'time ran out',
  memory: 'there are too many ways to try',
  'real time': 'it depends on timing',
  'too large': 'the level is too large to search',
  unplayable: 'no game can start here',
  sandbox: 'there is nothing to achieve',
  'recorded run': 'only a recorded run wins',
};

/** The answer as one sentence, without its full stop. */
export function deadEndText(deadEnd: DeadEnd): string {
  if (deadEnd.answer === 'none') return 'The player cannot get stuck';
  if (deadEnd.answer === 'unknown')
    return `It is not known whether the player can get stuck: ${DOUBTS[deadEnd.reason]}`;
  const { moves, without } = deadEnd;
  const stuck = moves ? `can get stuck in ${counted(moves.length, 'move')}` : 'is stuck from the start';
  return `The player ${stuck}${without.length > 0 ? `, unless ${without.join(' or ')} helps` : ''}`;
}
