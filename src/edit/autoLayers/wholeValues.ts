import { cellKey } from '../../level/cells/cellKey';
import type { Gid } from '../../level/cells/gid';
import { changedChunks, CHUNK_SHIFT, CHUNK_SIZE, type Grid } from '../../level/cells/grid';
import { GridDraft } from '../../level/cells/gridDraft';
import { intersection, type Rect } from '../../level/geometry/plane';
import { topologyOf } from '../../level/geometry/wrap';
import { findLayer } from '../../level/layerTree';
import type { Level } from '../../level/level';
import { autoLayersOf } from '../../level/rules/autoLayer';
import { changeCells } from '../painting/cells';

/** Each block that an edit has touched, with a tile that it put there, or 0 if it only erased. */
function touchedBlocks(before: Grid, after: Grid, scale: number): Iterable<Rect & { gid: Gid }> {
  const blocks = new Map<number, Rect & { gid: Gid }>();
  const start = (chunk: number, within: number): number =>
    Math.floor((chunk * CHUNK_SIZE + within) / scale) * scale;
  for (const change of changedChunks(before, after)) {
    for (let at = 0; at < CHUNK_SIZE ** 2; at++) {
      const gid = change.after?.[at] ?? 0;
      if (gid === (change.before?.[at] ?? 0)) continue;
      const [x, y] = [start(change.x, at % CHUNK_SIZE), start(change.y, at >> CHUNK_SHIFT)];
      const key = cellKey({ x, y });
      if (!blocks.get(key)?.gid) blocks.set(key, { x, y, width: scale, height: scale, gid });
    }
  }
  return blocks.values();
}

/** `after`, an edit of `before`, in which a value that covers several cells has changed in all of them or in none. */
export function withWholeValues(before: Level, after: Level): Level {
  return autoLayersOf(after).reduce((level, { source, scale }) => {
    const old = source && scale > 1 ? findLayer(before, source.layer.id)?.layer : undefined;
    if (old?.kind !== 'tiles' || old.cells === source?.layer.cells) return level;
    return changeCells(level, old.id, (cells) => {
      const draft = new GridDraft(cells);
      for (const block of touchedBlocks(old.cells, cells, scale)) {
        const area = intersection(block, topologyOf(level));
        if (area) draft.fill(area, block.gid);
      }
      return draft.finish();
    });
  }, after);
}
