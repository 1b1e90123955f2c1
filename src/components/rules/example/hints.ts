import type { Stamp } from '../../../edit/painting/stamp';
import { isBlock } from '../../../edit/ruleExample/dressing';
import { hasArt } from '../../../edit/ruleExample/patch';
import type { Example } from '../../../level/rules/example';
import type { Pen } from './PenBar';

/** What to do next, with `stamp` in hand. */
export function hintFor(
  example: Example,
  { draws, erases }: Pen,
  stamp: Stamp | undefined,
  isJustDressed: boolean,
): string {
  if (draws === 'values') return 'Paint the values that the art lies over. The right button empties a cell.';
  if (erases) return 'Click a cell to take its top tile away.';
  if (draws === 'over')
    return 'The tile goes on top of what the cell has. The right button takes the top one away.';
  if (!hasArt(example))
    return 'To begin, drag over a 3×3 block of corners, edges and middle on the sheet, or over its left two columns. Or click single tiles into the patch.';
  if (!stamp) return 'Pick a tuft or a variant on the sheet, and click it into the patch.';
  if (isJustDressed)
    return `Next, pick a tuft on the sheet and click it in above the floor.${stamp.width > 2 ? ' If the right side looks wrong, drag over only the left two columns.' : ''}`;
  if (isBlock(stamp))
    return 'Click a shape to dress it with this block, or an empty cell to place the tiles as one thing.';
  if (stamp.gids.length > 1)
    return 'Tiles that touch on the sheet stay together, as one thing. For a random choice, pick one at a time and click them in apart.';
  return 'Click a variant into the wall, or a tuft into empty cells: the more you place, the more often it comes. The right button erases.';
}
