import { changedArea, changedChunks, cellAt } from '../../level/cells/grid';
import type { Level } from '../../level/level';
import { type Change, layerRef } from './change';
import { matchLayers } from './matching';

/** What differs between an older version of a map and a newer one. */
export function changesBetween(a: Level, b: Level): Change[] {
  const tilesets = { before: a.tilesets, after: b.tilesets };
  return [...matchLayers(a, b)].flatMap(([old, fresh]) => {
    if (old.kind !== 'tiles' || fresh.kind !== 'tiles') return [];
    return [...changedChunks(old.cells, fresh.cells)].flatMap((chunk): Change[] => {
      const area = changedArea(chunk);
      if (!area) return [];
      const [xs, ys, before, after]: [number[], number[], number[], number[]] = [[], [], [], []];
      for (let y = area.y; y < area.y + area.height; y++)
        for (let x = area.x; x < area.x + area.width; x++) {
          if (cellAt(old.cells, x, y) === cellAt(fresh.cells, x, y)) continue;
          xs.push(x);
          ys.push(y);
          before.push(cellAt(old.cells, x, y));
          after.push(cellAt(fresh.cells, x, y));
        }
      return [{ kind: 'cells', layer: layerRef(fresh), area, xs, ys, before, after, tilesets }];
    });
  });
}
