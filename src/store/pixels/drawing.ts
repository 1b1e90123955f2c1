// The pixel tools at work on the pixel editor's subject.
import { shallow } from 'zustand/shallow';
import { blockSurface, type Surface } from '../../edit/pixels/surface';
import { PIXEL_TOOLS } from '../../edit/pixels/tools';
import { drag } from '../../edit/desk';
import { click, type Gesture, type Pointer, type Preview } from '../../edit/tools/tool';
import { ORIGIN } from '../../level/geometry/plane';
import { memoize } from '../../level/memoize';
import { beginGesture, stepGesture } from '../editing/editing';
import { waitsForArt } from '../editing/waiting';
import { getState, type Hover, type State } from '../store';
import { isDecoded } from './following';
import { isRepeated, usePixelView } from './pixelView';
import { type Frame, subjectOf } from './subject';

const surfacesOf = memoize(({ parts, columns }: Frame) => ({
  once: blockSurface(parts, columns, false),
  repeated: blockSurface(parts, columns, true),
}));

/** Nothing until it can be drawn on. */
export function editorSurface(state: State = getState()): Surface | undefined {
  const subject = subjectOf(state);
  return subject && isDecoded(subject)
    ? surfacesOf(subject.frame)[isRepeated(subject) ? 'repeated' : 'once']
    : undefined;
}

const ownPointers = new WeakSet<Pointer>();

function pointerOn({ x, y, ...keys }: Hover): Pointer {
  const pointer = { ...keys, cell: { x, y }, world: { x, y }, layerShift: ORIGIN, slack: 0 };
  ownPointers.add(pointer);
  return pointer;
}

const ownPreviews = new WeakMap<Gesture, Preview>();

/** The map shares the desk. It must neither show this gesture's preview nor move it with its own pointer. */
function apartFromMap(inner: Gesture): Gesture {
  const gesture: Gesture = {
    ...inner,
    preview: undefined,
    move(pointer) {
      const next = ownPointers.has(pointer) ? inner.move(pointer) : inner;
      return next === inner ? gesture : apartFromMap(next);
    },
  };
  ownPreviews.set(gesture, inner.preview ?? {});
  return gesture;
}

/** Whether the gesture under way is the pixel editor's. */
export const isDrawing = ({ desk }: State = getState()): boolean =>
  !!desk.active && ownPreviews.has(desk.active.gesture);

/** Presses the tool in hand on a pixel, or else the one that a button stands for. */
export function pressPixel(at: Hover, instead?: 'picker' | 'eraser'): void {
  if (waitsForArt() || !editorSurface()) return;
  usePixelView.setState({ cursor: at });
  beginGesture((editor) => {
    // Ending an earlier gesture may just have changed the images.
    const surface = editorSurface();
    if (!surface) return click('', editor);
    // The pencil picks with Alt, and unlike the picker then leaves the tool in hand.
    const picks = instead === 'picker';
    const tool = PIXEL_TOOLS[picks ? 'pencil' : (instead ?? editor.pixels.tool)](surface);
    return apartFromMap(tool.press(editor, pointerOn({ ...at, alt: at.alt || picks })));
  });
}

/** Moves the cursor, and with it the tool if that is pressed. */
export function aimAtPixel(at: Hover | undefined): void {
  if (shallow(at, usePixelView.getState().cursor)) return;
  usePixelView.setState({ cursor: at });
  if (at && isDrawing()) stepGesture((desk) => drag(desk, pointerOn(at)));
}

/** What the tool in hand is doing, or would do at the cursor. */
export function pixelPreview(state: State): Preview {
  const [{ active, editor }, { cursor, pan }, surface] = [
    state.desk,
    usePixelView.getState(),
    editorSurface(state),
  ];
  if (active) return ownPreviews.get(active.gesture) ?? {};
  return (
    (cursor &&
      surface &&
      !pan &&
      PIXEL_TOOLS[editor.pixels.tool](surface).preview?.(editor, pointerOn(cursor))) ||
    {}
  );
}
