// The cells that automapping works on.
import { changedChunks, CHUNK_SIZE, chunksOf, type Grid } from '../../level/cells/grid';
import { isUniform, uniformChunk } from '../../level/cells/uniformChunk';
import type { Rect } from '../../level/geometry/plane';
import { fieldOf, modulo, type Topology } from '../../level/geometry/wrap';
import { tileLayers } from '../../level/layerTree';
import type { Level } from '../../level/level';
import { LIMITS } from '../../level/limits';

/** Runs of cells, each within one row. They do not touch, and come in reading order. */
export type Area = readonly Rect[];

type Span = [start: number, end: number];

/** Collects rectangles, which may overlap. */
export class AreaDraft {
  readonly #rows = new Map<number, Span[]>();

  add(x: number, y: number, width: number, height = 1): void {
    for (let row = y; row < y + height; row++) {
      const spans = this.#rows.get(row);
      const last = spans?.at(-1);
      if (last && x <= last[1] && x + width >= last[0])
        [last[0], last[1]] = [Math.min(last[0], x), Math.max(last[1], x + width)];
      else if (spans) spans.push([x, x + width]);
      else this.#rows.set(row, [[x, x + width]]);
    }
  }

  /** Adds the cells in which two grids differ. */
  addChanges(from: Grid, to: Grid): this {
    const blank = uniformChunk(0);
    for (const { x, y, before = blank, after = blank } of changedChunks(from, to)) {
      const [left, top] = [x * CHUNK_SIZE, y * CHUNK_SIZE];
      if (isUniform(before) && isUniform(after)) {
        if (before[0] !== after[0]) this.add(left, top, CHUNK_SIZE, CHUNK_SIZE);
        continue;
      }
      for (let at = 0; at < after.length; at++)
        if (before[at] !== after[at])
          this.add(left + (at % CHUNK_SIZE), top + Math.floor(at / CHUNK_SIZE), 1);
    }
    return this;
  }

  finish(): Area {
    const runs: { x: number; y: number; width: number; height: 1 }[] = [];
    for (const [y, spans] of [...this.#rows].sort(([a], [b]) => a - b)) {
      for (const [x, end] of spans.sort(([a], [b]) => a - b)) {
        const last = runs.at(-1);
        if (last?.y === y && x <= last.x + last.width) last.width = Math.max(last.width, end - last.x);
        else runs.push({ x, y, width: end - x, height: 1 });
      }
    }
    return runs;
  }
}

/** A stretch of one axis: brought round onto the map where that wraps, and otherwise cut to `within`. */
function spansOf(start: number, length: number, period: number | undefined, within: Span): Span[] {
  if (period === undefined) return [[Math.max(start, within[0]), Math.min(start + length, within[1])]];
  const first = modulo(start, period);
  const end = first + Math.min(length, period);
  return [
    [first, Math.min(end, period)],
    [0, end - period],
  ];
}

/** The cells of `rects` that lie within `bounds`, or come round into it. */
export function areaOf(rects: Iterable<Rect>, bounds: Topology): Area {
  const draft = new AreaDraft();
  const [across, down] = [bounds.wrapX ? bounds.width : undefined, bounds.wrapY ? bounds.height : undefined];
  for (const { x, y, width, height } of rects) {
    for (const [top, bottom] of spansOf(y, height, down, [bounds.y, bounds.y + bounds.height]))
      for (const [left, right] of spansOf(x, width, across, [bounds.x, bounds.x + bounds.width]))
        if (right > left) draft.add(left, top, right - left, bottom - top);
  }
  return draft.finish();
}

/** Tiled grows an infinite map by squares of this side, and automaps all that it has grown to. */
const TILED_CHUNK = 16;

/** Of an infinite map whose parts lie very far apart, only the parts. */
export function wholeArea(level: Level): Area {
  const draft = new AreaDraft();
  const { x, y, width, height } = fieldOf(level);
  if (!level.infinite) draft.add(x, y, width, height);
  else if ((width + TILED_CHUNK) * (height + TILED_CHUNK) <= LIMITS.cells) {
    const [left, top] = [x - modulo(x, TILED_CHUNK), y - modulo(y, TILED_CHUNK)];
    const roundedUp = (length: number): number => Math.ceil(length / TILED_CHUNK) * TILED_CHUNK;
    draft.add(left, top, roundedUp(x + width - left), roundedUp(y + height - top));
  } else {
    for (const chunk of tileLayers(level).flatMap(({ layer }) => [...chunksOf(layer.cells)]))
      draft.add(chunk.x * CHUNK_SIZE, chunk.y * CHUNK_SIZE, CHUNK_SIZE, CHUNK_SIZE);
  }
  return draft.finish();
}

/** The index of the first run that lies in row `y` or below it. */
export function firstRunFrom(area: Area, y: number): number {
  let [low, high] = [0, area.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((area[middle]?.y ?? 0) < y) low = middle + 1;
    else high = middle;
  }
  return low;
}
