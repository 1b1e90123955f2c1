import { geometryOf } from '../../level/geometry';
import { CHUNK_SIZE, chunksOf, type Grid, readCells } from '../../level/cells/grid';
import { GridDraft } from '../../level/cells/gridDraft';
import { findLayer, isKind, mapLayers, type PlacedObject } from '../../level/layerTree';
import { type Level, isStaggered } from '../../level/level';
import { objectBounds } from '../../level/geometry/objectShape';
import {
  add,
  centreOf,
  contains,
  intersection,
  moved,
  ORIGIN,
  type Point,
  type Rect,
  samePoint,
  subtract,
} from '../../level/geometry/plane';
import { copyShifts, type Topology, topologyOf, wrapCell } from '../../level/geometry/wrap';

/** A rectangle of the map's own cells, and how many cells it moves. */
export interface Piece {
  readonly from: Rect;
  readonly by: Point;
}

/** The pieces that bring `area`, which may run over the topology's seams, to the origin. */
export const piecesOf = (topology: Topology, area: Rect): Piece[] =>
  copyShifts(topology, topology, area).flatMap((shift) => {
    const from = intersection(moved(area, subtract(ORIGIN, shift)), topology);
    return from ? { from, by: subtract(shift, area) } : [];
  });

/** Whether a move puts the lines that stand shifted on those that do not. */
export const changesParity = (level: Level, by: Point): boolean =>
  isStaggered(level) && by[level.staggerAxis] % 2 !== 0;

/** The level with the stagger under which cells that move by `by` keep their neighbours. */
export const restaggered = (level: Level, by: Point): Level =>
  changesParity(level, by)
    ? { ...level, staggerIndex: level.staggerIndex === 'odd' ? 'even' : 'odd' }
    : level;

/** How far in the world a cell goes that moves by `by` while the map changes from one shape to another. */
export const worldMove = (before: Level, after: Level, by: Point): Point =>
  subtract(geometryOf(after).anchorOf(by), geometryOf(before).anchorOf(ORIGIN));

export function cellOfObject(level: Level, placed: PlacedObject): Point {
  const cell = geometryOf(level).cellAt(centreOf(objectBounds(level, placed)));
  return wrapCell(topologyOf(level), cell) ?? cell;
}

/** Costs what the stored chunks cost, however large the pieces are. Cells in no piece are dropped. */
export function rearrangedCells(grid: Grid, pieces: readonly Piece[]): Grid {
  // Where nothing moves, the chunks that stay whole keep their identity.
  const inPlace = pieces.length === 1 && pieces.every(({ by }) => samePoint(by, ORIGIN));
  const draft = new GridDraft(inPlace ? grid : undefined);
  for (const { x, y, chunk } of chunksOf(grid)) {
    const block = { x: x * CHUNK_SIZE, y: y * CHUNK_SIZE, width: CHUNK_SIZE, height: CHUNK_SIZE };
    for (const { from, by } of pieces) {
      const part = intersection(block, from);
      const whole = part?.width === CHUNK_SIZE && part.height === CHUNK_SIZE;
      if (inPlace && whole) continue;
      if (inPlace) draft.fill(block, 0);
      if (part) draft.write(moved(part, by), whole ? chunk : readCells(grid, part));
    }
  }
  return grid.regions.size > 0 ? draft.finish() : grid;
}

/** In the pixels that objects are stored in, worked out so that whole numbers stay whole. */
export function objectMove(before: Level, after: Level, by: Point): Point {
  if (isStaggered(before)) return worldMove(before, after, by);
  const { orientation, tileWidth, tileHeight } = before;
  return { x: by.x * (orientation === 'isometric' ? tileHeight : tileWidth), y: by.y * tileHeight };
}

/**
 * Moves the contents of `before` piece by piece into `after`, the same level in its new shape. An object goes
 * with the cell under its centre. Images, and objects on no piece, move by `rest`.
 */
export function rearrange(
  before: Level,
  after: Level,
  pieces: readonly Piece[],
  rest: Point,
  includes: (layerId: number) => boolean = () => true,
): Level {
  return mapLayers(after, (layer) => {
    const home = includes(layer.id) ? findLayer(before, layer.id) : undefined;
    if (!home || layer.kind === 'group') return layer;
    if (layer.kind === 'tiles') {
      const cells = rearrangedCells(layer.cells, pieces);
      return cells === layer.cells ? layer : { ...layer, cells };
    }
    if (!isKind(home, 'objects')) {
      const offset = add(layer.offset, worldMove(before, after, rest));
      return samePoint(offset, layer.offset) ? layer : { ...layer, offset };
    }
    const objects = home.layer.objects.map((object) => {
      const seen = geometryOf(before).cellAt(centreOf(objectBounds(before, { object, home })));
      const cell = wrapCell(topologyOf(before), seen) ?? seen;
      const piece = pieces.find(({ from }) => contains(from, cell));
      const way = objectMove(before, after, piece ? add(piece.by, subtract(cell, seen)) : rest);
      return samePoint(way, ORIGIN) ? object : { ...object, ...add(object, way) };
    });
    return objects.every((object, at) => object === home.layer.objects[at])
      ? layer
      : { ...home.layer, objects };
  });
}
