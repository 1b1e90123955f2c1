import { add, type Point, samePoint } from '../../level/geometry/plane';
import { type Topology, topologyOf, wayBetween } from '../../level/geometry/wrap';
import type { Editor } from '../editor';
import { cellsBetween } from '../painting/lines';
import type { Gesture, Pointer } from './tool';

/** What strokes run over: the map's cells, or pixels. */
export interface Track {
  readonly topology: Topology;
  /** Where the last stroke on it ended. */
  readonly last: Point | undefined;
  between(from: Point, to: Point): Point[];
  endingAt(editor: Editor, last: Point): Editor;
}

const mapTrack = ({ level, lastCell }: Editor): Track => ({
  topology: topologyOf(level),
  last: lastCell,
  between: (from, to) => cellsBetween(level, from, to),
  endingAt: (editor, last) => ({ ...editor, lastCell: last }),
});

/** The cells that a press covers: its own, or with Shift a line from the last stroke's end, the short way. */
export function pressedCells(editor: Editor, { cell, shift }: Pointer, track = mapTrack(editor)): Point[] {
  if (!shift || !track.last) return [cell];
  return track.between(add(cell, wayBetween(track.topology, cell, track.last)), cell);
}

/** Applies `dab` to every cell that the pointer passes, however fast it moves. */
export function stroke(
  label: string,
  start: Editor,
  pointer: Pointer,
  dab: (editor: Editor, cells: readonly Point[]) => Editor,
  track = mapTrack(start),
): Gesture {
  function at(lastCell: Point, editor: Editor): Gesture {
    const gesture: Gesture = {
      label,
      editor: track.endingAt(editor, lastCell),
      move: ({ cell }) =>
        samePoint(cell, lastCell) ? gesture : at(cell, dab(editor, track.between(lastCell, cell).slice(1))),
    };
    return gesture;
  }
  return at(pointer.cell, dab(start, pressedCells(start, pointer, track)));
}

/** A drag from one cell to another, worked out afresh by `outcome` whenever its end or a modifier changes. */
export function span(
  label: string,
  pressed: Pointer,
  outcome: (pointer: Pointer) => Omit<Gesture, 'label' | 'move'>,
): Gesture {
  function at(last: Pointer): Gesture {
    const gesture: Gesture = {
      ...outcome(last),
      label,
      move: (pointer) =>
        samePoint(pointer.cell, last.cell) && pointer.shift === last.shift ? gesture : at(pointer),
    };
    return gesture;
  }
  return at(pressed);
}
