import { findMap } from '../../project/maps';
import { cancelTool, dragTool, finishTool, liftTool, pickStamp } from '../../store/editing/editing';
import { waitsForArt } from '../../store/editing/waiting';
import { type PressedTool, pressTool } from '../../store/editing/tools';
import { getState } from '../../store/store';
import { type ElementRef, hoverOf, type Listen, useListeners } from '../events';
import { pressScrolls } from './useDragPan';

const listen: Listen = (element, options) => {
  /** With `pressesAtLift`, a finger only aims while it is down. */
  let held: { pointerId: number; isFinger: boolean; picking: boolean; pressesAtLift: boolean } | undefined;

  // The hand gets to press only with a gesture that waits for a press, and that takes it from any tool.
  function toolFor({ button }: PointerEvent): PressedTool {
    const { tool } = getState();
    return button === 2 || tool === 'hand' ? 'picker' : tool;
  }

  /** A path keeps the points that it had, and an earlier edit goes on waiting for its art. */
  function callOff(): void {
    if (!held?.pressesAtLift && !waitsForArt()) cancelTool();
    held = undefined;
  }

  function onDown(event: PointerEvent): void {
    // A field hands over what was typed on losing the focus, which must happen before the press changes anything.
    element.focus({ preventScroll: true });
    const { pointerId, button, isPrimary } = event;
    const isFinger = event.pointerType === 'touch';
    // Two fingers scroll: the first was not meant to paint.
    if (isFinger && held?.isFinger) callOff();
    const { tool, play, ready, desk } = getState();
    const onOtherMap = play && findMap(getState().project, play.run.live.journey.path) !== getState().path;
    if (play && tool === 'hand' && button === 0 && !desk.active) return;
    if (!ready || onOtherMap || held || !isPrimary || pressScrolls(event)) return;
    if (button === 2 && desk.active && !waitsForArt()) finishTool();
    if (button !== 0 && (button !== 2 || desk.active)) return;
    const pressesAtLift = isFinger && desk.active?.gesture.press !== undefined;
    if (!pressesAtLift) pressTool(toolFor(event), hoverOf(element, event));
    const picking = toolFor(event) === 'picker' && tool !== 'pixels' && !desk.active;
    held = { pointerId, isFinger, pressesAtLift, picking };
    element.setPointerCapture(pointerId);
  }

  function onMove(event: PointerEvent): void {
    const { desk, cursor, pan } = getState();
    if (!held && desk.active && !cursor && pan !== 'dragging') dragTool(hoverOf(element, event));
    if (event.pointerId !== held?.pointerId) return;
    // Between two frames a quick hand draws a curve, not a line. The list exists on secure pages only.
    const passed = (event as Partial<PointerEvent>).getCoalescedEvents?.() ?? [];
    for (const each of [...passed.slice(0, -1), event]) dragTool(hoverOf(element, each));
  }

  function onEnd(event: PointerEvent): void {
    if (event.pointerId !== held?.pointerId) return;
    if (event.type === 'pointercancel') {
      callOff();
      return;
    }
    const { pressesAtLift, picking } = held;
    held = undefined;
    if (pressesAtLift) pressTool(toolFor(event), hoverOf(element, event));
    // A pick that was called off leaves the tool in hand.
    if (picking && getState().desk.active) pickStamp(liftTool);
    else liftTool();
  }

  element.addEventListener('pointerdown', onDown, options);
  element.addEventListener('pointermove', onMove, options);
  for (const type of ['pointerup', 'pointercancel', 'lostpointercapture'] as const)
    element.addEventListener(type, onEnd, options);
  element.addEventListener('contextmenu', (event) => event.preventDefault(), options);
  // The map has crashed or been laid out anew, and will never hear of the release.
  options.signal.addEventListener('abort', () => held && liftTool());
};

/** Feeds the tool in hand with the left button, and the picker with the right. */
export const useToolPointer = (ref: ElementRef): void => useListeners(listen, ref);
