import { type ElementRef, type Listen, useListeners } from '../../hooks/events';

const HOLD_MS = 300;

const listen: Listen = (element, options) => {
  let since = Infinity;
  let isHeld: boolean | undefined;
  function onStart({ timeStamp }: TouchEvent): void {
    [since, isHeld] = [timeStamp, undefined];
  }
  function onMove(event: TouchEvent): void {
    isHeld ??= event.timeStamp - since >= HOLD_MS;
    if (isHeld && event.cancelable) event.preventDefault();
  }
  element.addEventListener('touchstart', onStart, { ...options, passive: true });
  element.addEventListener('touchmove', onMove, { ...options, passive: false });
};

/** A finger that moves at once scrolls the element. One that rests first drags within it, as a mouse does. */
export const useLongPress = (ref: ElementRef): void => useListeners(listen, ref);
