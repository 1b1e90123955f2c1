// How far a resize moved a map's contents.
import type { Gid } from '../../level/cells/gid';
import { cellAt, CHUNK_SIZE, chunksOf, type Grid, usedArea } from '../../level/cells/grid';
import { contains, ORIGIN, type Point, subtract } from '../../level/geometry/plane';
import { type Level } from '../../level/level';
import { objectMove, restaggered } from '../map/rearrange';
import type { Frame } from './change';
import { gidTranslation, matchLayers, matchObjects, matchTilesets } from './matching';

export const frameOf = ({ width, height, infinite }: Frame): Frame => ({ width, height, infinite });

export const sameFrame = (a: Frame, b: Frame): boolean =>
  a.width === b.width && a.height === b.height && a.infinite === b.infinite;

/** A tile of the older version, as the newer one would number it, and the newer one's cells of that layer. */
interface Sample extends Point {
  readonly gid: Gid;
  readonly other: Grid;
}

const SAMPLES = 2000;
const LANDMARKS = 24;
const MOST_SIGHTINGS = 64;

/** Tiles spread over the grid, that differ from a neighbour: the inside of a plain area fits any shift. */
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
      if (!gid || (gid === chunk[index ^ 1] && gid === chunk[index ^ CHUNK_SIZE] && step > 0)) continue;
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

/** The shifts that would put a few of the samples, with their neighbours, on the same tiles. */
function* landmarkShifts(
  samples: readonly Sample[],
  own: Grid,
  translate: (gid: Gid) => Gid,
): Generator<Point> {
  const other = samples[0]?.other;
  if (!other) return;
  const counts = new Map<Gid, number>();
  for (const { gid } of samples) counts.set(gid, (counts.get(gid) ?? 0) + 1);
  const rarest = samples.toSorted((a, b) => (counts.get(a.gid) ?? 0) - (counts.get(b.gid) ?? 0));
  const marks = new Map<Gid, { sample: Sample; around: Gid[]; left: number }>();
  const AROUND = [1, 0, 0, 1, -1, 0, 0, -1];
  const around = (grid: Grid, x: number, y: number, side: number): Gid =>
    cellAt(grid, x + (AROUND[side * 2] ?? 0), y + (AROUND[side * 2 + 1] ?? 0));
  for (const sample of rarest) {
    if (marks.size >= LANDMARKS || marks.has(sample.gid)) continue;
    const gids = [0, 1, 2, 3].map((side) => translate(around(own, sample.x, sample.y, side)));
    marks.set(sample.gid, { sample, around: gids, left: MOST_SIGHTINGS });
  }
  for (const { x: chunkX, y: chunkY, chunk } of chunksOf(other)) {
    for (let index = 0; index < chunk.length && marks.size > 0; index++) {
      const mark = marks.get(chunk[index] ?? 0);
      if (!mark) continue;
      const x = chunkX * CHUNK_SIZE + (index % CHUNK_SIZE);
      const y = chunkY * CHUNK_SIZE + Math.floor(index / CHUNK_SIZE);
      if (!mark.around.every((gid, side) => gid === around(other, x, y, side))) continue;
      yield subtract({ x, y }, mark.sample);
      if (--mark.left === 0) marks.delete(mark.sample.gid);
    }
  }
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
export function likeliestShift(a: Level, b: Level): Point {
  const translate = gidTranslation(a.tilesets, b.tilesets, matchTilesets(a.tilesets, b.tilesets));
  const grids = [...matchLayers(a, b)].flatMap(([old, fresh]) =>
    old.kind === 'tiles' && fresh.kind === 'tiles' ? { own: old.cells, other: fresh.cells } : [],
  );
  const candidates = anchorShifts(a, b);
  const samples = grids.flatMap(({ own, other }) => {
    const found = samplesOf(own, other, translate, Math.ceil(SAMPLES / Math.min(4, grids.length)));
    const [from, to] = [usedArea(own), usedArea(other)];
    if (from && to) candidates.push(subtract(to, from));
    candidates.push(...landmarkShifts(found, own, translate));
    return found;
  });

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

  const bounds = { ...ORIGIN, width: b.width, height: b.height };
  function scoreOf(shift: Point): number {
    let score = moves.get(keyOf(objectMove(a, restaggered(a, shift), shift))) ?? 0;
    for (const { x, y, gid, other } of samples) {
      const cell = { x: x + shift.x, y: y + shift.y };
      if (cellAt(other, cell.x, cell.y) === gid) score++;
      else if (b.infinite || contains(bounds, cell)) score -= 0.5;
    }
    return score;
  }

  let [best, most] = [ORIGIN, Math.max(0, scoreOf(ORIGIN))];
  const distinct = new Map(candidates.map((shift) => [keyOf(shift), shift]));
  for (const { x, y } of distinct.values()) {
    const score = Number.isSafeInteger(x) && Number.isSafeInteger(y) ? scoreOf({ x, y }) : 0;
    if (score > most) [best, most] = [{ x: x + 0, y: y + 0 }, score];
  }
  return best;
}
