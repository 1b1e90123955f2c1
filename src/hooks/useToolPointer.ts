import { cancelTool, dragTool, pressTool, releaseTool, takeUpBrush } from '../store/editing';
import { getState } from '../store/store';
import { type ElementRef, hoverOf, type Listen, useListeners } from './events';
import { pressScrolls } from './useDragPan';

const listen: Listen = (element, options) => {
  let held: { pointerId: number; picking: boolean } | undefined;

  function onDown(event: PointerEvent): void {
    const { tool, play, ready } = getState();
    if (!ready || play || held || !event.isPrimary || pressScrolls(event)) return;
    const picking = event.button === 2;
    if (picking) pressTool('picker', hoverOf(element, event));
    else if (event.button === 0 && tool !== 'hand') pressTool(tool, hoverOf(element, event));
    else return;
    held = { pointerId: event.pointerId, picking };
    element.setPointerCapture(event.pointerId);
  }

  function onMove(event: PointerEvent): void {
    if (event.pointerId !== held?.pointerId) return;
    // Between two frames a quick hand draws a curve, not a line. The list exists on secure pages only.
    const passed = (event as Partial<PointerEvent>).getCoalescedEvents?.() ?? [];
    for (const each of [...passed.slice(0, -1), event]) dragTool(hoverOf(element, each));
  }

  function onEnd(event: PointerEvent): void {
    if (event.pointerId !== held?.pointerId) return;
    if (event.type === 'pointercancel') cancelTool();
    else releaseTool();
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
