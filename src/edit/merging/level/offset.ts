// How far a side's resize moved a map's contents, and whether that can be told for sure.
import { cellAt, CHUNK_SIZE, chunksOf, readCells } from '../../../level/cells/grid';
import { add, intersection, moved, type Point, samePoint, subtract } from '../../../level/geometry/plane';
import { topologyOf } from '../../../level/geometry/wrap';
import type { Level } from '../../../level/level';
import { likeliestShift } from '../../changes/shift';
import { objectMove, restaggered } from '../../map/rearrange';
import { withoutArt } from './art';
import { partsOf } from './parts';
import { cellsOf } from '../../../level/layerTree';

/** An object in its place says as much as this many cells. */
const OBJECT_WEIGHT = 4;

interface Fit {
  readonly shift: Point;
  /** Higher as it takes fewer edits to get from the shifted base to the side. */
  readonly score: number;
  /** How many of the base's tiles the side would have changed. */
  readonly misses: number;
}

/** The ids of the objects that lie just where a shift would take them. */
export function objectsMovedBy(base: Level, side: Level, shift: Point): number[] {
  const way = objectMove(base, restaggered(base, shift), shift);
  return [...partsOf(side).objects].flatMap(([id, { item }]) => {
    const old = partsOf(base).objects.get(id)?.item;
    return old && Math.hypot(item.x - old.x - way.x, item.y - old.y - way.y) < 0.1 ? id : [];
  });
}

/** Visits the base's tiles that a shift leaves on the side's map, with what the side has there. */
function forEachTileOf(
  base: Level,
  side: Level,
  shift: Point,
  visit: (layerId: number, x: number, y: number, gid: number, fresh: number) => void,
): void {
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
      for (let row = area.y, at = 0; row < area.y + area.height; row++) {
        for (let column = area.x; column < area.x + area.width; column++, at++) {
          const gid = chunk[(row - block.y) * CHUNK_SIZE + column - block.x];
          if (gid) visit(id, column - shift.x, row - shift.y, gid, found[at] ?? 0);
        }
      }
    }
  }
}

function fitOf(base: Level, side: Level, shift: Point): Fit {
  let [score, misses] = [0, 0];
  forEachTileOf(base, side, shift, (_layerId, _x, _y, gid, fresh) => {
    if (gid === fresh) score++;
    else misses++;
    if (fresh === 0) score--;
  });
  return { shift, score: score + objectsMovedBy(base, side, shift).length * OBJECT_WEIGHT, misses };
}

/** Fewer tiles than this may lie at another shift by chance. */
const FEWEST_APART = 8;

/** Whether the tiles that `best` misses went by one of the other shifts, as when columns are put in at the middle. */
function isTorn(base: Level, side: Level, best: Fit, others: readonly Point[]): boolean {
  if (best.misses === 0) return false;
  const found = others.map((shift) => ({
    shift,
    count: objectsMovedBy(base, side, shift).length * OBJECT_WEIGHT,
  }));
  forEachTileOf(base, side, best.shift, (layerId, x, y, gid, fresh) => {
    if (gid === fresh) return;
    const [old, own] = [cellsOf(base, layerId), cellsOf(side, layerId)];
    for (const each of found) {
      const to = add({ x, y }, each.shift);
      const from = subtract(to, best.shift);
      if (cellAt(own, to.x, to.y) === gid && cellAt(old, from.x, from.y) !== gid) each.count++;
    }
  });
  return found.some(({ count }) => count >= Math.max(FEWEST_APART, best.misses / 4));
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

/** For a side of another size. It is sure if one shift explains the side clearly better than any other, and no part went another way. */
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
  const isClear = best.score > 0 && best.score - second.score >= 2 + best.misses / 4;
  const corners = [...new Set([0, side.height - base.height])].flatMap((y) =>
    [...new Set([0, side.width - base.width])].map((x) => ({ x, y })),
  );
  const others = [second.shift, ...corners].filter((shift) => !samePoint(shift, best.shift));
  return { shift: best.shift, isSure: isClear && !isTorn(base, side, best, others) };
}
