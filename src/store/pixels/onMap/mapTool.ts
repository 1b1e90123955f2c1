// The pixel tools as a tool of the map.
import { create } from 'zustand';
import type { Editor } from '../../../edit/editor';
import { isSelected, withPixelSettings } from '../../../edit/pixels/selection';
import type { PixelToolName } from '../../../edit/pixels/settings';
import { PIXEL_TOOLS } from '../../../edit/pixels/tools';
import { Refusal } from '../../../edit/refusal';
import type { Gesture, Pointer, Preview, Tool } from '../../../edit/tools/tool';
import { nearestCopy } from '../../../edit/objectTools/seen';
import { inverse, transformed } from '../../../level/geometry/matrix';
import { add, clamp, type Point, subtract } from '../../../level/geometry/plane';
import { type Plane, pointOn } from '../../../render/decals/planes';
import { getState, type State } from '../../store';
import {
  aimedPlane,
  isDrawing,
  planeFor,
  pointAt,
  rememberPress,
  requireOpen,
  requirePlane,
  selectedPlane,
} from './aiming';
import { patient } from './patient';

/** How many pixels a shape or a selection on tiles may span. Each is traced to its tile at every move. */
const LONGEST_SIDE = 256;

const SPANS: readonly PixelToolName[] = ['rectangle', 'ellipse', 'select'];

/** `held` is the plane of the gesture under way. */
export const useMapDrawing = create<{ readonly held?: Plane }>()(() => ({}));

export const planeInHand = (state: State): Plane | undefined =>
  (state.desk.active && useMapDrawing.getState().held) ?? aimedPlane(state);

const toolFor = ({ pixels }: Editor, { alt }: Pick<Pointer, 'alt'>): PixelToolName =>
  alt ? 'picker' : pixels.tool;

/** A shape may start beside the tiles, and so may anything within a selection. */
const needsPicture = (state: State, name: PixelToolName): boolean =>
  !selectedPlane(state) && !SPANS.includes(name) && name !== 'line';

function checked(state: State, plane: Plane | undefined, name: PixelToolName): Plane {
  return name === 'picker'
    ? requirePlane(state, plane, true)
    : requireOpen(state, plane, needsPicture(state, name));
}

/** With the last stroke's end on the nearest copy of a wrapping map, so that a line from there goes the short way. */
function nearLast(editor: Editor, { surface, matrix }: Plane, world: Point): Editor {
  const { last } = editor.pixels;
  if (last?.surface !== surface.name || !surface.focus) return editor;
  const own = transformed(matrix, add(last, { x: 0.5, y: 0.5 }));
  const near = pointOn(inverse(matrix), nearestCopy(editor.level, own, world));
  return withPixelSettings(editor, { last: { ...last, ...near } });
}

/** A pointer on a plane, which `isHeldBack` if the real one has gone further than a shape may. */
interface PlanePointer extends Pointer {
  readonly isHeldBack: boolean;
}

function onPlane(gesture: Gesture, convert: (pointer: Pointer) => PlanePointer, isHeldBack = false): Gesture {
  const { note } = gesture.preview ?? {};
  const outer: Gesture = {
    ...gesture,
    preview: {
      ...gesture.preview,
      outlines: [],
      note: isHeldBack ? `${note} (at most ${LONGEST_SIDE} on tiles)` : note,
    },
    move(pointer) {
      const at = convert(pointer);
      const next = gesture.move(at);
      return next === gesture && at.isHeldBack === isHeldBack ? outer : onPlane(next, convert, at.isHeldBack);
    },
  };
  return outer;
}

function press(editor: Editor, pointer: Pointer): Gesture {
  const [state, name] = [getState(), toolFor(editor, pointer)];
  const plane = checked(state, planeFor(state, pointer.world, isDrawing(editor) && !pointer.alt), name);
  const { surface } = plane;
  const first = pointAt(plane, pointer.world);
  const isInside = isSelected(editor, surface, first);
  const keepsSelection = selectedPlane(state) && (isInside || name !== 'select');
  if (!keepsSelection) rememberPress(state, plane, pointer.world);
  useMapDrawing.setState({ held: plane });
  const reach =
    surface.focus && SPANS.includes(name) && !(name === 'select' && isInside) ? LONGEST_SIDE - 1 : Infinity;
  function convert(at: Pointer): PlanePointer {
    const { x, y } = subtract(pointAt(plane, at.world), first);
    const cell = add(first, { x: clamp(x, -reach, reach), y: clamp(y, -reach, reach) });
    return { ...at, cell, isHeldBack: Math.max(Math.abs(x), Math.abs(y)) > reach };
  }
  // With Alt, a tool that draws picks and then stays in hand.
  const tool = PIXEL_TOOLS[editor.pixels.tool === 'select' ? name : editor.pixels.tool](surface);
  return onPlane(tool.press(nearLast(editor, plane, pointer.world), convert(pointer)), convert);
}

/** Why the tool cannot work at the pointer, if it cannot. */
export function faultAt(state: State, pointer: Pick<Pointer, 'alt'>): string | undefined {
  try {
    checked(state, aimedPlane(state), toolFor(state.desk.editor, pointer));
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

function preview(editor: Editor, pointer: Pointer): Preview {
  const state = getState();
  const plane = aimedPlane(state);
  if (!plane || faultAt(state, pointer)) return { outlines: [], cursor: 'not-allowed' };
  const tool = PIXEL_TOOLS[toolFor(editor, pointer)](plane.surface);
  const at = { ...pointer, cell: pointAt(plane, pointer.world) };
  return { ...tool.preview?.(nearLast(editor, plane, pointer.world), at), outlines: [] };
}

export const mapTool: Tool = { press: patient(press), preview };

export const mapPicker: Tool = {
  press: patient((editor, pointer) => press(editor, { ...pointer, alt: true })),
};
