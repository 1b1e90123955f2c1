// Sources are hidden, so the editor shows their values itself: all of them, or those that have no art.
import { planOf } from '../../edit/autoLayers/plan';
import { readersOf } from '../../edit/layers/rows';
import { type Gid, withoutFlips } from '../../level/cells/gid';
import {
  cellAt,
  changedChunks,
  type Chunk,
  CHUNK_SHIFT,
  CHUNK_SIZE,
  chunkAt,
  EMPTY_GRID,
  type Grid,
} from '../../level/cells/grid';
import { GridDraft } from '../../level/cells/gridDraft';
import { sameItems } from '../../level/incremental';
import { DEFAULT_TILE_LAYER, type Layer } from '../../level/layers';
import { tileLayers } from '../../level/layerTree';
import type { Level } from '../../level/level';
import { memoize } from '../../level/memoize';
import { type AutoLayer, autoLayersOf } from '../../level/rules/autoLayer';
import { cellKey } from '../../level/cells/cellKey';
import { type Point } from '../../level/geometry/plane';
import { modulo } from '../../level/geometry/wrap';

const OPACITY = 0.7;

/** Where a layer of art has a tile. An object of it is named after its cell. */
const cellsOf = memoize((layer: Layer): Grid => {
  if (layer.kind === 'tiles') return layer.cells;
  const draft = new GridDraft();
  for (const { name } of layer.kind === 'objects' ? layer.objects : []) {
    const comma = name.indexOf(',');
    draft.set(Number(name.slice(0, comma)) || 0, Number(name.slice(comma + 1)) || 0, 1);
  }
  return draft.finish();
});

/** The values that a rule asks for in its own cell. If one of those has no art somewhere, that may be meant. */
function ruledValues(level: Level, auto: AutoLayer): Gid[] {
  const plan = planOf(level, auto);
  return [...(plan?.codes ?? [])].flatMap(([gid, code]) =>
    plan?.byCode[code]?.some(({ tests }) => tests.some(({ x, y }) => x === 0 && y === 0)) ? gid : [],
  );
}

const tilesIn = memoize((chunk: Chunk): Gid[] => {
  const gids = new Set<Gid>();
  for (let at = 0; at < chunk.length; at++) if (chunk[at] !== chunk[at - 1]) gids.add(chunk[at] ?? 0);
  return [...gids].filter(Boolean);
});

/** The art of a value of several cells is in the first. This has it in all. */
const spread = (art: Grid, { x, y }: Point, scale: number): Chunk =>
  new Uint32Array(CHUNK_SIZE ** 2).map((_, at) => {
    const [column, row] = [x + (at % CHUNK_SIZE), y + (at >> CHUNK_SHIFT)];
    return cellAt(art, column - modulo(column, scale), row - modulo(row, scale));
  });

interface Bare {
  /** The values, and then the art. */
  readonly grids: readonly Grid[];
  readonly scale: number;
  readonly except: readonly Gid[];
  readonly cells: Grid;
}

/** The values without art. After `last`, it costs what has changed. */
function bareValues(wanted: Omit<Bare, 'cells'>, last: Bare | undefined): Bare {
  const { grids, scale, except } = wanted;
  const [values = EMPTY_GRID, ...art] = grids;
  const from = last?.scale === scale && sameItems(last.except, except) ? last : undefined;
  const compared = from ? Math.max(grids.length, from.grids.length) : 1;
  const [draft, done] = [new GridDraft(from?.cells), new Set<number>()];
  const isLeftOut = (gid: Gid): boolean => except.includes(withoutFlips(gid));
  function update(x: number, y: number): void {
    const key = cellKey({ x, y });
    if (done.has(key)) return;
    done.add(key);
    const area = { x: x * CHUNK_SIZE, y: y * CHUNK_SIZE, width: CHUNK_SIZE, height: CHUNK_SIZE };
    const own = chunkAt(values, x, y);
    if (!own || tilesIn(own).every(isLeftOut)) {
      draft.fill(area, 0);
      return;
    }
    const cells = own.slice();
    for (const grid of art) {
      const over = scale === 1 ? chunkAt(grid, x, y) : spread(grid, area, scale);
      if (over) for (let at = 0; at < cells.length; at++) if (over[at]) cells[at] = 0;
    }
    if (tilesIn(own).some(isLeftOut))
      for (let at = 0; at < cells.length; at++) if (isLeftOut(cells[at] ?? 0)) cells[at] = 0;
    draft.write(area, cells);
  }
  for (let at = 0; at < compared; at++)
    for (const { x, y } of changedChunks(from?.grids[at] ?? EMPTY_GRID, grids[at] ?? EMPTY_GRID))
      update(x, y);
  return { ...wanted, cells: draft.finish() };
}

/** Keep one for each canvas. */
export class ShownValues {
  /** By a source's id. */
  #known = new Map<number, Bare>();

  /**
   * A level of just the values to show, if there are any: `all`, or those without art that no rule is for. The source
   * `inHand` shows every value without art.
   */
  of(level: Level, all: boolean, inHand?: number): Level | undefined {
    if (autoLayersOf(level).length === 0) return undefined;
    const known = new Map<number, Bare>();
    const layers = tileLayers(level).flatMap(({ layer: { id, cells }, visible, offset, parallax }) => {
      const readers = readersOf(level, id).filter(({ group }) => group.visible);
      if (readers.length === 0 || (visible && !all)) return [];
      if (!all) {
        const grids = [cells, ...readers.flatMap(({ art }) => art.map(cellsOf))];
        const except = id === inHand ? [] : readers.flatMap((auto) => ruledValues(level, auto));
        known.set(id, bareValues({ grids, scale: readers[0]?.scale ?? 1, except }, this.#known.get(id)));
      }
      const shown = known.get(id)?.cells ?? cells;
      return shown.regions.size > 0
        ? { ...DEFAULT_TILE_LAYER, id, cells: shown, opacity: OPACITY, offset, parallax }
        : [];
    });
    this.#known = known;
    return layers.length > 0 ? { ...level, layers } : undefined;
  }
}
