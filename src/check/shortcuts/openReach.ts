// The flood holds for games that were played from the start. A teleport, an edit or "play from here" can leave it.
import { memoize } from '../../level/memoize';
import { isSmooth } from '../../play';
import { hasKind, thingsOfKind } from '../../play/places/board';
import { isPlain } from '../../play/places/presence';
import { WALL } from '../floorPlan';
import type { Reach, Reaches } from './reach';

const each = (reaches: Reaches, cellsOf: (reach: Reach) => Uint8Array): Reaches =>
  new Map([...reaches].map(([path, reach]) => [path, { ...reach, cells: cellsOf(reach), entered: true }]));

/** Rules out nothing. */
export const wholeReaches = memoize((reaches: Reaches) =>
  each(reaches, ({ cells }) => new Uint8Array(cells.length).fill(1)),
);

/** Rules out only the cells to which no step leads in any game: walls, and hazards that are there for good. */
export const openReaches = memoize((reaches: Reaches) =>
  each(reaches, ({ level, plan, cells }) => {
    const open = plan.cells.map((bits) => Number(!(bits & WALL)));
    if (!isSmooth(level) && !hasKind(level, 'platform'))
      for (const { cell } of thingsOfKind(level, 'hazard').filter(isPlain)) open[plan.indexOf(cell)] = 0;
    return open.map((isOpen, index) => isOpen | Number(cells[index] !== 0));
  }),
);
