import { cancelTool, dragTool, finishTool, pressTool, liftTool, takeUpBrush } from '../store/editing';
import { findMap } from '../store/levels';
import { getState } from '../store/store';
import { type ElementRef, hoverOf, type Listen, useListeners } from './events';
import { pressScrolls } from './useDragPan';

const listen: Listen = (element, options) => {
  let held: { pointerId: number; picking: boolean } | undefined;

  function onDown(event: PointerEvent): void {
    // A field hands over what was typed on losing the focus, which must happen before the press changes anything.
    element.focus({ preventScroll: true });
    const { tool, play, ready, desk } = getState();
    const onOtherMap = play && findMap(getState().project, play.run.live.journey.path) !== getState().path;
    if (play && tool === 'hand' && event.button === 0 && !desk.active) return;
    if (!ready || onOtherMap || held || !event.isPrimary || pressScrolls(event)) return;
    if (event.button === 2 && desk.active) finishTool();
    if (event.button !== 0 && (event.button !== 2 || desk.active)) return;
    // The hand gets here only with a gesture that waits for a press, and that takes it from any tool.
    const used = event.button === 2 || tool === 'hand' ? 'picker' : tool;
    pressTool(used, hoverOf(element, event));
    held = { pointerId: event.pointerId, picking: used === 'picker' && !desk.active };
    element.setPointerCapture(event.pointerId);
  }

  function onMove(event: PointerEvent): void {
    if (!held && getState().desk.active) dragTool(hoverOf(element, event));
    if (event.pointerId !== held?.pointerId) return;
    // Between two frames a quick hand draws a curve, not a line. The list exists on secure pages only.
    const passed = (event as Partial<PointerEvent>).getCoalescedEvents?.() ?? [];
    for (const each of [...passed.slice(0, -1), event]) dragTool(hoverOf(element, each));
  }

  function onEnd(event: PointerEvent): void {
    if (event.pointerId !== held?.pointerId) return;
    if (event.type === 'pointercancel') cancelTool();
    else liftTool();
    if (held.picking) takeUpBrush();
    held = undefined;
  }

  element.addEventListener('pointerdown', onDown, options);
  element.addEventListener('pointermove', onMove, options);
  for (const type of ['pointerup', 'pointercancel', 'lostpointercapture'] as const)
    element.addEventListener(type, onEnd, options);
  element.addEventListener('contextmenu', (event) => event.preventDefault(), options);
};

/** Feeds the tool in hand with the left button, and the picker with the right. */
export const useToolPointer = (ref: ElementRef): void => useListeners(listen, ref);
