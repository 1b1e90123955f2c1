import { matchLayers } from '../../edit/changes/matching';
import { changedChunks, type Chunk, emptyRegion, indexInRegion, regionKey } from '../../level/cells/grid';
import { sameChunk } from '../../level/cells/gridDraft';
import type { Layer } from '../../level/layers';
import { mapLayers } from '../../level/layerTree';
import type { Level } from '../../level/level';

/**
 * `old` with the very chunks of `fresh` wherever they hold the same. Two readings of a file share none, and each
 * comparison would go through the whole map.
 */
export function* sharingChunks(old: Level, fresh: Level): Generator<number, Level> {
  const shared = new Map<Layer, Layer>();
  for (const [layer, other] of matchLayers(old, fresh)) {
    if (layer.kind !== 'tiles' || other.kind !== 'tiles') continue;
    const copies = new Map<number, (Chunk | undefined)[]>();
    for (const { x, y, before, after } of changedChunks(layer.cells, other.cells)) {
      yield 0;
      if (!before || !after || !sameChunk(before, after)) continue;
      const key = regionKey(x, y);
      const region = copies.get(key) ?? [...(layer.cells.regions.get(key) ?? emptyRegion())];
      region[indexInRegion(x, y)] = after;
      copies.set(key, region);
    }
    if (copies.size > 0)
      shared.set(layer, { ...layer, cells: { regions: new Map([...layer.cells.regions, ...copies]) } });
  }
  return mapLayers(old, (layer) => shared.get(layer) ?? layer);
}
