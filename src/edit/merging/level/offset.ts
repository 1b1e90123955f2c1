// How far a side moved a map's contents, and whether that can be told for sure.
import { CHUNK_SIZE, chunkAt, chunksOf, readCells } from '../../../level/cells/grid';
import { isOneTile, sameChunk } from '../../../level/cells/gridDraft';
import { uniformChunk } from '../../../level/cells/uniformChunk';
import { intersection, moved, ORIGIN, type Point, samePoint, subtract } from '../../../level/geometry/plane';
import { topologyOf } from '../../../level/geometry/wrap';
import type { Level } from '../../../level/level';
import { likeliestShift } from '../../changes/shift';
import { objectMove, restaggered } from '../../map/rearrange';
import { shiftMap } from '../../map/shift';
import { Refusal } from '../../refusal';
import { withoutArt } from './art';
import { someChangedCell } from './cells';
import { cellsOf, partsOf } from './parts';

/** An object in its place says as much as this many cells. */
const OBJECT_WEIGHT = 4;

interface Fit {
  readonly shift: Point;
  /** Higher as it takes fewer edits to get from the shifted base to the side. */
  readonly score: number;
  /** How many of the base's tiles the side would have changed. */
  readonly misses: number;
}

function fitOf(base: Level, side: Level, shift: Point): Fit {
  let [score, misses] = [0, 0];
  for (const [id, { item }] of partsOf(base).layers) {
    if (item.kind !== 'tiles' || !partsOf(side).layers.has(id)) continue;
    const cells = cellsOf(side, id);
    for (const { x, y, chunk } of chunksOf(item.cells)) {
      const block = moved(
        { x: x * CHUNK_SIZE, y: y * CHUNK_SIZE, width: CHUNK_SIZE, height: CHUNK_SIZE },
        shift,
      );
      const area = intersection(block, topologyOf(side));
      if (!area) continue;
      const found = readCells(cells, area);
      for (let row = 0, at = 0; row < area.height; row++) {
        let from = (area.y - block.y + row) * CHUNK_SIZE + area.x - block.x;
        for (const end = at + area.width; at < end; at++, from++) {
          if (chunk[from] === 0) continue;
          if (chunk[from] === found[at]) score++;
          else [score, misses] = [found[at] === 0 ? score - 1 : score, misses + 1];
        }
      }
    }
  }
  const way = objectMove(base, restaggered(base, shift), shift);
  for (const [id, { item }] of partsOf(side).objects) {
    const old = partsOf(base).objects.get(id)?.item;
    if (old && Math.hypot(item.x - old.x - way.x, item.y - old.y - way.y) < 0.1) score += OBJECT_WEIGHT;
  }
  return { shift, score, misses };
}

/** How many cells may be looked at to try every shift. */
const MOST_WORK = 20_000_000;

/** All shifts that keep one frame within the other, or on a large map those of a resize's nine anchors. */
function shiftsToTry(base: Level, side: Level): Point[] {
  const [wider, taller] = [side.width - base.width, side.height - base.height];
  const work = partsOf(base).layers.size * base.width * base.height + partsOf(base).objects.size * 50;
  const triesAll = (Math.abs(wider) + 1) * (Math.abs(taller) + 1) * work <= MOST_WORK;
  const along = (more: number): number[] =>
    triesAll
      ? Array.from({ length: Math.abs(more) + 1 }, (_, at) => at + Math.min(0, more))
      : [...new Set([0, more, Math.trunc(more / 2) + 0])];
  return along(taller).flatMap((y) => along(wider).map((x) => ({ x, y })));
}

export interface Offset {
  readonly shift: Point;
  readonly isSure: boolean;
}

/** For a side of another size. It is sure if one shift explains the side clearly better than any other. */
export function offsetOf(fullBase: Level, fullSide: Level): Offset {
  const [base, side] = [withoutArt(fullBase), withoutArt(fullSide)];
  const guess = likeliestShift(base, side);
  const near = [-1, 1].flatMap((step) => [
    subtract(guess, { x: step, y: 0 }),
    subtract(guess, { x: 0, y: step }),
  ]);
  const shifts = new Map(
    [guess, ...shiftsToTry(base, side), ...near].map((each) => [`${each.x} ${each.y}`, each]),
  );
  const [best, second] = [...shifts.values()]
    .map((shift) => fitOf(base, side, shift))
    .sort((a, b) => b.score - a.score);
  if (!best || !second) return { shift: guess, isSure: false };
  return { shift: best.shift, isSure: best.score > 0 && best.score - second.score >= 2 + best.misses / 4 };
}

/** Fewer changed cells than this are taken for painting, however well a shift would explain them. */
const FEWEST_SHIFTED = 32;

function changedCount(base: Level, side: Level): number {
  let count = 0;
  for (const id of partsOf(base).layers.keys())
    if (partsOf(side).layers.has(id))
      someChangedCell(cellsOf(base, id), cellsOf(side, id), () => ++count < 0);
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

/** For a side of the same size: how far it shifted the whole map, if that explains nearly all that it changed. */
export function wholeShiftOf(fullBase: Level, fullSide: Level): Point | undefined {
  const [base, side] = [withoutArt(fullBase), withoutArt(fullSide)];
  const changed = isChangedAllOver(base, side) ? changedCount(base, side) : 0;
  const shift = changed < FEWEST_SHIFTED ? ORIGIN : likeliestShift(base, side);
  if (samePoint(shift, ORIGIN)) return undefined;
  try {
    return changedCount(shiftMap(base, shift), side) * 4 <= changed ? shift : undefined;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
