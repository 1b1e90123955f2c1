import type { Gid } from '../../level/cells/gid';
import { type Chunk, CHUNK_SHIFT, chunkAt, type Grid, indexInChunk } from '../../level/cells/grid';
import { GridDraft } from '../../level/cells/gridDraft';
import { uniformChunk } from '../../level/cells/uniformChunk';
import { memoize } from '../../level/memoize';
import type { Work } from '../autoLayers/work';
import { chunkKey } from '../selection/mask';

/** A chunk, by its position in chunks. */
interface Part {
  readonly x: number;
  readonly y: number;
  readonly cells: Chunk;
  /** Once it has been written: who may write it in place, and every tile that it has held. */
  readonly written?: { readonly owner: object; readonly tiles: Set<Gid> };
}

const tilesIn = memoize((chunk: Chunk): ReadonlySet<Gid> => {
  const tiles = new Set<Gid>();
  for (let at = 0; at < chunk.length; at++)
    if (at === 0 || chunk[at] !== chunk[at - 1]) tiles.add(chunk[at] ?? 0);
  return tiles;
});

/** A layer's cells while rules read and write them. Unlike a `GridDraft` it knows which tiles each chunk may hold. */
export class WorkingCells {
  readonly #base: Grid;
  readonly #written: Map<number, Part>;
  #owner = {};
  #last: Part | undefined;

  constructor(base: Grid, written = new Map<number, Part>()) {
    this.#base = base;
    this.#written = written;
  }

  get(x: number, y: number): Gid {
    return this.#partAt(x, y).cells[indexInChunk(x, y)] ?? 0;
  }

  set(x: number, y: number, gid: Gid): void {
    let part = this.#partAt(x, y);
    if (part.cells[indexInChunk(x, y)] === gid) return;
    if (part.written?.owner !== this.#owner) {
      const written = { owner: this.#owner, tiles: new Set(part.written?.tiles ?? tilesIn(part.cells)) };
      part = this.#last = { x: part.x, y: part.y, cells: part.cells.slice(), written };
      this.#written.set(chunkKey(part), part);
    }
    part.cells[indexInChunk(x, y)] = gid;
    part.written?.tiles.add(gid);
  }

  /** False only if none of `gids` is in the chunk of this cell. */
  mayHold(x: number, y: number, gids: readonly Gid[]): boolean {
    const { cells, written } = this.#partAt(x, y);
    const tiles = written?.tiles ?? tilesIn(cells);
    return gids.some((gid) => tiles.has(gid));
  }

  /** The cells as they are now, whatever is written here later. */
  snapshot(): WorkingCells {
    this.#owner = {};
    return new WorkingCells(this.#base, new Map(this.#written));
  }

  /** For each chunk that was written, those of its tiles that pass `test`. */
  *writtenTiles(test: (gid: Gid) => boolean): Generator<Gid[]> {
    for (const { cells, written } of this.#written.values())
      yield [...(written?.tiles ?? [])].filter((gid) => test(gid) && cells.includes(gid));
  }

  /** The grid, with `change` made to the chunks that were written. */
  *finish(change?: (gid: Gid) => Gid): Work<Grid> {
    const draft = new GridDraft(this.#base);
    for (const { x, y, cells } of this.#written.values()) {
      draft.setChunk(x, y, change ? cells.map(change) : cells);
      yield 1;
    }
    return draft.finish();
  }

  #partAt(cellX: number, cellY: number): Part {
    const x = cellX >> CHUNK_SHIFT;
    const y = cellY >> CHUNK_SHIFT;
    if (this.#last?.x === x && this.#last.y === y) return this.#last;
    const part = this.#written.size > 0 ? this.#written.get(chunkKey({ x, y })) : undefined;
    return (this.#last = part ?? {
      x,
      y,
      cells: chunkAt(this.#base, x, y) ?? uniformChunk(0),
      written: undefined,
    });
  }
}
