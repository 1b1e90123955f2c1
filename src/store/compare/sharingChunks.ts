import { gidTranslation, matchLayers } from '../../edit/changes/matching';
import { sameFrame } from '../../edit/changes/shift';
import { changedChunks, type Chunk, emptyRegion, indexInRegion, regionKey } from '../../level/cells/grid';
import type { Layer } from '../../level/layers';
import { mapLayers, placedLayers } from '../../level/layerTree';
import type { Level } from '../../level/level';
import { isArt } from '../../level/rules/autoLayer';

/**
 * `old` with the very chunks of `fresh` wherever they hold the same. Two readings of a file share none, and each
 * comparison would go through the whole map. `cells` is how many differ, which is only counted for maps of one size.
 */
export function* sharingChunks(old: Level, fresh: Level): Generator<number, { level: Level; cells: number }> {
  const [translate, shared] = [gidTranslation(old.tilesets, fresh.tilesets), new Map<Layer, Layer>()];
  const art = new Set<Layer>(
    placedLayers(fresh)
      .filter(isArt)
      .map(({ layer }) => layer),
  );
  let cells = 0;
  for (const [layer, other] of matchLayers(old, fresh)) {
    if (layer.kind !== 'tiles' || other.kind !== 'tiles' || art.has(other)) continue;
    const copies = new Map<number, (Chunk | undefined)[]>();
    for (const { x, y, before, after } of changedChunks(layer.cells, other.cells)) {
      let isSame = true;
      for (let at = (before ?? after ?? []).length - 1; at >= 0; at--) {
        const [was, is] = [before?.[at] ?? 0, after?.[at] ?? 0];
        if (was === is) continue;
        isSame = false;
        if (translate(was) !== is) cells++;
      }
      yield 0;
      if (!isSame) continue;
      const key = regionKey(x, y);
      const region = copies.get(key) ?? [...(layer.cells.regions.get(key) ?? emptyRegion())];
      region[indexInRegion(x, y)] = after;
      copies.set(key, region);
    }
    if (copies.size > 0)
      shared.set(layer, { ...layer, cells: { regions: new Map([...layer.cells.regions, ...copies]) } });
  }
  return {
    level: mapLayers(old, (layer) => shared.get(layer) ?? layer),
    cells: sameFrame(old, fresh) ? cells : 0,
  };
}
