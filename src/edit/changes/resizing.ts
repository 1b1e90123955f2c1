// A resize as one change: the older version is moved as the resize moved it, and only then compared.
import { CHUNK_SIZE, chunksOf, type Grid, usedArea } from '../../level/cells/grid';
import { GridDraft } from '../../level/cells/gridDraft';
import {
  add,
  intersection,
  moved,
  ORIGIN,
  type Point,
  type Rect,
  samePoint,
  subtract,
} from '../../level/geometry/plane';
import { mapLayers, tileLayers } from '../../level/layerTree';
import type { Level } from '../../level/level';
import { Progress, type Work } from '../autoLayers/work';
import { changesParity, objectMove, rearrangedCells, restaggered, worldMove } from '../map/rearrange';
import { type Frame, layerRef, type Moves, type Resize, type ResizeChange } from './change';
import { findingShift, frameOf, sameFrame } from './shift';

/** The cells of a map of this size. An infinite one has no bounds. */
export const boundsOf = ({ width, height, infinite }: Frame): Rect | undefined =>
  infinite ? undefined : { ...ORIGIN, width, height };

export function cellsWithin(grid: Grid, bounds: Rect | undefined): Grid {
  const used = usedArea(grid);
  const kept = used && bounds && intersection(used, bounds);
  const fits = !used || !bounds || (kept?.width === used.width && kept.height === used.height);
  return fits ? grid : rearrangedCells(grid, [{ from: bounds, by: ORIGIN }]);
}

function cellsOutside(grid: Grid, bounds: Rect | undefined): Grid | undefined {
  const used = usedArea(grid);
  if (!used || !bounds) return undefined;
  const [draft, inside] = [new GridDraft(grid), intersection(used, bounds)];
  if (inside) draft.fill(inside, 0);
  const outside = draft.finish();
  return outside.regions.size > 0 ? outside : undefined;
}

const opposite = (way: Point): Point => subtract(ORIGIN, way);

/** What goes along when `a` becomes a map like `b`. Tiled neither staggers anew nor moves the parallax origin. */
function movesOf(a: Level, b: Level, shift: Point): Moves {
  const restaggers = changesParity(a, shift) && a.staggerIndex !== b.staggerIndex;
  const after = { ...(restaggers ? restaggered(a, shift) : a), ...frameOf(b) };
  const images = worldMove(a, after, shift);
  const follows = samePoint(add(a.parallaxOrigin, images), b.parallaxOrigin);
  return {
    objects: objectMove(a, after, shift),
    images,
    parallaxOrigin: follows ? images : ORIGIN,
    restaggers,
  };
}

export function* findingResize(a: Level, b: Level): Work<Resize | undefined> {
  if (sameFrame(a, b)) return undefined;
  const shift = yield* findingShift(a, b);
  return { before: frameOf(a), after: frameOf(b), shift, moves: movesOf(a, b, shift) };
}

function* movingCells(grid: Grid, by: Point): Work<Grid> {
  const draft = new GridDraft();
  for (const { x, y, chunk } of chunksOf(grid)) {
    draft.write(
      moved({ x: x * CHUNK_SIZE, y: y * CHUNK_SIZE, width: CHUNK_SIZE, height: CHUNK_SIZE }, by),
      chunk,
    );
    yield 0;
  }
  return draft.finish();
}

/** The level on one side of a resize, from the other. No tile is dropped, so some may lie outside. */
export const carriedTo = (side: 'before' | 'after', level: Level, resize: Resize): Level =>
  new Progress(carryingTo(side, level, resize)).finish();

export function* carryingTo(side: 'before' | 'after', level: Level, resize: Resize): Work<Level> {
  const other = { ...restaggered(level, resize.shift), ...resize[side] };
  const moves =
    resize.moves ??
    (side === 'after' ? movesOf(level, other, resize.shift) : movesOf(other, level, resize.shift));
  const signed = (way: Point): Point => (side === 'after' ? way : opposite(way));
  const [by, objects, images] = [signed(resize.shift), signed(moves.objects), signed(moves.images)];
  const shaped = {
    ...(moves.restaggers ? other : { ...level, ...resize[side] }),
    parallaxOrigin: add(level.parallaxOrigin, signed(moves.parallaxOrigin)),
  };
  const grids = new Map<Grid, Grid>();
  for (const { layer } of samePoint(by, ORIGIN) ? [] : tileLayers(level))
    if (layer.cells.regions.size > 0) grids.set(layer.cells, yield* movingCells(layer.cells, by));
  return mapLayers(shaped, (layer) => {
    if (layer.kind === 'image')
      return samePoint(images, ORIGIN) ? layer : { ...layer, offset: add(layer.offset, images) };
    if (layer.kind === 'objects' && !samePoint(objects, ORIGIN))
      return { ...layer, objects: layer.objects.map((object) => ({ ...object, ...add(object, objects) })) };
    const cells = layer.kind === 'tiles' && grids.get(layer.cells);
    return cells ? { ...layer, cells } : layer;
  });
}

/** `carried` is the older version after `carriedTo('after')`. */
export function resizeChange(carried: Level, resize: Resize): ResizeChange {
  const cutOff = tileLayers(carried).flatMap(({ layer }) => {
    const cells = cellsOutside(layer.cells, boundsOf(resize.after));
    return cells ? { layer: layerRef(layer), cells } : [];
  });
  return { kind: 'resize', ...resize, cutOff };
}

/** The cells that the map had before, counted as after. */
export function oldBoundsOf({ before, shift }: Resize): Rect | undefined {
  const bounds = boundsOf(before);
  return bounds && moved(bounds, shift);
}
