import type { Point } from '../../level/plane';
import type { MapObject } from '../../level/objects';
import type { Placement } from '../cells';
import type { Editor } from '../editor';

export interface Pointer {
  /** The cell of the chosen layer, not wrapped: a stroke runs straight on over a seam. */
  readonly cell: Point;
  readonly world: Point;
  /** How near, in world pixels, counts as touching a point or a line. */
  readonly slack: number;
  readonly shift: boolean;
  readonly alt: boolean;
}

/** What a tool would do, shown over the map. */
export interface Preview {
  readonly tiles?: readonly Placement[];
  readonly thing?: MapObject;
  /** The object that a press would take hold of. */
  readonly objectId?: number;
}

/** A tool between press and release. */
export interface Gesture {
  /** The name of its undo step. */
  readonly label: string;
  /** The editor as it would be if the pointer were released now. */
  readonly editor: Editor;
  move(pointer: Pointer): Gesture;
}

export interface Tool {
  /** Throws a `Refusal` when the tool cannot work here. */
  press(editor: Editor, pointer: Pointer): Gesture;
  preview?(editor: Editor, pointer: Pointer): Preview;
}

/** A gesture that is over with the press. */
export function click(label: string, editor: Editor): Gesture {
  const gesture: Gesture = { label, editor, move: () => gesture };
  return gesture;
}
