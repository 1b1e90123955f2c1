import type { Gid } from '../../../level/cells/gid';
import type { PlacedChunk } from '../../../level/cells/grid';

/** How many cells hold each gid, flips and all. */
export function* countingGids(chunks: Iterable<PlacedChunk>): Generator<number, Map<Gid, number>> {
  const counts = new Map<Gid, number>();
  for (const { chunk } of chunks) {
    for (let start = 0, end = 1; start < chunk.length; start = end++) {
      const gid = chunk[start] ?? 0;
      while (end < chunk.length && chunk[end] === gid) end++;
      if (gid) counts.set(gid, (counts.get(gid) ?? 0) + end - start);
    }
    yield 0;
  }
  return counts;
}
