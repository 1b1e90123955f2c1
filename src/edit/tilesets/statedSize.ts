import { type Gid, withoutFlips } from '../../level/cells/gid';
import { changedChunks, chunkAt } from '../../level/cells/grid';
import { GridDraft } from '../../level/cells/gridDraft';
import { findObject, mapLayers, tileLayers, cellsOf } from '../../level/layerTree';
import type { Level } from '../../level/level';
import type { MapObject } from '../../level/objects';
import { withRealSize } from '../../level/tileset';
import { renumbered, withVersions } from './renumber';
import { movedAlong, statedMove } from './sheetMove';
import { changeTileset } from './tiles';

/** For a tileset with a `statedSize` that is merely out of date: the ids are right for the image as it is. */
export const keepNumbers = (level: Level, firstGid: Gid): Level =>
  changeTileset(level, firstGid, withRealSize);

/** The tiles that were painted since `saved`. One that left about as many cells as it entered was only moved. */
function paintedTiles(saved: Level, level: Level): Set<Gid> {
  const balance = new Map<Gid, number>();
  const add = (gid: Gid, weight: number): unknown =>
    balance.set(withoutFlips(gid), (balance.get(withoutFlips(gid)) ?? 0) + weight);
  for (const id of new Set([...tileLayers(saved), ...tileLayers(level)].map(({ layer }) => layer.id))) {
    for (const { before, after } of changedChunks(cellsOf(saved, id), cellsOf(level, id))) {
      (after ?? before)?.forEach((_, at) => {
        const [old, fresh] = [before?.[at] ?? 0, after?.[at] ?? 0];
        if (old === fresh) return;
        add(old, -2);
        add(fresh, 1);
      });
    }
  }
  return new Set([...balance].flatMap(([gid, sum]) => (gid !== 0 && sum >= 0 ? gid : [])));
}

/** `moved`, but with the gids of `level` wherever that has had a tile put since `saved`. */
function withPaintedSince(saved: Level, level: Level, moved: Level): Level {
  const painted = paintedTiles(saved, level);
  function asPlaced(object: MapObject): MapObject {
    const own = findObject(level, object.id)?.object ?? object;
    // An instance goes along with its template.
    return own.template || findObject(saved, own.id)?.object.gid === own.gid ? object : own;
  }
  return mapLayers(moved, (layer) => {
    if (layer.kind === 'objects') return { ...layer, objects: layer.objects.map(asPlaced) };
    if (layer.kind !== 'tiles') return layer;
    const draft = new GridDraft(layer.cells);
    for (const { x, y, before, after } of changedChunks(cellsOf(saved, layer.id), cellsOf(level, layer.id))) {
      const rest = chunkAt(layer.cells, x, y);
      const chunk = after?.map((gid, at) =>
        gid !== before?.[at] && painted.has(withoutFlips(gid)) ? gid : (rest?.[at] ?? 0),
      );
      if (chunk) draft.setChunk(x, y, chunk);
    }
    return { ...layer, cells: draft.finish() };
  });
}

/**
 * For a tileset whose ids are for its `statedSize`: every tile gets back the column and row that it had then.
 * What the map has gained since `saved`, its file, was picked from the image as it is, and stays.
 */
export function keepLooks(level: Level, firstGid: Gid, saved: Level): Level {
  const stated = level.tilesets.find((use) => use.firstGid === firstGid)?.tileset;
  if (!stated?.statedSize) return level;
  const tilesets = withVersions(level, ({ tileset }) =>
    tileset === stated ? movedAlong(stated, withRealSize(stated), statedMove) : tileset,
  );
  const moved = renumbered(level, tilesets, statedMove);
  return saved === level ? moved : withPaintedSince(renumbered(saved, level.tilesets), level, moved);
}
