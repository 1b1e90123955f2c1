import type { Part } from '../../store/shell/panels';
import { getState } from '../../store/store';
import { type Listen, POPUPS } from '../events';

export const MAP_ID = 'map';

const FOCUSABLE = ':is(button, input, select, textarea, [tabindex]):not(:disabled, [tabindex="-1"])';
/** What stands for a part of the page, the best first. */
const HEARTS = [
  '[data-first-focus]',
  '[role=application]',
  '[role=tree]',
  '.thing[tabindex="0"]',
  '[aria-current=true]',
  FOCUSABLE,
];

/** For the page and for each popup: what had the focus there last, and then its ancestors. */
const lastFocused = new WeakMap<Element, readonly HTMLElement[]>();

/** From a press of Tab, or of a part's key, until the next press of a pointer. */
export const isTabbing = (): boolean => 'tabbing' in document.documentElement.dataset;

const setTabbing = (on: boolean): boolean => document.documentElement.toggleAttribute('data-tabbing', on);

export const focusMap = (): void => document.getElementById(MAP_ID)?.focus({ preventScroll: true });

const topPopup = (): Element | undefined => [...document.querySelectorAll(POPUPS)].at(-1);

export function focusWithin(holder: Element): boolean {
  const isShown = (element: HTMLElement): boolean => element.getClientRects().length > 0;
  const found = [holder, ...HEARTS.flatMap((heart) => [...holder.querySelectorAll(heart)])].find(
    (each): each is HTMLElement => each instanceof HTMLElement && each.matches(FOCUSABLE) && isShown(each),
  );
  found?.focus();
  return found !== undefined;
}

/** Gives the focus to what had it last within `scope`, or if that has gone to its nearest neighbour. */
const focusLast = (scope: Element): boolean => lastFocused.get(scope)?.some(focusWithin) ?? false;

export function focusPart(part: Part): void {
  setTabbing(true);
  const holder = document.querySelector(`[data-part=${part}]`);
  const focused = holder && focusWithin(holder) ? document.activeElement : undefined;
  focused?.setAttribute('data-asked', '');
  focused?.addEventListener('blur', () => focused.removeAttribute('data-asked'), { once: true });
}

/** Whether the focus is where a part's key put it. A popup gives it back a moment after closing, when that key may have come. */
export const isFocusAsked = (): boolean => document.activeElement?.hasAttribute('data-asked') ?? false;

/**
 * For a popup that closes. Whoever came by keyboard goes back to where they were, and otherwise the keys go to
 * the map. The focus stays with a field or another popup that has taken it.
 */
export function returnFocus(event: Event): void {
  event.preventDefault();
  const popup = topPopup();
  if (popup) {
    if (!popup.contains(document.activeElement)) focusLast(popup);
  } else if (!isFocusAsked() && !document.querySelector('.row input:focus')) {
    // A command of the menu bar is about the map.
    const fromMenus = lastFocused.get(document.body)?.some(({ dataset }) => dataset.part === 'menus');
    if (!isTabbing() || fromMenus || getState().play || !focusLast(document.body)) focusMap();
  }
}

/** Follows the focus, and catches it when a key has removed, disabled or left the control that had it. */
export const keepFocus: Listen = (body, options) => {
  function remember(event: FocusEvent): void {
    const path = event.composedPath().filter((each) => each instanceof HTMLElement);
    lastFocused.set(path[0]?.closest(POPUPS) ?? body, path);
  }
  function rescue({ key }: KeyboardEvent): void {
    if (key !== 'Tab' && isTabbing() && document.activeElement === body) focusLast(topPopup() ?? body);
  }
  const first = { ...options, capture: true };
  window.addEventListener('keydown', ({ key }) => key === 'Tab' && setTabbing(true), first);
  window.addEventListener('pointerdown', () => setTabbing(false), first);
  window.addEventListener('focusin', remember, first);
  window.addEventListener('keyup', rescue, options);
};
