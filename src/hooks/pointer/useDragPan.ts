import { type Point, subtract } from '../../level/geometry/plane';
import { getState, setState } from '../../store/store';
import { panBy, zoomBy } from '../../store/view/viewport';
import { type ElementRef, hoverOf, isInPopup, isTyping, type Listen, useListeners } from '../events';
import { isTabbing } from '../keyboard/focus';

/** Whether a press by itself scrolls, rather than going to a tool or to the paddle. */
export function pressScrolls({ button, pointerType }: PointerEvent): boolean {
  const { tool, play, pan, desk } = getState();
  if (button !== 0) return button === 1;
  if (pointerType === 'touch' && play?.run.game.paddles.length) return false;
  return (tool === 'hand' && !desk.active?.gesture.press) || pan !== undefined;
}

function middleOf(points: readonly Point[]): Point {
  const mean = (axis: 'x' | 'y'): number =>
    points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return { x: mean('x'), y: mean('y') };
}

const spreadOf = ([a, b]: readonly Point[]): number => (a && b ? Math.hypot(a.x - b.x, a.y - b.y) : 0);

/** Scrolls with the middle of the pointers, and zooms with their spread. */
export function followPointers(
  before: readonly Point[],
  after: readonly Point[],
  pan: typeof panBy,
  zoom: typeof zoomBy,
): void {
  pan(subtract(middleOf(after), middleOf(before)));
  if (spreadOf(before) > 0 && spreadOf(after) > 0) zoom(spreadOf(after) / spreadOf(before), middleOf(after));
}

/** For an element that scrolls by its own code. */
export const keepBrowserOut: Listen = (element, options) => {
  // Chrome would take a quick stroke for a fling, and swallow the next tap as the one that stops it.
  element.addEventListener('touchmove', (event) => event.preventDefault(), { ...options, passive: false });
  // The middle button would start the browser's own scrolling, and on Linux letting it go would paste.
  for (const type of ['mousedown', 'mouseup'] as const)
    element.addEventListener(type, (event) => event.button === 1 && event.preventDefault(), options);
};

const listen: Listen = (element, options) => {
  /** The pointers that scroll, and every finger: any finger may become the first of two. */
  const down = new Map<number, Point>();
  let dragging = false;
  let spaceHeld = false;
  const publish = (): void => setState({ pan: dragging ? 'dragging' : spaceHeld ? 'ready' : undefined });

  function onDown(event: PointerEvent): void {
    const finger = event.pointerType === 'touch';
    const scrolls = pressScrolls(event) || (finger && down.size > 0);
    if (scrolls || finger) down.set(event.pointerId, hoverOf(element, event));
    if (!scrolls) return;
    element.setPointerCapture(event.pointerId);
    dragging = true;
    publish();
  }

  function onMove(event: PointerEvent): void {
    if (!down.has(event.pointerId)) return;
    const before = [...down.values()];
    down.set(event.pointerId, hoverOf(element, event));
    if (!dragging) return;
    followPointers(before, [...down.values()], panBy, zoomBy);
  }

  function onUp(event: PointerEvent): void {
    if (!down.delete(event.pointerId) || down.size > 0) return;
    dragging = false;
    publish();
  }

  function onSpace(event: KeyboardEvent): void {
    if (event.code !== 'Space') return;
    const { hover, play } = getState();
    const forMap = (hover !== undefined && !isTabbing()) || event.target === element;
    spaceHeld = event.type === 'keydown' && forMap && !play && !isTyping(event) && !isInPopup(event);
    // Otherwise it would press whichever button was clicked last.
    if (spaceHeld) event.preventDefault();
    publish();
  }

  element.addEventListener('pointerdown', onDown, options);
  element.addEventListener('pointermove', onMove, options);
  element.addEventListener('pointerup', onUp, options);
  element.addEventListener('pointercancel', onUp, options);
  keepBrowserOut(element, options);
  window.addEventListener('keydown', onSpace, options);
  window.addEventListener('keyup', onSpace, options);
  window.addEventListener(
    'blur',
    () => {
      spaceHeld = false;
      publish();
    },
    options,
  );
};

/** Scrolls the map with the hand, the middle button, Space, or two fingers, which also zoom. */
export const useDragPan = (ref: ElementRef): void => useListeners(listen, ref);
