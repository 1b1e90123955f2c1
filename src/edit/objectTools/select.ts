import { copiesOver } from '../../level/geometry';
import { objectLayers } from '../../level/layerTree';
import type { Level } from '../../level/level';
import {
  boundsOf,
  centreOf,
  distance,
  grown,
  moved,
  ORIGIN,
  type Point,
  type Rect,
  subtract,
} from '../../level/geometry/plane';
import { encloses } from '../../level/geometry/spread';
import { modulo } from '../../level/geometry/wrap';
import { isEditable } from '../painting/targetLayer';
import type { Editor } from '../editor';
import { objectsUnder } from '../objects/hitTest';
import { selectObjects } from '../objects/objects';
import type { Gesture, Pointer, Tool } from '../tools/tool';
import { dragWire, wireHandleUnder } from '../wires/gestures';
import { dragHandle } from './dragHandle';
import { dragObjects } from './dragObjects';
import { type SelectionFrame, frameOf, type Handle, handlesOf } from './frame';
import { drift, nearestCopy, objectsNear, seenBounds } from './seen';
import { following, onceMoved } from './snap';

const HANDLE_REACH = 1.4;
const RESIZE_CURSORS = ['ew-resize', 'nwse-resize', 'ns-resize', 'nesw-resize'];

function handleUnder(
  editor: Editor,
  { world, slack, viewCentre }: Pointer,
): { frame: SelectionFrame; handle: Handle } | undefined {
  const frame = frameOf(editor, viewCentre);
  if (!frame) return undefined;
  const away = (point: Point): number => distance(nearestCopy(editor.level, point, world), world);
  const [handle] = handlesOf(editor, frame, slack)
    .filter(({ at }) => away(at) <= HANDLE_REACH * slack)
    .sort((a, b) => away(a.at) - away(b.at));
  if (!handle) return undefined;
  // The handles of a small object would leave nothing of it to drag.
  const nearerTheMiddle =
    handle.kind === 'resize' && away(frame.toWorld(centreOf(frame.box))) < away(handle.at);
  return nearerTheMiddle ? undefined : { frame, handle };
}

function cursorFor(frame: SelectionFrame, handle: Handle): string | undefined {
  if (handle.kind !== 'resize') return { rotate: 'grab', point: 'move', insert: 'copy' }[handle.kind];
  const { x, y } = subtract(frame.toWorld(handle.side), frame.toWorld(ORIGIN));
  return RESIZE_CURSORS[modulo(Math.round(Math.atan2(y, x) / (Math.PI / 4)), 4)];
}

/** The objects that a box touches, but for any large area that it lies wholly inside. */
function objectsIn(level: Level, box: Rect, viewCentre: Point | undefined): number[] {
  return objectLayers(level)
    .filter(isEditable)
    .flatMap((home) => {
      const area = grown(moved(box, subtract(ORIGIN, drift(level, home, viewCentre))), 0.01);
      return objectsNear(level, home, area).flatMap((placed) => {
        const bounds = seenBounds(level, placed);
        const touched = copiesOver(level, grown(bounds, 0.01), area).some(
          (by) => !encloses(moved(bounds, by), area),
        );
        return touched ? placed.object.id : [];
      });
    });
}

function dragBox(start: Editor, pressed: Pointer, clicked: Editor): Gesture {
  const move = following('Select', ({ world, viewCentre }) => {
    const box = boundsOf([pressed.world, world]);
    const finish = (): Editor =>
      selectObjects(start, [
        ...new Set([...start.selectedObjects, ...objectsIn(start.level, box, viewCentre)]),
      ]);
    return { editor: start, preview: { box, outlines: [] }, finish };
  });
  return onceMoved(pressed, { label: 'Select', editor: start, finish: () => clicked }, move);
}

const idsUnder = ({ level }: Editor, pointer: Pointer): number[] =>
  objectsUnder(level, pointer).map(({ object }) => object.id);

export const select: Tool = {
  press(editor, pointer) {
    const end = wireHandleUnder(editor, pointer);
    if (end) return dragWire(editor, end, pointer);
    const grip = handleUnder(editor, pointer);
    if (grip) return dragHandle(editor, grip.frame, grip.handle, pointer);
    const old = editor.selectedObjects;
    const hits = idsUnder(editor, pointer);
    const [top] = hits;
    if (pointer.shift) {
      const toggled = top === undefined || old.includes(top) ? old.filter((id) => id !== top) : [...old, top];
      return dragBox(editor, pointer, selectObjects(editor, toggled));
    }
    if (top === undefined) return dragBox(selectObjects(editor, []), pointer, selectObjects(editor, []));
    const held = hits.findIndex((id) => old.includes(id));
    // A click on what is selected already, or with Alt, goes on to what lies under it.
    const deeper = pointer.alt || (held >= 0 && old.length === 1);
    const clicked = hits[(Math.max(held, 0) + (deeper ? 1 : 0)) % hits.length] ?? top;
    return dragObjects(
      'Move',
      selectObjects(editor, held >= 0 ? [...old] : [top]),
      pointer,
      selectObjects(editor, [clicked]),
    );
  },
  preview(editor, pointer) {
    if (wireHandleUnder(editor, pointer)) return { cursor: 'crosshair', note: 'Drag a wire', outlines: [] };
    const grip = handleUnder(editor, pointer);
    return grip
      ? { cursor: cursorFor(grip.frame, grip.handle), outlines: [] }
      : { objectId: idsUnder(editor, pointer)[0], outlines: [] };
  },
};
