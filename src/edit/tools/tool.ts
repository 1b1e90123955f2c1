import type { Coverage } from '../../level/coverage';
import type { PlacedObject } from '../../level/layerTree';
import type { Level } from '../../level/level';
import type { MapObject } from '../../level/objects';
import type { Template } from '../../level/template';
import type { ProjectPath } from '../../level/paths';
import type { Point, Rect } from '../../level/geometry/plane';
import type { Placement } from '../painting/cells';
import type { Editor } from '../editor';

export interface Pointer {
  /** The cell of the chosen layer, not wrapped: a stroke runs straight on over a seam. */
  readonly cell: Point;
  readonly world: Point;
  /** How far that layer is drawn from the map's grid, by its offset and parallax. */
  readonly layerShift: Point;
  /** The world point in the middle of the view, which places the other layers with parallax. */
  readonly viewCentre?: Point;
  /** How near, in world pixels, counts as touching a point or a line. */
  readonly slack: number;
  readonly shift: boolean;
  readonly alt: boolean;
  /** Ctrl, or Cmd on a Mac. */
  readonly mod: boolean;
  /** When it is not a mouse or a pen. */
  readonly by?: 'finger' | 'keys';
  /** What the level's tiles hide. Without it, Smart takes every tile to be in sight. */
  readonly coverage?: Coverage;
  /** A new instance of one of the project's templates, as that is now. */
  readonly instanceOf?: (path: ProjectPath) => Template | undefined;
  /** The flags that the game's other files name, once that is known. */
  readonly flagsElsewhere?: readonly string[];
  /** For a tool that `reachesUnseen` while a game runs: the level as it is shown. */
  readonly shown?: Level;
}

/** What a tool would do, shown over the map. */
export interface Preview {
  readonly tiles?: readonly Placement[];
  /** Polygons in the world, on the chosen layer's grid. They take the place of the cell cursor. */
  readonly outlines?: readonly (readonly Point[])[];
  /** For a pixel tool: the points of its surface that a press would cover. They are not wrapped. */
  readonly pixels?: readonly Rect[];
  /** Cells to point out as being wrong. */
  readonly faults?: readonly Point[];
  readonly thing?: MapObject;
  /** Objects that are being drawn. */
  readonly ghosts?: readonly PlacedObject[];
  /** The level that numbers their tiles, where it has a tileset that the map does not have yet. */
  readonly ghostLevel?: Level;
  /** The box that objects are being selected with, in the world. */
  readonly box?: Rect;
  /** The object that a press would take hold of. */
  readonly objectId?: number;
  /** A wire that is being drawn, in the world, with the flag that it would have. */
  readonly wire?: { readonly from: Point; readonly to: Point; readonly flag?: string };
  /** A few words beside the pointer, such as a size. */
  readonly note?: string;
  /** A CSS cursor, in place of the tool's usual one. */
  readonly cursor?: string;
}

/** A tool between press and release. */
export interface Gesture {
  /** The name of its undo step. */
  readonly label: string;
  /** The editor as it would be if the pointer were released now. */
  readonly editor: Editor;
  readonly preview?: Preview;
  /** While a game runs: the keys of the things that it has moved back onto their starts. */
  readonly broughtHome?: readonly string[];
  move(pointer: Pointer): Gesture;
  /** The editor to keep at the end, when that is not `editor` or is too costly to work out at every move. */
  finish?(): Editor;
  /**
   * A gesture that has this outlasts the release: it goes on seeing moves, and takes further presses until one
   * gives a gesture without it. Enter finishes it, and Escape calls it off.
   */
  press?(pointer: Pointer): Gesture;
}

export interface Tool {
  /** Throws a `Refusal` when the tool cannot work here. */
  press(editor: Editor, pointer: Pointer): Gesture;
  preview?(editor: Editor, pointer: Pointer): Preview;
  /** Whether it changes the whole level, and so also the things that a running game has taken. */
  reachesUnseen?(editor: Editor): boolean;
}

/** A gesture that is over with the press. */
export function click(label: string, editor: Editor): Gesture {
  const gesture: Gesture = { label, editor, move: () => gesture };
  return gesture;
}
