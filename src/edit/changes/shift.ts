// How far a resize moved a map's contents.
import { cellKey } from '../../level/cells/cellKey';
import type { Gid } from '../../level/cells/gid';
import { cellAt, CHUNK_SHIFT, CHUNK_SIZE, chunksOf, type Grid, usedArea } from '../../level/cells/grid';
import { isUniform } from '../../level/cells/uniformChunk';
import { contains, moved, ORIGIN, type Point, samePoint, subtract } from '../../level/geometry/plane';
import { groupBy } from '../../level/groupBy';
import type { Level } from '../../level/level';
import { Progress, type Work } from '../autoLayers/work';
import { objectMove, restaggered, worldMove } from '../map/rearrange';
import type { Frame } from './change';
import { gidTranslation, matchLayers, matchObjects, matchTilesets } from './matching';
import { sameData } from './same';

export const frameOf = ({ width, height, infinite }: Frame): Frame => ({ width, height, infinite });

export const sameFrame = (a: Frame, b: Frame): boolean =>
  a.width === b.width && a.height === b.height && a.infinite === b.infinite;

/** A tile of the older version, as the newer one would number it, and the newer one's cells of that layer. */
interface Sample extends Point {
  readonly gid: Gid;
  readonly other: Grid;
}

const SAMPLES = 2000;
const LANDMARKS = 12;
const LONGEST_STRETCH = 16;
const MOST_SIGHTINGS = 64;

/** Tiles spread over the grid, most of which differ from a neighbour: the inside of a plain area fits any shift. */
function samplesOf(grid: Grid, other: Grid, translate: (gid: Gid) => Gid, wanted: number): Sample[] {
  const chunks = [...chunksOf(grid)];
  const samples: Sample[] = [];
  const share = Math.max(4, Math.ceil(wanted / chunks.length));
  const stride = Math.max(1, Math.floor((chunks.length * share) / (wanted * 4)));
  for (let at = 0; at < chunks.length; at += samples.length > wanted / 4 ? stride : 1) {
    const placed = chunks[at];
    if (!placed) break;
    const { chunk } = placed;
    // An odd step visits each cell once, all over the chunk.
    for (let step = 0, found = 0; step < chunk.length && found < share; step++) {
      const index = (step * 397 + at * 31) % chunk.length;
      const gid = chunk[index] ?? 0;
      if (!gid || (gid === chunk[index ^ 1] && gid === chunk[index ^ CHUNK_SIZE] && step * 2 > share))
        continue;
      const [x, y] = [index % CHUNK_SIZE, Math.floor(index / CHUNK_SIZE)];
      samples.push({
        x: placed.x * CHUNK_SIZE + x,
        y: placed.y * CHUNK_SIZE + y,
        gid: translate(gid),
        other,
      });
      found++;
    }
  }
  return samples;
}

const MIX = 0x9e3779b1;

/** The shifts under which most samples find their stretch of `length` cells of a row again. */
function* landmarkShifts(
  samples: readonly Sample[],
  own: Grid,
  translate: (gid: Gid) => Gid,
  length: number,
): Work<Point[]> {
  const other = samples[0]?.other;
  if (!other) return [];
  // By a rolling hash of the stretch: where it ends in the older version.
  const marks = new Map<number, Point & { left: number }>();
  const mayBeMark = new Uint8Array(2 ** 16);
  for (const { x, y } of samples) {
    const end = x + (length >> 1);
    let sum = 0;
    for (let at = end - length + 1; at <= end; at++)
      sum = (Math.imul(sum, MIX) + translate(cellAt(own, at, y))) | 0;
    marks.set(sum, { x: end, y, left: MOST_SIGHTINGS });
    mayBeMark[sum & 0xffff] = 1;
  }
  let oldest = 1;
  for (let at = 0; at < length; at++) oldest = Math.imul(oldest, MIX);
  const sightings: Point[] = [];
  for (const { x, y, chunk } of chunksOf(other)) {
    if (isUniform(chunk)) continue;
    for (let index = 0, sum = 0; index < chunk.length; index++) {
      const column = index % CHUNK_SIZE;
      const leaving = column < length ? 0 : Math.imul(chunk[index - length] ?? 0, oldest);
      sum = (Math.imul(column === 0 ? 0 : sum, MIX) + (chunk[index] ?? 0) - leaving) | 0;
      const mark = mayBeMark[sum & 0xffff] && column >= length - 1 ? marks.get(sum) : undefined;
      if (!mark) continue;
      sightings.push(
        subtract({ x: x * CHUNK_SIZE + column, y: y * CHUNK_SIZE + (index >> CHUNK_SHIFT) }, mark),
      );
      if (--mark.left === 0) marks.delete(sum);
    }
    yield 0;
  }
  const votes = [...groupBy(sightings, cellKey).values()].sort((a, b) => b.length - a.length);
  return votes.slice(0, LANDMARKS).flatMap(([shift]) => shift ?? []);
}

/** The nine anchors of a resize, with both roundings of the middle. The top left comes first. */
function anchorShifts(a: Frame, b: Frame): Point[] {
  const along = (more: number): number[] => [0, more, Math.trunc(more / 2), more - Math.trunc(more / 2)];
  return along(b.height - a.height).flatMap((y) => along(b.width - a.width).map((x) => ({ x, y })));
}

/**
 * How many cells the contents of `a` moved when it was resized to `b`: the shift under which most tiles and objects
 * agree. It is none if the size is the same, or if no shift does clearly better than none.
 */
export const shiftBetween = (a: Level, b: Level): Point => (sameFrame(a, b) ? ORIGIN : likeliestShift(a, b));

/** The same, whatever their sizes. */
export const likeliestShift = (a: Level, b: Level): Point => new Progress(findingShift(a, b)).finish();

export function* findingShift(a: Level, b: Level): Work<Point> {
  const translate = gidTranslation(a.tilesets, b.tilesets, matchTilesets(a.tilesets, b.tilesets));
  const layers = [...matchLayers(a, b)];
  const grids = layers.flatMap(([old, fresh]) =>
    old.kind === 'tiles' && fresh.kind === 'tiles' ? { own: old.cells, other: fresh.cells } : [],
  );
  const candidates = anchorShifts(a, b);
  const stretch = Math.max(1, Math.min(LONGEST_STRETCH, Math.min(a.width, b.width) >> 2));
  const samples: Sample[] = [];
  for (const { own, other } of grids) {
    const found = samplesOf(own, other, translate, Math.ceil(SAMPLES / Math.min(4, grids.length)));
    const [from, to] = [usedArea(own), usedArea(other)];
    if (from && to) candidates.push(subtract(to, from));
    candidates.push(...(yield* landmarkShifts(found, own, translate, stretch)));
    for (const sample of found) samples.push(sample);
  }

  const moves = new Map<string, number>();
  const keyOf = ({ x, y }: Point): string => `${Math.round(x)},${Math.round(y)}`;
  const twoCells = objectMove(a, a, { x: 2, y: 2 });
  for (const [old, fresh] of matchObjects(a, b)) {
    const way = subtract(fresh, old);
    const count = moves.get(keyOf(way)) ?? 0;
    moves.set(keyOf(way), count + 1);
    if (count > 0 || moves.size > MOST_SIGHTINGS) continue;
    const [x, y] = [(way.x * 2) / twoCells.x, (way.y * 2) / twoCells.y];
    for (const round of [Math.floor, Math.ceil]) candidates.push({ x: round(x), y: round(y) });
  }

  const imageMoves = layers.flatMap(([old, fresh]) =>
    old.kind === 'image' ? subtract(fresh.offset, old.offset) : [],
  );
  candidates.push(...imageMoves.map(({ x, y }) => ({ x: x / a.tileWidth, y: y / a.tileHeight })));

  const bounds = { ...ORIGIN, width: b.width, height: b.height };
  function scoreOf(shift: Point): number {
    let score = moves.get(keyOf(objectMove(a, restaggered(a, shift), shift))) ?? 0;
    // Where all tiles are alike, only the outline tells.
    for (const { own, other } of grids) {
      const [from, to] = [usedArea(own), usedArea(other)];
      if (from && to && sameData(moved(from, shift), to)) score++;
    }
    const way = worldMove(a, { ...restaggered(a, shift), ...frameOf(b) }, shift);
    score += imageMoves.filter((each) => samePoint(each, way)).length;
    for (const { x, y, gid, other } of samples) {
      const cell = { x: x + shift.x, y: y + shift.y };
      if (cellAt(other, cell.x, cell.y) === gid) score++;
      else if (b.infinite || contains(bounds, cell)) score -= 0.5;
    }
    return score;
  }

  let [best, most] = [ORIGIN, Math.max(0, scoreOf(ORIGIN))];
  const distinct = new Map(candidates.map((shift) => [`${shift.x},${shift.y}`, shift]));
  for (const { x, y } of distinct.values()) {
    const score = Number.isSafeInteger(x) && Number.isSafeInteger(y) ? scoreOf({ x, y }) : 0;
    if (score > most) [best, most] = [{ x: x + 0, y: y + 0 }, score];
    yield 0;
  }
  return best;
}
