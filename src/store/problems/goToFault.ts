import type { Fault, Spot } from '../../check/game/fault';
import { nextStop } from '../check/tour';
import { goToCell } from '../editing/mapMark';
import { goToSpot } from '../find/goToMatch';
import { getState } from '../store';

/** Each time to the next of its places, if it has several. */
export async function goToFault(fault: Spot | Fault): Promise<void> {
  const { layer, object, tile } = fault;
  const { path, cell, others } = nextStop(fault);
  await goToSpot(path, { in: 'file', layer, object, tile, ...cell });
  if (cell && others.length > 0 && getState().path === path) goToCell(cell, others);
}
