// A sheet with other columns has other tile ids, and whoever changed it has rewritten the map's cells. A tileset's own
// file is not at hand in three versions, so this is told from the cells and the tile objects.
import { withoutFlips } from '../../../level/cells/gid';
import { cellAt, CHUNK_SIZE, chunksOf } from '../../../level/cells/grid';
import { cellsOf, tileLayers } from '../../../level/layerTree';
import { type Level, resolveGid, type TilesetUse } from '../../../level/level';
import { memoize } from '../../../level/memoize';
import { shiftBetween } from '../../changes/shift';
import type { SheetMove } from '../../tilesets/sheetMove';
import { partsOf } from './parts';

export type Columns = readonly [before: number, after: number];

/** Each tile keeps its column and row. */
export const moveAcross = ([before, after]: Columns): SheetMove | undefined =>
  before === after
    ? undefined
    : (id) => (id % before < after ? Math.floor(id / before) * after + (id % before) : undefined);

const CHUNKS_A_LAYER = 64;

/** By an old gid: how many of its cells and objects hold each gid now. */
const successorsIn = memoize((base: Level) =>
  memoize((side: Level) => {
    const [counts, shift] = [new Map<number, Map<number, number>>(), shiftBetween(base, side)];
    function count(before: number, after: number): void {
      if (!before || !after) return;
      const [old, fresh] = [withoutFlips(before), withoutFlips(after)];
      const own = counts.get(old) ?? new Map<number, number>();
      counts.set(old, own.set(fresh, (own.get(fresh) ?? 0) + 1));
    }
    for (const [id, { item }] of partsOf(base).objects)
      count(item.gid, partsOf(side).objects.get(id)?.item.gid ?? 0);
    for (const { layer } of tileLayers(base)) {
      const [chunks, cells] = [[...chunksOf(layer.cells)], cellsOf(side, layer.id)];
      const step = Math.ceil(chunks.length / CHUNKS_A_LAYER);
      for (const { x, y, chunk } of chunks.filter((_, at) => at % step === 0)) {
        const [left, top] = [x * CHUNK_SIZE + shift.x, y * CHUNK_SIZE + shift.y];
        chunk.forEach((old, at) => {
          if (old) count(old, cellAt(cells, left + (at % CHUNK_SIZE), top + Math.floor(at / CHUNK_SIZE)));
        });
      }
    }
    return counts;
  }),
);

interface Successor {
  readonly old: number;
  /** The id that most of the tile's places have now. */
  readonly fresh: number;
  /** How many have it, and how many have another. */
  readonly places: number;
  readonly others: number;
}

const sumOf = (counts: Iterable<number>): number => [...counts].reduce((sum, each) => sum + each, 0);

function successorsOf(base: Level, side: Level, from: TilesetUse, to: TilesetUse): Successor[] {
  return [...successorsIn(base)(side)].flatMap(([gid, counts]) => {
    const [commonest, places] = [...counts].reduce((most, each) => (each[1] > most[1] ? each : most));
    const [old, fresh] = [resolveGid(base.tilesets, gid), resolveGid(side.tilesets, commonest)];
    if (old?.firstGid !== from.firstGid || fresh?.firstGid !== to.firstGid) return [];
    return { old: old.id, fresh: fresh.id, places, others: sumOf(counts.values()) - places };
  });
}

/** How many gids a map sets aside for it, unless it is the last. */
function roomOf({ tilesets }: Level, use: TilesetUse): number | undefined {
  const next = tilesets[tilesets.indexOf(use) + 1];
  return next && next.firstGid - use.firstGid;
}

const MOST_COLUMNS = 1024;

export interface Sighting {
  /** The changes of columns that would explain nearly all of the tiles, and equally well. */
  readonly changes: readonly Columns[];
  /** Otherwise someone may as well have replaced a few tiles. */
  readonly isLikely: boolean;
}

const NONE: Sighting = { changes: [], isLikely: false };

/** What a side's tiles of one tileset tell of its sheet's columns. */
export function columnChanges(base: Level, side: Level, from: TilesetUse, to: TilesetUse): Sighting {
  const ids = successorsOf(base, side, from, to);
  const changed = ids.filter(({ old, fresh }) => old !== fresh);
  const [before, after] = [roomOf(base, from), roomOf(side, to)];
  // Replacing a few tiles may look the same, unless they lie in several rows or the tileset has changed its size.
  const steps = new Set(changed.map(({ old, fresh }) => fresh - old));
  const isResized = before !== undefined && after !== undefined && before !== after;
  const isLikely = isResized ? changed.length >= 2 : changed.length >= 4 && steps.size >= 2;
  // New columns leave no place of a tile as it was, and one changed cell is just painting.
  const places = sumOf(changed.map((each) => each.places));
  const isThorough = places >= (isResized ? 1 : 2) && changed.every(({ others }) => others * 4 <= places);
  if (!isLikely && !isThorough) return NONE;
  const found = [];
  for (let columns = 1; columns <= MOST_COLUMNS; columns++) {
    const widths = changed
      .slice(0, 8)
      .map(({ old, fresh }) => columns + (fresh - old) / Math.floor(old / columns));
    for (const width of new Set(widths.filter((each) => Number.isInteger(each) && each > 0))) {
      const move = moveAcross([columns, width]);
      const misses = ids.filter(({ old, fresh }) => move?.(old) !== fresh).length;
      const doubt = Number((before ?? 0) % columns !== 0) + Number((after ?? 0) % width !== 0);
      if (misses * 10 <= changed.length)
        found.push({ change: [columns, width] as const, rank: misses * 3 + doubt });
    }
  }
  const best = Math.min(...found.map(({ rank }) => rank));
  return { changes: found.flatMap(({ change, rank }) => (rank === best ? [change] : [])), isLikely };
}
