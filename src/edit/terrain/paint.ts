import { cellReader } from '../../level/cellReader';
import {
  cellAt,
  type Chunk,
  CHUNK_SHIFT,
  CHUNK_SIZE,
  chunkAt,
  chunksOf,
  EMPTY_GRID,
  forEachTile,
  type Grid,
} from '../../level/grid';
import { GridDraft } from '../../level/gridDraft';
import { tileLayers } from '../../level/layerTree';
import type { Level } from '../../level/level';
import { memoize } from '../../level/memoize';
import type { Point } from '../../level/plane';
import { topologyOf } from '../../level/wrap';
import { changeCells, type Placement, placeTiles } from '../cells';
import { paintByCell } from './byCell';
import { paintBySpot } from './bySpot';
import { Field, stepsFrom } from './field';
import type { Rules } from './rules';

export interface Job {
  readonly rules: Rules;
  readonly layerId: number;
  /** The set's outside, to erase. */
  readonly terrain: number;
  /** The cells are left empty, even where the outside has tiles. */
  readonly empties?: boolean;
  readonly selection?: Grid;
}

export interface Area {
  /** The cells to paint hold 1. */
  readonly cells?: Grid;
  /** Cells of which only the top left corner is painted. */
  readonly corners?: readonly Point[];
}

export interface Painting {
  readonly level: Level;
  /** The tiles along the border of what was painted, changed or not. */
  readonly border: readonly Placement[];
}

export function fieldOf(level: Level, { layerId, rules, selection }: Job): Field {
  const cells = tileLayers(level).find(({ layer }) => layer.id === layerId)?.layer.cells;
  return new Field(level, cells ?? EMPTY_GRID, rules, selection);
}

/** The cells of a mask that pass a test. */
export function filtered(mask: Grid, keeps: (cell: Point) => boolean): Grid {
  const draft = new GridDraft(mask);
  forEachTile(mask, (x, y) => keeps({ x, y }) || draft.set(x, y, 0));
  return draft.finish();
}

const isFull = memoize((chunk: Chunk) => !chunk.includes(0));

/** Whether a mask holds all of a chunk and of the eight round it. */
const liesDeep = (mask: Grid, { x, y }: Point): boolean =>
  [x - 1, x, x + 1].every((column) =>
    [y - 1, y, y + 1].every((row) => {
      const chunk = chunkAt(mask, column, row);
      return chunk !== undefined && isFull(chunk);
    }),
  );

/** Makes an area of a terrain, and fits the tiles round it. */
export function paintTerrain(level: Level, job: Job, { cells = EMPTY_GRID, corners = [] }: Area): Painting {
  const { rules, layerId, terrain, empties, selection } = job;
  const mask = selection ? filtered(cells, ({ x, y }) => cellAt(selection, x, y) !== 0) : cells;
  const inMask = cellReader(topologyOf(level), mask);
  const solidTile = rules.tilesFor(rules.allOf(terrain), terrain);
  const isInner = (x: number, y: number): boolean =>
    stepsFrom(level, { x, y }).every((step) => inMask(x + step.x, y + step.y));
  const rim: Point[] = [];
  // Only the rim needs working out, which keeps large areas quick.
  const filled = changeCells(level, layerId, (old) => {
    const draft = new GridDraft(old);
    for (const placed of chunksOf(mask)) {
      const [left, top, deep] = [placed.x * CHUNK_SIZE, placed.y * CHUNK_SIZE, liesDeep(mask, placed)];
      for (let index = 0; index < CHUNK_SIZE ** 2; index++) {
        if (!placed.chunk[index]) continue;
        const [x, y] = [left + (index % CHUNK_SIZE), top + (index >> CHUNK_SHIFT)];
        if (deep || isInner(x, y)) draft.set(x, y, empties ? 0 : solidTile({ x, y }));
        else rim.push({ x, y });
      }
    }
    return draft.finish();
  });
  const field = fieldOf(filled, job);
  const fitted = rules.byCell ? paintByCell(field, rim, terrain) : paintBySpot(field, rim, corners, terrain);
  const border = empties
    ? fitted.map((tile) => (inMask(tile.x, tile.y) ? { ...tile, gid: 0 } : tile))
    : fitted;
  return { level: placeTiles(filled, layerId, border), border };
}
