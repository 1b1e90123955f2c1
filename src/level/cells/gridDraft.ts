import type { Gid } from './gid';
import {
  changedChunks,
  type Chunk,
  CHUNK_SHIFT,
  CHUNK_SIZE,
  chunkAt,
  EMPTY_GRID,
  emptyRegion,
  forEachRun,
  type Grid,
  indexInChunk,
  indexInRegion,
  regionKey,
} from './grid';
import type { Rect } from '../geometry/plane';
import { isUniform, uniformChunk } from './uniformChunk';

/** Collects changes to a grid, copying each chunk on its first write. The base grid is never touched. */
export class GridDraft {
  readonly #base: Grid;
  /** Region key to the chunks written there. */
  readonly #written = new Map<number, (Chunk | undefined)[]>();
  /** The chunk that was written last, which is known not to be a shared one. */
  #latest: Chunk | undefined;

  constructor(base: Grid = EMPTY_GRID) {
    this.#base = base;
  }

  get(x: number, y: number): Gid {
    return this.#current(x, y)?.[indexInChunk(x, y)] ?? 0;
  }

  set(x: number, y: number, gid: Gid): void {
    this.writable(x, y)[indexInChunk(x, y)] = gid;
  }

  /** Takes `chunk` as its own. The position is counted in chunks. */
  setChunk(chunkX: number, chunkY: number, chunk: Chunk): void {
    this.#region(chunkX, chunkY)[indexInRegion(chunkX, chunkY)] = chunk;
  }

  fill(area: Rect, gid: Gid): void {
    const bottom = area.y + area.height;
    for (let top = area.y, rows; top < bottom; top += rows) {
      const height = (rows = Math.min(bottom - top, CHUNK_SIZE - (top & (CHUNK_SIZE - 1))));
      forEachRun({ x: area.x, y: top, width: area.width, height: 1 }, (x, y, length) => {
        if (length * height === CHUNK_SIZE ** 2) {
          this.setChunk(x >> CHUNK_SHIFT, y >> CHUNK_SHIFT, uniformChunk(gid));
          return;
        }
        const chunk = this.writable(x, y);
        for (let row = 0, start = indexInChunk(x, y); row < height; row++, start += CHUNK_SIZE)
          chunk.fill(gid, start, start + length);
      });
    }
  }

  /** Overwrites `area` with `cells`, given row by row. */
  write(area: Rect, cells: Uint32Array): void {
    const bottom = area.y + area.height;
    for (let top = area.y, rows; top < bottom; top += rows) {
      const height = (rows = Math.min(bottom - top, CHUNK_SIZE - (top & (CHUNK_SIZE - 1))));
      forEachRun({ ...area, y: top, height: 1 }, (x, y, width, offset) =>
        this.#writeInChunk({ x, y, width, height }, cells, (y - area.y) * area.width + offset, area.width),
      );
    }
  }

  /** The rows of `part` begin at `first` in `cells`, and are `stride` apart. */
  #writeInChunk({ x, y, width, height }: Rect, cells: Uint32Array, first: number, stride: number): void {
    const old = this.#current(x, y);
    if (!old && width * height === CHUNK_SIZE ** 2) {
      if (copyToScratch(cells, first, stride))
        this.setChunk(x >> CHUNK_SHIFT, y >> CHUNK_SHIFT, scratch.slice());
      return;
    }
    // Made at the first difference. Sparse layers would otherwise allocate every chunk, only to drop it again.
    let chunk: Chunk | undefined;
    for (let row = 0; row < height; row++) {
      const from = first + row * stride;
      const to = indexInChunk(x, y + row);
      for (let column = 0; column < width; column++) {
        const gid = cells[from + column] ?? 0;
        if (!chunk && gid === (old?.[to + column] ?? 0)) continue;
        (chunk ??= this.writable(x, y))[to + column] = gid;
      }
    }
  }

  /** The changed grid, or the base itself when no cell differs. The draft starts afresh from its base. */
  finish(): Grid {
    const regions = new Map(this.#base.regions);
    let changed = false;
    for (const [key, written] of this.#written) {
      const old = regions.get(key) ?? emptyRegion();
      const region = written.map((chunk, index) => settle(chunk, old[index]));
      if (region.every((chunk, index) => chunk === old[index])) continue;
      changed = true;
      if (region.some(Boolean)) regions.set(key, region);
      else regions.delete(key);
    }
    this.#written.clear();
    return changed ? { regions } : this.#base;
  }

  #current(x: number, y: number): Chunk | undefined {
    const chunkX = x >> CHUNK_SHIFT;
    const chunkY = y >> CHUNK_SHIFT;
    const written = this.#written.get(regionKey(chunkX, chunkY))?.[indexInRegion(chunkX, chunkY)];
    return written ?? chunkAt(this.#base, chunkX, chunkY);
  }

  #region(chunkX: number, chunkY: number): (Chunk | undefined)[] {
    const key = regionKey(chunkX, chunkY);
    let region = this.#written.get(key);
    if (!region) this.#written.set(key, (region = emptyRegion()));
    return region;
  }

  /** The draft's own chunk that holds a cell, for changing many cells at once. */
  writable(x: number, y: number): Chunk {
    const chunkX = x >> CHUNK_SHIFT;
    const chunkY = y >> CHUNK_SHIFT;
    const region = this.#region(chunkX, chunkY);
    const index = indexInRegion(chunkX, chunkY);
    const written = region[index];
    if (written && (written === this.#latest || !isUniform(written))) return (this.#latest = written);
    const copy =
      (written ?? chunkAt(this.#base, chunkX, chunkY))?.slice() ?? new Uint32Array(CHUNK_SIZE ** 2);
    return (region[index] = this.#latest = copy);
  }
}

const scratch = new Uint32Array(CHUNK_SIZE ** 2);

/** Says whether any cell has a tile. It does not branch on cells, which makes it quick on sparse layers. */
function copyToScratch(cells: Uint32Array, first: number, stride: number): boolean {
  let any = 0;
  for (let to = 0, from = first; to < scratch.length; from += stride - CHUNK_SIZE)
    for (const end = to + CHUNK_SIZE; to < end;) any |= scratch[to++] = cells[from++] ?? 0;
  return any !== 0;
}

export function sameChunk(a: Chunk, b: Chunk): boolean {
  for (let index = 0; a !== b && index < a.length; index++) if (a[index] !== b[index]) return false;
  return true;
}

/** Whether two grids hold the same tiles, shared or not. */
export function sameCells(a: Grid, b: Grid): boolean {
  for (const { before, after } of changedChunks(a, b))
    if (!sameChunk(before ?? uniformChunk(0), after ?? uniformChunk(0))) return false;
  return true;
}

export function isOneTile(chunk: Chunk): boolean {
  if (isUniform(chunk)) return true;
  for (let index = 1; index < chunk.length; index++) if (chunk[index] !== chunk[0]) return false;
  return true;
}

/** Keeps the old chunk's identity when its cells are the same, stores no empty chunk, and shares uniform ones. */
function settle(written: Chunk | undefined, old: Chunk | undefined): Chunk | undefined {
  if (!written || (old && sameChunk(old, written))) return old;
  if (!isOneTile(written)) return written;
  return written[0] ? uniformChunk(written[0]) : undefined;
}
