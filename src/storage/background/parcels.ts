import type { ChunkEntry } from '../chunkEntries';
import { inSlices, type Task } from './task';

/** Many chunks in two buffers, which pass between threads without a copy. */
export interface Parcel {
  /** For each chunk: its layer, x, y, and how many of `cells` are its own. */
  readonly heads: Float64Array;
  readonly cells: Uint32Array;
}

const CHUNKS_IN_PARCEL = 256;
const HEAD_LENGTH = 4;

export function parcelOf(entries: readonly ChunkEntry[]): Parcel {
  const heads = new Float64Array(entries.length * HEAD_LENGTH);
  const all = new Uint32Array(entries.reduce((sum, { cells }) => sum + (cells?.length ?? 0), 0));
  let filled = 0;
  for (const [index, { layerId, x, y, cells }] of entries.entries()) {
    heads.set([layerId, x, y, cells?.length ?? 0], index * HEAD_LENGTH);
    if (cells) all.set(cells, filled);
    filled += cells?.length ?? 0;
  }
  return { heads, cells: all };
}

export async function toParcels(entries: Iterable<ChunkEntry>, task?: Task): Promise<Parcel[]> {
  const parcels: Parcel[] = [];
  const waiting: ChunkEntry[] = [];
  const add = (entry: ChunkEntry): void => {
    if (waiting.push(entry) === CHUNKS_IN_PARCEL) parcels.push(parcelOf(waiting.splice(0)));
  };
  await inSlices(entries, add, task);
  return [...parcels, parcelOf(waiting)];
}

/** Empties `parcels` as it goes. Each chunk gets a buffer of its own: cloning a view would clone the whole parcel. */
export function* fromParcels(parcels: Parcel[]): Generator<ChunkEntry> {
  for (let parcel; (parcel = parcels.shift());) {
    for (let at = 0, start = 0; at < parcel.heads.length; at += HEAD_LENGTH) {
      const [layerId = 0, x = 0, y = 0, length = 0] = parcel.heads.subarray(at, at + HEAD_LENGTH);
      yield { layerId, x, y, cells: length ? parcel.cells.slice(start, (start += length)) : undefined };
    }
  }
}

export const buffersOf = (parcels: readonly Parcel[]): ArrayBufferLike[] =>
  parcels.flatMap(({ heads, cells }) => [heads.buffer, cells.buffer]);
