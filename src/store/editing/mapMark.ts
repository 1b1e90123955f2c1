import { cellCentre } from '../../level/geometry';
import { add, type Point } from '../../level/geometry/plane';
import { gridShift } from './pointer';
import { getState, levelOf, NO_MODIFIERS, setState } from '../store';
import { lookAt } from '../view/viewport';

const MARK_MS = 4000;
/** In CSS pixels. A smaller cell could not be made out. */
const SMALLEST_CELL = 8;

interface Mark {
  readonly cell: Point;
  /** Those that belong with it. */
  readonly others: readonly Point[];
  readonly until: number;
}

let mark: Mark | undefined;

/** The cell that was last gone to, for a few seconds after. */
export const markAt = (time: number): Mark | undefined => (mark && time < mark.until ? mark : undefined);

export function goToCell(cell: Point, others: readonly Point[] = []): void {
  const state = getState();
  const level = levelOf(state);
  const legible = state.view.zoom * Math.min(level.tileWidth, level.tileHeight) >= SMALLEST_CELL;
  mark = { cell, others, until: performance.now() + MARK_MS };
  lookAt(add(cellCentre(level, cell), gridShift(state)), legible ? state.view.zoom : 1);
  setState({ cursor: { ...NO_MODIFIERS, cell } });
}
