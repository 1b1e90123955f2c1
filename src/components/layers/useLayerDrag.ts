import { moveLayer, type Slot } from '../../edit/layers/tree';
import { type ElementRef, type Listen, useListeners } from '../../hooks/events';
import { followRowDrag, type RowTarget } from '../../hooks/pointer/rowDrag';
import { dropLayer } from '../../store/editing/layers';
import { attempt } from '../../store/shell/shell';
import { getState, levelOf } from '../../store/store';

const idOf = (row: HTMLElement): number => Number(row.dataset.layer);

/** Where a layer would land at a height on the page, and the row that shows it. */
function targetAt(list: HTMLElement, y: number): { row: HTMLElement; slot: Slot } | undefined {
  const rows = [...list.querySelectorAll<HTMLElement>('[data-layer]')];
  const row = rows.find((each) => y < each.getBoundingClientRect().bottom);
  if (!row) {
    // Under the last row lies the bottom of the whole stack, outside any group.
    const last = list.querySelector<HTMLElement>(':scope > li:last-child > [data-layer]');
    return last ? { row: last.parentElement ?? last, slot: { id: idOf(last), side: 'below' } } : undefined;
  }
  const { top, height } = row.getBoundingClientRect();
  const share = (y - top) / height;
  const { group } = row.dataset;
  const inside = group && share > 0.3 && (group === 'open' || share < 0.7);
  return { row, slot: { id: idOf(row), side: inside ? 'inside' : share < 0.5 ? 'above' : 'below' } };
}

/** Nothing where the layer would stay, or may not go. */
function dropAt(list: HTMLElement, id: number, y: number): RowTarget | undefined {
  let target: RowTarget | undefined;
  attempt(() => {
    const [level, found] = [levelOf(getState()), targetAt(list, y)];
    if (found && moveLayer(level, id, found.slot) !== level)
      target = { row: found.row, side: found.slot.side, drop: () => dropLayer(id, found.slot) };
  });
  return target;
}

const listen: Listen = (list, options) => {
  function onDown({ target, button, clientY }: PointerEvent): void {
    const row =
      target instanceof Element && target.closest('.row-name')?.closest<HTMLElement>('[data-layer]');
    if (row && button === 0) followRowDrag(list, row, clientY, (y) => dropAt(list, idOf(row), y));
  }
  list.addEventListener('pointerdown', onDown, options);
};

/** Lets the rows of the layer list be dragged up and down, and into and out of groups. */
export const useLayerDrag = (list: ElementRef): void => useListeners(listen, list);
