import { distance, type Point } from '../../level/geometry/plane';
import { aimAt } from '../../store/play/input';
import { getState, setState } from '../../store/store';
import { type ElementRef, hoverOf, type Listen, modifiersOf, useListeners } from '../events';

/** In CSS pixels. */
const TAP_SLOP = 8;

const listen: Listen = (element, options) => {
  const track = (event: MouseEvent): void => setState({ hover: hoverOf(element, event) });
  for (const type of ['pointerdown', 'pointermove', 'wheel'] as const)
    element.addEventListener(type, track, { ...options, passive: true });
  // A dropdown would keep the keys long after its choice was made.
  element.addEventListener(
    'pointerenter',
    () => document.activeElement instanceof HTMLSelectElement && element.focus(),
    options,
  );

  // A finger cannot hover, so what the hand has tapped stays under the pointer.
  let tapped: Point | undefined;
  element.addEventListener(
    'pointerdown',
    (event) => (tapped = event.isPrimary ? hoverOf(element, event) : undefined),
    options,
  );
  function onLeave(): void {
    const { hover, tool, play } = getState();
    const isTap = hover?.by === 'finger' && tapped && distance(tapped, hover) < TAP_SLOP;
    if (!isTap || tool !== 'hand' || play) setState({ hover: undefined });
  }
  element.addEventListener('pointerleave', onLeave, options);

  function noteKind({ pointerType }: PointerEvent): void {
    const touched = pointerType === 'touch' || pointerType === 'pen';
    if (touched !== getState().touched) setState({ touched, latched: undefined });
  }
  setState({ touched: matchMedia('(pointer: coarse)').matches });
  element.addEventListener('pointerdown', noteKind, { ...options, capture: true });

  // The paddle keeps following when the pointer slips off the map.
  for (const type of ['pointerdown', 'pointermove'] as const) {
    window.addEventListener(type, (event) => aimAt(hoverOf(element, event)), options);
  }

  function onModifier(event: KeyboardEvent): void {
    const [{ hover, cursor }, modifiers] = [getState(), modifiersOf(event)];
    if (['Shift', 'Alt', 'Control', 'Meta'].includes(event.key))
      setState({ hover: hover && { ...hover, ...modifiers }, cursor: cursor && { ...cursor, ...modifiers } });
  }
  window.addEventListener('keydown', onModifier, options);
  window.addEventListener('keyup', onModifier, options);
};

/** Keeps the store told of where the pointer is over the map. */
export const useHover = (ref: ElementRef): void => useListeners(listen, ref);
