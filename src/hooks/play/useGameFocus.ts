import { moveOfKey } from '../../runtime/keys';
import { getState } from '../../store/store';
import { type ElementRef, isInPopup, isTyping, type Listen, modifiersOf, useListeners } from '../events';
import { isTabbing } from '../keyboard/focus';

const CONTROLS = 'a, button, input, select, summary, [tabindex]';

const listen: Listen = (map, options) => {
  let clicked: EventTarget | null | undefined;
  let isPressed = false;

  function onPointerDown({ target }: PointerEvent): void {
    isPressed = true;
    if (!(target instanceof Element)) return;
    clicked = target.closest('label')?.control ?? target.closest(CONTROLS) ?? clicked;
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { target, key } = event;
    if (!getState().play || target !== clicked || target === map || isTabbing()) return;
    const isInField = isTyping(event) && !(target instanceof HTMLSelectElement);
    if (isInField || isInPopup(event) || key === 'Tab' || key === 'Shift') return;
    const isMove = moveOfKey(event.code) && !Object.values(modifiersOf(event)).includes(true);
    if (!isMove && target instanceof Element && target.closest('[data-part=pixels]')) return;
    event.stopImmediatePropagation();
    map.focus({ preventScroll: true });
    if (!map.dispatchEvent(new KeyboardEvent(event.type, event))) event.preventDefault();
  }

  const first = { ...options, capture: true };
  window.addEventListener('pointerdown', onPointerDown, first);
  // A divider takes the focus from a press beside it.
  window.addEventListener('focusin', ({ target }) => isPressed && (clicked = target), first);
  for (const type of ['pointerup', 'pointercancel', 'keydown'] as const)
    window.addEventListener(type, () => (isPressed = false), first);
  window.addEventListener('keydown', onKeyDown, first);
};

/**
 * While playing, a control that has the focus only because it was clicked passes it to the map with the next key.
 * A text field keeps its keys, and so does whatever was reached by keyboard or screen reader. The pixel editor
 * gives up only the keys that move.
 */
export const useGameFocus = (map: ElementRef): void => useListeners(listen, map);
