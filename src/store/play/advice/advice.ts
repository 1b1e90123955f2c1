// What a play-test is told about its chances. The rest of this folder works it out, and loads when play begins.
import type { Doubt, Loophole } from '../../../check/verdict';
import type { Point } from '../../../level/geometry/plane';
import type { ProjectPath } from '../../../level/paths';
import type { Move } from '../../../play';
import type { Moment } from '../../../runtime/timeline';

/** Where in a run the win went. */
export interface Loss {
  /** The last moment from which a win is known. */
  readonly before: Moment;
  /** The moves that were made by then, and by the first moment at which it is proven that there is none. */
  readonly moves: readonly [safe: number, lost: number];
  /** What came between the two. It is `unsure` where the positions between could not be judged. */
  readonly cause: 'move' | 'lost life' | 'other' | 'unsure';
  /** Where the player stood at `before`, and the move that lost the win there. */
  readonly place: { readonly path: ProjectPath; readonly cell: Point; readonly move: Move | undefined };
  readonly without: readonly Loophole[];
  /** The run was edited, and the moves were judged in the level as it is now. */
  readonly isEdited: boolean;
}

export type Hint =
  | { readonly kind: 'thinking' }
  /** A `busy` way may be crossed by what moves in real time. A `barred` one is blocked by it now, with no way round. */
  | {
      readonly kind: 'move';
      readonly move: Move;
      readonly left: number;
      readonly way: 'free' | 'busy' | 'barred';
    }
  | { readonly kind: 'no win'; readonly without: readonly Loophole[] }
  | { readonly kind: 'unknown'; readonly reason: Doubt | 'failed' };

/** Always about the game as it is now. */
export interface Advice {
  readonly loss?: Loss;
  /** The notice of the loss was closed. Its marks stay. */
  readonly isDismissed?: boolean;
  /** From when it is asked for until the position changes. */
  readonly hint?: Hint;
}
