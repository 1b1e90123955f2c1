import type { Point } from '../../level/geometry/plane';
import { cancelTool, liftTool } from '../../store/editing/editing';
import { aimAtPixel, isDrawing, pressPixel } from '../../store/pixels/drawing';
import { panPixels, pointAt, usePixelView, zoomPixels } from '../../store/pixels/pixelView';
import { getState, type Hover } from '../../store/store';
import {
  type ElementRef,
  hoverOf,
  isInPopup,
  isTyping,
  type Listen,
  modifiersOf,
  useListeners,
} from '../events';
import { followPointers, keepBrowserOut } from '../pointer/useDragPan';
import { wheelListener } from '../pointer/useWheel';

const [LEFT, MIDDLE] = [0, 1];

/** The right button, and a pen's other end. */
const BUTTON_TOOLS: Partial<Record<number, 'picker' | 'eraser'>> = { 2: 'picker', 5: 'eraser' };

const listen: Listen = (element, options) => {
  /** The pointer that draws. */
  let held: number | undefined;
  /** The pointers that scroll, and every finger: any finger may become the first of two. */
  const down = new Map<number, Point>();
  let isSpaceHeld = false;
  const isPanning = (): boolean => usePixelView.getState().pan === 'dragging';
  const setPanning = (on: boolean): void =>
    usePixelView.setState({ pan: on ? 'dragging' : isSpaceHeld ? 'ready' : undefined });

  function pixelOf(event: MouseEvent): Hover {
    const hover = hoverOf(element, event);
    const { x, y } = pointAt(hover);
    return { ...hover, x: Math.floor(x), y: Math.floor(y) };
  }

  function letGo(end: () => void): void {
    if (held !== undefined && isDrawing()) end();
    held = undefined;
  }

  function onDown(event: PointerEvent): void {
    // A field hands over what was typed on losing the focus, which must happen before the press uses it.
    element.focus({ preventScroll: true });
    const { pointerId, button } = event;
    const isFinger = event.pointerType === 'touch';
    const scrolls = button === MIDDLE || isSpaceHeld || (isFinger && down.size > 0);
    if (scrolls || isFinger) down.set(pointerId, hoverOf(element, event));
    element.setPointerCapture(pointerId);
    if (scrolls) {
      // Two fingers scroll: the first was not meant to draw.
      letGo(cancelTool);
      setPanning(true);
    } else if (held === undefined && (button === LEFT || BUTTON_TOOLS[button])) {
      pressPixel(pixelOf(event), BUTTON_TOOLS[button]);
      held = pointerId;
    }
  }

  function onMove(event: PointerEvent): void {
    const before = [...down.values()];
    if (down.has(event.pointerId)) down.set(event.pointerId, hoverOf(element, event));
    if (isPanning()) followPointers(before, [...down.values()], panPixels, zoomPixels);
    else if (event.pointerId === held) {
      const passed = (event as Partial<PointerEvent>).getCoalescedEvents?.() ?? [];
      for (const each of [...passed.slice(0, -1), event]) aimAtPixel(pixelOf(each));
    } else if (!isDrawing()) aimAtPixel(pixelOf(event));
  }

  function onEnd({ pointerId, type }: PointerEvent): void {
    if (pointerId === held) letGo(type === 'pointercancel' ? cancelTool : liftTool);
    if (down.delete(pointerId) && down.size === 0) setPanning(false);
  }

  function onLeave(): void {
    if (usePixelView.getState().cursor?.by !== 'keys') aimAtPixel(undefined);
  }

  function onKey(event: KeyboardEvent): void {
    const { cursor } = usePixelView.getState();
    if (cursor && ['Shift', 'Alt'].includes(event.key)) aimAtPixel({ ...cursor, ...modifiersOf(event) });
    if (event.code !== 'Space') return;
    const isOver = cursor !== undefined && cursor.by === undefined;
    isSpaceHeld =
      event.type === 'keydown' && isOver && !getState().play && !isTyping(event) && !isInPopup(event);
    if (isSpaceHeld) event.preventDefault();
    setPanning(isPanning());
  }

  element.addEventListener('pointerdown', onDown, options);
  element.addEventListener('pointermove', onMove, options);
  element.addEventListener('pointerleave', onLeave, options);
  for (const type of ['pointerup', 'pointercancel', 'lostpointercapture'] as const)
    element.addEventListener(type, onEnd, options);
  element.addEventListener('contextmenu', (event) => event.preventDefault(), options);
  keepBrowserOut(element, options);
  wheelListener(panPixels, zoomPixels)(element, options);
  element.addEventListener('wheel', (event) => aimAtPixel(pixelOf(event)), { ...options, passive: true });
  for (const type of ['keydown', 'keyup'] as const) window.addEventListener(type, onKey, options);
  window.addEventListener(
    'blur',
    () => {
      isSpaceHeld = false;
      setPanning(false);
    },
    options,
  );
  options.signal.addEventListener('abort', () => letGo(liftTool));
};

/** The left button draws and the right one picks. The wheel, the middle button, Space and two fingers move the view. */
export const usePixelPointer = (ref: ElementRef): void => useListeners(listen, ref);
