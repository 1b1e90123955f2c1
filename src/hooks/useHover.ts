import { useShallow } from 'zustand/react/shallow';
import { tilesAt } from '../edit/targetLayer';
import { type Block, blockAt } from '../level/blocking';
import type { Gid } from '../level/gid';
import { aimAt } from '../store/playInput';
import { hoveredCell } from '../store/pointer';
import { getState, levelOf, setState, useStore } from '../store/store';
import { type ElementRef, hoverOf, type Listen, useListeners } from './events';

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
  element.addEventListener('pointerleave', () => setState({ hover: undefined }), options);

  // The paddle keeps following when the pointer slips off the map.
  for (const type of ['pointerdown', 'pointermove'] as const) {
    window.addEventListener(type, (event) => aimAt(hoverOf(element, event)), options);
  }

  function onModifier({ key, shiftKey: shift, altKey: alt, ctrlKey, metaKey }: KeyboardEvent): void {
    const { hover } = getState();
    if (hover && ['Shift', 'Alt', 'Control', 'Meta'].includes(key))
      setState({ hover: { ...hover, shift, alt, mod: ctrlKey || metaKey } });
  }
  window.addEventListener('keydown', onModifier, options);
  window.addEventListener('keyup', onModifier, options);
};

/** Keeps the store told of where the pointer is over the map. */
export const useHover = (ref: ElementRef): void => useListeners(listen, ref);

export interface HoverReadout {
  readonly x: number;
  readonly y: number;
  /** The topmost tile that shows there, or 0, and its layer. */
  readonly gid: Gid;
  readonly layerName: string | undefined;
  readonly cause: Block['cause'] | undefined;
  readonly blockingLayerName: string | undefined;
}

/** What is under the pointer. A component that uses it renders only when that changes. */
export function useHoverReadout(): HoverReadout | undefined {
  return useStore(
    useShallow((state) => {
      const cell = hoveredCell(state);
      if (!cell) return undefined;
      const [top] = tilesAt(levelOf(state), cell);
      const block = blockAt(levelOf(state), cell);
      return {
        ...cell,
        gid: top?.gid ?? 0,
        layerName: top?.home.layer.name,
        cause: block?.cause,
        blockingLayerName: block?.layer.name,
      };
    }),
  );
}
