/** In CSS pixels. */
const DRAG_STARTS = 5;
const SCROLL_EDGE = 10;
const SCROLL_STEP = 5;

export interface RowTarget {
  /** It shows where the dragged row would land, by `side` in its `data-drop`. */
  readonly row: HTMLElement;
  readonly side: string;
  readonly drop: () => void;
}

/**
 * Follows one press on a row of a scrolling list. `targetAt` is given a height on the page. The indicator is an
 * attribute, so that a drag renders nothing.
 */
export function followRowDrag(
  list: HTMLElement,
  row: HTMLElement,
  startY: number,
  targetAt: (y: number) => RowTarget | undefined,
): void {
  const controller = new AbortController();
  const options = { signal: controller.signal, capture: true };
  let [y, request] = [startY, 0];
  let target: RowTarget | undefined;

  function aim(): void {
    const { top, bottom } = list.getBoundingClientRect();
    list.scrollTop += SCROLL_STEP * (Number(y > bottom - SCROLL_EDGE) - Number(y < top + SCROLL_EDGE));
    target?.row.removeAttribute('data-drop');
    target = targetAt(y);
    target?.row.setAttribute('data-drop', target.side);
    request = requestAnimationFrame(aim);
  }

  function end(drops: boolean): void {
    if (drops && request) {
      cancelAnimationFrame(request);
      aim();
    }
    controller.abort();
    cancelAnimationFrame(request);
    target?.row.removeAttribute('data-drop');
    row.removeAttribute('data-dragged');
    if (drops) target?.drop();
  }

  function onMove({ clientY }: PointerEvent): void {
    y = clientY;
    if (request || Math.abs(y - startY) < DRAG_STARTS) return;
    row.setAttribute('data-dragged', '');
    aim();
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return;
    // It would also let go of the selection, or stop the game.
    event.preventDefault();
    end(false);
  }

  window.addEventListener('pointermove', onMove, options);
  window.addEventListener('pointerup', () => end(true), options);
  window.addEventListener('pointercancel', () => end(false), options);
  document.addEventListener('keydown', onKeyDown, options);
}
