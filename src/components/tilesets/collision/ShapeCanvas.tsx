import {
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
  type RefObject,
  useRef,
  useState,
} from 'react';
import { distance, type Point } from '../../../level/geometry/plane';
import {
  addPoint,
  aim,
  chooseNextPoint,
  chooseNextShape,
  nudge,
  placeCorner,
  press,
  remove,
  type ShapeEditor,
  type ShapeGesture,
  type ShapePointer,
} from '../../../edit/tilesets/shapeEditor';
import { ARROWS } from '../../../hooks/events';
import { ShapeOverlay } from './ShapeOverlay';

/** In CSS pixels. */
export const SIDE = 224;
const [REACH, FINGER_REACH, PULL, SHAKE] = [9, 18, 5, 3];

/** Takes a step of the editor, and tells the user if it is refused. */
export type Act = (step: (editor: ShapeEditor) => ShapeEditor) => void;

function stepForKey({ drawing, point }: ShapeEditor, event: KeyboardEvent): Parameters<Act>[0] | undefined {
  const { key, shiftKey, ctrlKey, metaKey } = event;
  // The corners of an unfinished polygon are in no history yet.
  if (ctrlKey || metaKey) return drawing && key === 'z' ? remove : undefined;
  const way = ARROWS.get(key);
  if (way) return (editor) => nudge(editor, way, shiftKey);
  if (key === 'Delete' || key === 'Backspace') return remove;
  if (key === 'Enter') return drawing ? placeCorner : chooseNextShape;
  if (key === ' ') return drawing ? placeCorner : (editor) => chooseNextPoint(editor, shiftKey ? -1 : 1);
  return ['+', '=', 'Insert'].includes(key) && point !== undefined
    ? (editor) => addPoint(editor, point)
    : undefined;
}

interface Props {
  readonly svg: RefObject<SVGSVGElement | null>;
  readonly editor: ShapeEditor;
  /** That of the layer which holds the shapes. */
  readonly offset: Point;
  readonly act: Act;
  readonly describedBy: string;
}

/** Lies over the enlarged tile, and turns the pointer and the keys into steps of the editor. */
export function ShapeCanvas({ svg, editor, offset, act, describedBy }: Props): ReactNode {
  const { width, height } = editor.size;
  const scale = SIDE / Math.max(width, height);
  const [dragged, setDragged] = useState<ShapeEditor>();
  const [reach, setReach] = useState(REACH);
  const held = useRef<{
    id: number;
    start: ShapeEditor;
    from: Point;
    gesture: ShapeGesture;
    to?: ShapePointer;
  }>(undefined);

  function pointerOf({
    currentTarget,
    clientX,
    clientY,
    pointerType,
    shiftKey,
    altKey,
  }: PointerEvent): ShapePointer {
    const { left, top } = currentTarget.getBoundingClientRect();
    return {
      x: (clientX - left) / scale - offset.x,
      y: (clientY - top) / scale - offset.y,
      reach: (pointerType === 'touch' ? FINGER_REACH : REACH) / scale,
      pull: shiftKey ? Infinity : altKey ? 0 : PULL / scale,
    };
  }
  function onPointerDown(event: PointerEvent): void {
    if (event.button !== 0 || held.current) return;
    const from = pointerOf(event);
    setReach(from.reach * scale);
    act((now) => {
      const gesture = press(editor, from, event.ctrlKey || event.metaKey);
      held.current = { id: event.pointerId, start: editor, from, gesture };
      event.currentTarget.setPointerCapture(event.pointerId);
      setDragged(gesture());
      return now;
    });
  }
  function onPointerMove(event: PointerEvent): void {
    const [hold, to] = [held.current, pointerOf(event)];
    if (!hold && editor.drawing) act((now) => aim(now, to));
    if (hold?.id !== event.pointerId || (!hold.to && distance(hold.from, to) * scale < SHAKE)) return;
    hold.to = to;
    setDragged(hold.gesture(to));
  }
  function letGo(keeps: boolean): void {
    const hold = held.current;
    held.current = undefined;
    setDragged(undefined);
    // The shapes may have changed under the pointer, as by undo.
    if (keeps && hold?.start.shapes === editor.shapes) act(() => hold.gesture(hold.to));
  }
  function onKeyDown(event: KeyboardEvent): void {
    if (held.current) {
      if (event.key !== 'Escape') return;
      event.stopPropagation();
      letGo(false);
      return;
    }
    const step = stepForKey(editor, event);
    if (!step) return;
    event.preventDefault();
    act(step);
  }

  return (
    <svg
      ref={svg}
      role="application"
      aria-label="Collision shapes"
      aria-describedby={describedBy}
      tabIndex={0}
      data-drawing={editor.drawing && true}
      width={width * scale}
      height={height * scale}
      viewBox={`0 0 ${width} ${height}`}
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onPointerUp={({ pointerId }) => held.current?.id === pointerId && letGo(true)}
      onPointerCancel={() => letGo(false)}
      onKeyDown={onKeyDown}
    >
      {/* A handle on the tile's edge is taken from outside too. */}
      <rect className="margin" width={width} height={height} />
      <path className="halves" d={`M${width / 2} 0V${height}M0 ${height / 2}H${width}`} />
      <g transform={`translate(${offset.x} ${offset.y})`}>
        <ShapeOverlay editor={dragged ?? editor} scale={scale} reach={reach / scale} />
      </g>
    </svg>
  );
}
