// A sheet with other columns has other tile ids, and whoever changed it has rewritten the map's cells. A tileset's own
// file is not at hand in three versions, so this is told from the cells.
import { cellAt, CHUNK_SIZE, chunksOf } from '../../../level/cells/grid';
import { tileLayers } from '../../../level/layerTree';
import { type Level, resolveGid, type TilesetUse } from '../../../level/level';
import { memoize } from '../../../level/memoize';
import { shiftBetween } from '../../changes/shift';
import type { SheetMove } from '../../tilesets/sheetMove';
import { cellsOf } from './parts';

export type Columns = readonly [before: number, after: number];

/** Each tile keeps its column and row. */
export const moveAcross = ([before, after]: Columns): SheetMove | undefined =>
  before === after
    ? undefined
    : (id) => (id % before < after ? Math.floor(id / before) * after + (id % before) : undefined);

const CHUNKS_A_LAYER = 64;

/** By an old gid: how many of its cells hold each gid now. */
const successorsIn = memoize((base: Level) =>
  memoize((side: Level) => {
    const [counts, shift] = [new Map<number, Map<number, number>>(), shiftBetween(base, side)];
    for (const { layer } of tileLayers(base)) {
      const [chunks, cells] = [[...chunksOf(layer.cells)], cellsOf(side, layer.id)];
      const step = Math.ceil(chunks.length / CHUNKS_A_LAYER);
      for (const { x, y, chunk } of chunks.filter((_, at) => at % step === 0)) {
        const [left, top] = [x * CHUNK_SIZE + shift.x, y * CHUNK_SIZE + shift.y];
        chunk.forEach((old, at) => {
          const fresh = old && cellAt(cells, left + (at % CHUNK_SIZE), top + Math.floor(at / CHUNK_SIZE));
          if (!fresh) return;
          const own = counts.get(old) ?? new Map<number, number>();
          counts.set(old, own.set(fresh, (own.get(fresh) ?? 0) + 1));
        });
      }
    }
    return counts;
  }),
);

/** For each tile of a tileset, the id that most of its cells have now. */
function successorsOf(base: Level, side: Level, from: TilesetUse, to: TilesetUse): Map<number, number> {
  const ids = new Map<number, number>();
  for (const [gid, counts] of successorsIn(base)(side)) {
    const [commonest] = [...counts].reduce((most, each) => (each[1] > most[1] ? each : most));
    const [old, fresh] = [resolveGid(base.tilesets, gid), resolveGid(side.tilesets, commonest)];
    if (old?.firstGid === from.firstGid && fresh?.firstGid === to.firstGid) ids.set(old.id, fresh.id);
  }
  return ids;
}

/** How many gids a map sets aside for it, unless it is the last. */
function roomOf({ tilesets }: Level, use: TilesetUse): number | undefined {
  const next = tilesets[tilesets.indexOf(use) + 1];
  return next && next.firstGid - use.firstGid;
}

const MOST_COLUMNS = 1024;

/** The changes of columns that would explain nearly all of a side's tiles of one tileset, the likeliest first. */
export function columnChanges(base: Level, side: Level, from: TilesetUse, to: TilesetUse): Columns[] {
  const ids = [...successorsOf(base, side, from, to)];
  const changed = ids.filter(([old, fresh]) => old !== fresh);
  const [before, after] = [roomOf(base, from), roomOf(side, to)];
  // Replacing a few tiles may look the same, unless they lie in several rows or the tileset has changed its size.
  const steps = new Set(changed.map(([old, fresh]) => fresh - old));
  const isResized = before !== undefined && after !== undefined && before !== after;
  if (isResized ? changed.length < 2 : changed.length < 4 || steps.size < 2) return [];
  const found = [];
  for (let columns = 1; columns <= MOST_COLUMNS; columns++) {
    const widths = changed
      .slice(0, 8)
      .map(([old, fresh]) => columns + (fresh - old) / Math.floor(old / columns));
    for (const width of new Set(widths.filter((each) => Number.isInteger(each) && each > 0))) {
      const move = moveAcross([columns, width]);
      const misses = ids.filter(([old, fresh]) => move?.(old) !== fresh).length;
      const doubt = Number((before ?? 0) % columns !== 0) + Number((after ?? 0) % width !== 0);
      if (misses * 10 <= changed.length)
        found.push({ change: [columns, width] as const, rank: misses * 3 + doubt });
    }
  }
  const best = Math.min(...found.map(({ rank }) => rank));
  return found.flatMap(({ change, rank }) => (rank === best ? [change] : []));
}
