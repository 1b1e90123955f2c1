import type { Gid } from '../../../level/cells/gid';
import { changedChunks, CHUNK_SIZE, chunkAt, type Grid } from '../../../level/cells/grid';
import { GridDraft, sameChunk } from '../../../level/cells/gridDraft';
import { uniformChunk } from '../../../level/cells/uniformChunk';

/** Stands for a tile that the merged map will not have, until the merge is done. */
export const LOST: Gid = 0x0fffffff;

/** Tells a tile that they removed with its tileset, and that stays since we still need it. */
export type Spared = (gid: Gid) => boolean;

/** Cell by cell. */
export function mergedCells(base: Grid, ours: Grid, theirs: Grid, isSpared: Spared = () => false): Grid {
  const [draft, empty] = [new GridDraft(ours), uniformChunk(0)];
  for (const { x, y, before = empty, after = empty } of changedChunks(base, theirs)) {
    if (sameChunk(before, after)) continue;
    const cells = (chunkAt(ours, x, y) ?? empty).slice();
    for (let at = 0; at < cells.length; at++) {
      const [old, fresh] = [before[at] ?? 0, after[at] ?? 0];
      if (cells[at] === old && fresh !== LOST && (fresh !== 0 || !isSpared(old))) cells[at] = fresh;
    }
    draft.setChunk(x, y, cells);
  }
  return draft.finish();
}

/** Whether `holds` for any cell that differs, given its newer gid. */
export function someChangedCell(
  from: Grid,
  to: Grid,
  holds: (gid: Gid, x: number, y: number) => boolean,
): boolean {
  const empty = uniformChunk(0);
  for (const { x, y, before = empty, after = empty } of changedChunks(from, to)) {
    for (let at = 0; at < after.length; at++) {
      if (before[at] === after[at]) continue;
      const [column, row] = [at % CHUNK_SIZE, Math.floor(at / CHUNK_SIZE)];
      if (holds(after[at] ?? 0, x * CHUNK_SIZE + column, y * CHUNK_SIZE + row)) return true;
    }
  }
  return false;
}
