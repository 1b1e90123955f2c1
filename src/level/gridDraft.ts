import type { Gid } from './gid';
import {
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
import type { Rect } from './plane';

/** Collects changes to a grid, copying each chunk on its first write. The base grid is never touched. */
export class GridDraft {
  readonly #base: Grid;
  /** Region key to the chunks written there. */
  readonly #written = new Map<number, (Chunk | undefined)[]>();

  constructor(base: Grid = EMPTY_GRID) {
    this.#base = base;
  }

  get(x: number, y: number): Gid {
    const chunkX = x >> CHUNK_SHIFT;
    const chunkY = y >> CHUNK_SHIFT;
    const written = this.#written.get(regionKey(chunkX, chunkY))?.[indexInRegion(chunkX, chunkY)];
    return (written ?? chunkAt(this.#base, chunkX, chunkY))?.[indexInChunk(x, y)] ?? 0;
  }

  set(x: number, y: number, gid: Gid): void {
    this.#writable(x, y)[indexInChunk(x, y)] = gid;
  }

  fill(area: Rect, gid: Gid): void {
    forEachRun(area, (x, y, length) => {
      const start = indexInChunk(x, y);
      this.#writable(x, y).fill(gid, start, start + length);
    });
  }

  /** Overwrites `area` with `cells`, given row by row. */
  write(area: Rect, cells: Uint32Array): void {
    forEachRun(area, (x, y, length, offset) => {
      const run = cells.subarray(offset, offset + length);
      // Sparse layers would otherwise allocate every chunk, only to drop it again.
      if (run.some((gid, index) => gid !== this.get(x + index, y))) {
        this.#writable(x, y).set(run, indexInChunk(x, y));
      }
    });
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

  #writable(x: number, y: number): Chunk {
    const chunkX = x >> CHUNK_SHIFT;
    const chunkY = y >> CHUNK_SHIFT;
    const key = regionKey(chunkX, chunkY);
    let region = this.#written.get(key);
    if (!region) this.#written.set(key, (region = emptyRegion()));
    return (region[indexInRegion(chunkX, chunkY)] ??=
      chunkAt(this.#base, chunkX, chunkY)?.slice() ?? new Uint32Array(CHUNK_SIZE ** 2));
  }
}

/** Keeps the old chunk's identity when its cells are the same, and stores no empty chunk. */
function settle(written: Chunk | undefined, old: Chunk | undefined): Chunk | undefined {
  if (!written || old?.every((gid, index) => gid === written[index])) return old;
  return written.some(Boolean) ? written : undefined;
}
