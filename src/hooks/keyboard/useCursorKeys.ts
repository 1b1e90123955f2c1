import {
  followSelection,
  isHolding,
  liftCursor,
  moveCursor,
  pressAtCursor,
  showCursor,
} from '../../store/editing/cursor';
import { cancelTool } from '../../store/editing/editing';
import { nudge } from '../../store/editing/objects';
import { pixelModeOf } from '../../store/pixels/onMap/mode';
import { getState, setState } from '../../store/store';
import { ARROWS, type ElementRef, isInPopup, type Listen, modifiersOf, useListeners } from '../events';
import { isTabbing } from './focus';

/** In cells. */
const LONG_STEP = 10;

const listen: Listen = (map, options) => {
  /** The key that pressed the tool, while it is down. */
  let pressed: { code: string; hasMoved: boolean } | undefined;

  function onArrow(event: KeyboardEvent): boolean {
    const [step, modifiers, state] = [ARROWS.get(event.key), modifiersOf(event), getState()];
    if (!step || (modifiers.alt && !isHolding(state))) return false;
    // The other object tools select what they make, which would trap the cursor.
    const nudges = !modifiers.mod && (!state.cursor || state.tool === 'select');
    if (nudges && nudge(step, modifiers.shift)) followSelection();
    else {
      const cells = modifiers.mod ? LONG_STEP : 1;
      const by = { x: step.x * cells, y: step.y * cells };
      if (!pixelModeOf(state)?.nudge(by)) moveCursor(by, modifiers);
    }
    if (pressed) pressed.hasMoved = true;
    return true;
  }

  function onButton(event: KeyboardEvent): boolean {
    const [{ code, key, repeat }, modifiers, state] = [event, modifiersOf(event), getState()];
    if ((key !== 'Enter' && code !== 'Space') || modifiers.mod) return false;
    // Beside the pointer, Space scrolls and Enter finishes a shape.
    if (!state.cursor && (code === 'Space' || state.desk.active)) return false;
    if (repeat) return true;
    if (isHolding(state)) {
      showCursor(modifiers);
      liftCursor();
    } else {
      pressAtCursor(modifiers);
      pressed = { code, hasMoved: false };
    }
    return true;
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { ready, play } = getState();
    if (!ready || play || isInPopup(event) || (event.target !== map && event.target !== document.body))
      return;
    if (!onArrow(event) && !onButton(event)) return;
    event.preventDefault();
    map.focus({ preventScroll: true });
  }

  function onKeyUp({ code }: KeyboardEvent): void {
    if (code !== pressed?.code) return;
    // A tap of Space keeps hold, for those who press one key at a time.
    if (code !== 'Space' || pressed.hasMoved) liftCursor();
    pressed = undefined;
  }

  function giveWayToPointer({ type }: Event): void {
    if (!getState().cursor) return;
    if (isHolding(getState())) {
      // That Space was meant for scrolling.
      if (pressed?.code === 'Space' && !pressed.hasMoved) cancelTool();
      else if (type === 'pointerdown') liftCursor();
      else return;
    }
    setState({ cursor: undefined });
  }

  const first = { ...options, capture: true };
  window.addEventListener('keydown', onKeyDown, first);
  window.addEventListener('keyup', onKeyUp, first);
  for (const type of ['pointerdown', 'pointermove', 'wheel'] as const)
    map.addEventListener(type, giveWayToPointer, { ...first, passive: true });
  map.addEventListener('blur', liftCursor, options);
  map.addEventListener(
    'focus',
    () => isTabbing() && !getState().play && !getState().cursor && showCursor(),
    options,
  );
};

/** The arrows move a cell cursor, and Enter and Space are its button. */
export const useCursorKeys = (map: ElementRef): void => useListeners(listen, map);
