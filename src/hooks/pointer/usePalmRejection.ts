import { type Listen, useListeners } from '../events';

/** A pen that has hovered this lately is about to land, with the hand ahead of it. */
const HOVER_MS = 250;

const listen: Listen = (_, options) => {
  /** Where each landed. */
  const fingers = new Map<number, EventTarget | null>();
  const palms = new Set<number>();
  let isPenDown = false;
  let hoveredAt = -Infinity;
  let palmLiftedLast = false;

  function swallow(event: Event): void {
    event.stopImmediatePropagation();
    event.preventDefault();
  }

  function onPen({ type, buttons, timeStamp }: PointerEvent): void {
    if (type === 'pointerdown') {
      // What was touching already was the hand, so whatever it began is called off.
      for (const [pointerId, target] of [...fingers]) {
        target?.dispatchEvent(
          new PointerEvent('pointercancel', { pointerId, pointerType: 'touch', bubbles: true }),
        );
        palms.add(pointerId);
      }
    }
    isPenDown = type === 'pointerdown' || (type === 'pointermove' && buttons > 0);
    hoveredAt = type === 'pointermove' && !isPenDown ? timeStamp : -Infinity;
  }

  function onTouch(event: PointerEvent): void {
    const { type, pointerId, timeStamp } = event;
    if (type === 'pointerdown') {
      if (isPenDown || timeStamp - hoveredAt < HOVER_MS) palms.add(pointerId);
      else fingers.set(pointerId, event.target);
    }
    if (palms.has(pointerId)) swallow(event);
    if (type !== 'pointerup' && type !== 'pointercancel') return;
    fingers.delete(pointerId);
    palmLiftedLast = palms.delete(pointerId);
  }

  function onPointer(event: PointerEvent): void {
    if (event.type !== 'pointermove') palmLiftedLast = false;
    if (event.pointerType === 'pen') onPen(event);
    else if (event.pointerType === 'touch') onTouch(event);
  }

  const first = { ...options, capture: true };
  for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const)
    window.addEventListener(type, onPointer, first);
  // A click by key has no count.
  window.addEventListener('click', (event) => palmLiftedLast && event.detail > 0 && swallow(event), first);
};

/** While a pen is in use, nothing in the page hears of the hand that holds it. */
export const usePalmRejection = (): void => useListeners(listen);
