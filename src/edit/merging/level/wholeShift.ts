// Whether a side shifted the whole map. Moving a selection that holds most of the map looks much the same.
import { cellAt, chunkAt, chunksOf } from '../../../level/cells/grid';
import { isOneTile, sameChunk } from '../../../level/cells/gridDraft';
import { uniformChunk } from '../../../level/cells/uniformChunk';
import { contains, ORIGIN, samePoint, subtract } from '../../../level/geometry/plane';
import { topologyOf } from '../../../level/geometry/wrap';
import type { Level } from '../../../level/level';
import { likeliestShift } from '../../changes/shift';
import { shiftMap } from '../../map/shift';
import { Refusal } from '../../refusal';
import { withoutArt } from './art';
import { someChangedCell } from './cells';
import { objectsMovedBy, type Offset } from './offset';
import { partsOf } from './parts';
import { cellsOf } from '../../../level/layerTree';

/** Fewer changed cells than this are taken for painting, however well a shift would explain them. */
const FEWEST_SHIFTED = 32;

type CellTest = (gid: number, x: number, y: number, layerId: number) => boolean;

/** How many cells differ, of those that `counts` given their newer gid. */
function changedCount(from: Level, to: Level, counts: CellTest = () => true): number {
  let count = 0;
  for (const id of partsOf(from).layers.keys()) {
    if (!partsOf(to).layers.has(id)) continue;
    someChangedCell(cellsOf(from, id), cellsOf(to, id), (gid, x, y) => {
      if (counts(gid, x, y, id)) count++;
      return false;
    });
  }
  return count;
}

/** Whether it changed most of the chunks that hold more than one tile, as a shift does. It is quick to tell. */
function isChangedAllOver(base: Level, side: Level): boolean {
  let lead = 0;
  for (const id of partsOf(side).layers.keys()) {
    const cells = cellsOf(side, id);
    for (const { x, y, chunk } of chunksOf(cellsOf(base, id)))
      if (!isOneTile(chunk)) lead += sameChunk(chunk, chunkAt(cells, x, y) ?? uniformChunk(0)) ? -1 : 1;
  }
  return lead > 0;
}

/** Nothing if the map cannot be shifted so. */
function shiftedOrNone(...given: Parameters<typeof shiftMap>): Level | undefined {
  try {
    return shiftMap(...given);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** How many objects a side has just where `level` has them, and `other` does not. */
function objectsAsIn(level: Level, other: Level, side: Level): number {
  const asInOther = new Set(objectsMovedBy(other, side, ORIGIN));
  return objectsMovedBy(level, side, ORIGIN).filter((id) => !asInOther.has(id)).length;
}

/**
 * For a side of the same size: the shift that explains nearly all the cells that it changed. It is sure if nothing
 * stayed behind, and objects went along or tiles came in over an edge.
 */
export function wholeShiftOf(fullBase: Level, fullSide: Level): Offset | undefined {
  const [base, side] = [withoutArt(fullBase), withoutArt(fullSide)];
  const changed = isChangedAllOver(base, side) ? changedCount(base, side) : 0;
  const shift = changed < FEWEST_SHIFTED ? ORIGIN : likeliestShift(base, side);
  const shifted = samePoint(shift, ORIGIN) ? undefined : shiftedOrNone(base, shift);
  if (!shifted) return undefined;
  const unexplained = changedCount(shifted, side);
  const [along, behind] = [objectsAsIn(shifted, base, side), objectsAsIn(base, shifted, side)];
  if (unexplained * 4 > changed || (behind > 0 && along === 0)) return undefined;

  const isAsIn =
    (level: Level): CellTest =>
    (gid, x, y, id) =>
      gid !== 0 && cellAt(cellsOf(level, id), x, y) === gid;
  // Painting after a shift may put a tile where it was before, but only now and then.
  if (behind > 0 || changedCount(shifted, side, isAsIn(base)) * 4 > unexplained)
    return { shift, isSure: false };
  const [bounds, isShifted] = [topologyOf(base), isAsIn(shifted)];
  const cameIn: CellTest = (gid, x, y, id) =>
    !contains(bounds, subtract({ x, y }, shift)) && isShifted(gid, x, y, id);
  return { shift, isSure: along > 0 || changedCount(base, side, cameIn) > 0 };
}
