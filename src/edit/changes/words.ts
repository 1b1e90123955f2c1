import { counted } from '../../level/wording';
import type { Change } from './change';

/** One line, such as "Ground: 12 cells at 4,7". */
export const wordsOf = (change: Change): string =>
  change.kind === 'cells'
    ? `${change.layer.name}: ${counted(change.xs.length, 'cell')} at ${change.area.x},${change.area.y}`
    : change.kind;
