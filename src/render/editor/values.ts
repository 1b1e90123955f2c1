// Sources are hidden, so the editor shows their values itself: all of them, or those that have no art.
import { changedLooseCells, looseCellsIn } from '../../edit/autoLayers/looseObjects';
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
import { DEFAULT_TILE_LAYER } from '../../level/layers';
import { type PlacedLayer, tileLayers } from '../../level/layerTree';
import type { Level } from '../../level/level';
import { memoize } from '../../level/memoize';
import { type AutoLayer, autoLayersOf } from '../../level/rules/autoLayer';
import { cellKey } from '../../level/cells/cellKey';
import { geometryOf } from '../../level/geometry';
import {
  centreOf,
  grown,
  intersection,
  moved,
  ORIGIN,
  type Point,
  type Rect,
  subtract,
} from '../../level/geometry/plane';
import type { MapObject } from '../../level/objects';
import { modulo, topologyOf, wayBetween } from '../../level/geometry/wrap';

const OPACITY = 0.7;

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
  /** The art that is off the grid. */
  readonly loose: readonly (readonly MapObject[])[];
  readonly scale: number;
  readonly except: readonly Gid[];
  readonly cells: Grid;
  /** The chunks in which `cells` is out of date, by `cellKey`. */
  readonly waiting: Map<number, Point>;
}

/** The values without art, in the chunks that are seen. After `last`, which it uses up, it costs what has changed. */
function bareValues(
  wanted: Omit<Bare, 'cells' | 'waiting'>,
  last: Bare | undefined,
  isSeen: (chunk: Point) => boolean,
): Bare {
  const { grids, loose, scale, except } = wanted;
  const [values = EMPTY_GRID, ...art] = grids;
  const from = last?.scale === scale && sameItems(last.except, except) ? last : undefined;
  const compared = from ? Math.max(grids.length, from.grids.length) : 1;
  const [draft, waiting] = [new GridDraft(from?.cells), from?.waiting ?? new Map<number, Point>()];
  const isLeftOut = (gid: Gid): boolean => except.includes(withoutFlips(gid));
  // A value of several cells may reach into the next chunk.
  const reach = Number(scale > 1);
  function wait(first: Point): void {
    for (let y = first.y; y <= first.y + reach; y++)
      for (let x = first.x; x <= first.x + reach; x++) waiting.set(cellKey({ x, y }), { x, y });
  }
  function update({ x, y }: Point): void {
    waiting.delete(cellKey({ x, y }));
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
    for (const objects of cells.some(Boolean) ? loose : []) {
      for (const cell of looseCellsIn(objects, grown(area, scale - 1))) {
        const covered = intersection(area, { ...cell, width: scale, height: scale });
        if (covered) draft.fill(covered, 0);
      }
    }
  }
  for (let at = 0; at < compared; at++)
    for (const { x, y } of changedChunks(from?.grids[at] ?? EMPTY_GRID, grids[at] ?? EMPTY_GRID))
      wait({ x, y });
  for (let at = 0; from && at < Math.max(loose.length, from.loose.length); at++)
    for (const { x, y } of changedLooseCells(from.loose[at] ?? [], loose[at] ?? []))
      wait({ x: x >> CHUNK_SHIFT, y: y >> CHUNK_SHIFT });
  for (const chunk of waiting.values()) if (isSeen(chunk)) update(chunk);
  return { ...wanted, cells: draft.finish(), waiting };
}

/** Makes the test of whether a chunk of a layer, or a copy of it, may lie in the `seen` part of the world. */
function chunksSeen(level: Level, { offset, parallax }: PlacedLayer, seen?: Rect): (chunk: Point) => boolean {
  if (!seen || parallax.x !== 1 || parallax.y !== 1) return () => true;
  const cells = grown(geometryOf(level).cellsUnder(moved(seen, subtract(ORIGIN, offset))), CHUNK_SIZE + 1);
  const [topology, centre] = [topologyOf(level), centreOf(cells)];
  return ({ x, y }) => {
    const way = wayBetween(topology, centre, { x: x * CHUNK_SIZE, y: y * CHUNK_SIZE });
    return 2 * Math.abs(way.x) <= cells.width && 2 * Math.abs(way.y) <= cells.height;
  };
}

/** Keep one for each canvas. */
export class ShownValues {
  /** By a source's id. */
  #known = new Map<number, Bare>();

  /**
   * A level of just the values to show, if there are any: `all`, or those without art that no rule is for. The source
   * `inHand` shows every value without art. Outside the `seen` part of the world, they may be out of date.
   */
  of(level: Level, all: boolean, inHand?: number, seen?: Rect): Level | undefined {
    if (autoLayersOf(level).length === 0) return undefined;
    const known = new Map<number, Bare>();
    const layers = tileLayers(level).flatMap((placed) => {
      const {
        layer: { id, cells },
        visible,
        offset,
        parallax,
      } = placed;
      const readers = readersOf(level, id).filter(({ group }) => group.visible);
      if (readers.length === 0 || (visible && !all)) return [];
      if (!all) {
        const art = readers.flatMap((auto) => auto.art);
        const grids = [cells, ...art.flatMap((layer) => (layer.kind === 'tiles' ? layer.cells : []))];
        const loose = art.flatMap((layer) => (layer.kind === 'objects' ? [layer.objects] : []));
        const except = id === inHand ? [] : readers.flatMap((auto) => ruledValues(level, auto));
        const wanted = { grids, loose, scale: readers[0]?.scale ?? 1, except };
        known.set(id, bareValues(wanted, this.#known.get(id), chunksSeen(level, placed, seen)));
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
