// Values without art show as their colours in a play-test. The player's page knows no rules, so it gets them as tiles.
import { changedGids } from '../level/cells/gidRanges';
import { nextFirstGid, usedGids } from '../level/cells/usedGids';
import { tileLayers } from '../level/layerTree';
import { type Level, resolveGid } from '../level/level';
import { DEFAULT_TILE, idSpan, type Tileset } from '../level/tileset';
import { ShownValues } from '../render/editor/values';

/** The same pictures, which neither block nor play as anything. */
const looksOf = (tileset: Tileset): Tileset => ({
  ...tileset,
  path: undefined,
  name: `${tileset.name} colours`,
  tiles: new Map(
    Array.from(tileset.tiles.values(), ({ id, image, imageRect, animation }) => [
      id,
      { ...DEFAULT_TILE, id, image, imageRect, animation },
    ]),
  ),
});

/** The level with a layer over its tiles for each source that has such values. It plays the same. */
export function withBareValuesShown(level: Level): Level {
  const bare = new ShownValues().of(level, false);
  if (!bare) return level;
  const used = new Set(Array.from(usedGids(bare), (gid) => resolveGid(level.tilesets, gid)?.firstGid));
  let [{ tilesets }, free] = [level, nextFirstGid(level)];
  const shifts = new Map<number | undefined, number>();
  for (const { firstGid, tileset } of level.tilesets) {
    if (!used.has(firstGid) || tileset.missing) continue;
    tilesets = [...tilesets, { firstGid: free, tileset: looksOf(tileset) }];
    shifts.set(firstGid, free - firstGid);
    free += idSpan(tileset);
  }
  const { layers } = changedGids(bare, (gid) => {
    const shift = shifts.get(resolveGid(level.tilesets, gid)?.firstGid);
    return shift ? gid + shift : 0;
  });
  const added = layers.map((layer, at) => ({
    ...layer,
    id: level.nextLayerId + at,
    name: 'Values without art',
  }));
  const top = level.layers.findLastIndex((layer) => tileLayers({ ...level, layers: [layer] }).length > 0);
  return {
    ...level,
    tilesets,
    layers: level.layers.toSpliced(top + 1, 0, ...added),
    nextLayerId: level.nextLayerId + added.length,
  };
}
