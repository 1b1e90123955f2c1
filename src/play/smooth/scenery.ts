import { solidObjects, tileBlocks } from '../../level/meaning/blocking';
import type { ThingKind } from '../../level/meaning/kinds';
import { scriptOfKind } from '../../level/meaning/presets';
import { hasSlopes } from '../../level/meaning/settings';
import { cellKey } from '../../level/cells/cellKey';
import { cellReader } from '../../level/cells/cellReader';
import type { Gid } from '../../level/cells/gid';
import { tileProperties } from '../../level/properties/inheritance';
import type { TileLayer } from '../../level/layers';
import { type PlacedLayer, tileLayers } from '../../level/layerTree';
import { type Level, resolveGid } from '../../level/level';
import { memoize, memoizeHot } from '../../level/memoize';
import {
  add,
  boundsOf,
  cornersOf,
  grown,
  moved,
  ORIGIN,
  overlaps,
  type Point,
  type Rect,
  roundedOut,
} from '../../level/geometry/plane';
import { flagProperty } from '../../level/properties/properties';
import { kindOfTile, type Thing, thingsOf } from '../../level/meaning/things';
import { copyShifts, fieldOf } from '../../level/geometry/wrap';
import { isPlatformer } from './body';
import { boxesFilling, inCells, obstaclesOfTile, shapeRange, WHOLE_CELL } from './shapes';
import type { Obstacle } from './sweep';
import { trapezoidsOf } from './trapezoids';

/** A part of the level that a body meets, in cells. A `floor` is like a `oneway` that cannot be dropped through. */
export interface Piece extends Obstacle {
  readonly kind: 'solid' | 'ladder' | 'oneway' | 'floor';
}

/** Engines read objects fastest that all have the same fields. */
const uniform = ({ x, y, width, height, kind, slant }: Piece): Piece => ({
  x,
  y,
  width,
  height,
  kind,
  slant,
});

/** Pieces are worked out for a square of this side at a time, when a body first comes near. */
const SQUARE_CELLS = 8;
/** The pieces in so many rectangles of cells are remembered. */
const MOST_WINDOWS = 2 ** 14;

const CLIMBED: Partial<Record<ThingKind, Piece['kind']>> = {
  ladder: 'ladder',
  oneway: 'oneway',
  platform: 'oneway',
};

/** What a thing of this kind is to a platformer's body, if it is held or landed on. */
export const climbingKind = (level: Level, kind: ThingKind | undefined): Piece['kind'] | undefined =>
  kind && isPlatformer(level) ? CLIMBED[kind] : undefined;

/** A ladder or a platform is no wall, whatever its shapes and its layer say. What has general parts is no scenery. */
export function pieceKindOf(level: Level, placed: PlacedLayer, gid: Gid): Piece['kind'] | undefined {
  const tile = resolveGid(level.tilesets, gid)?.tile;
  const [own, properties] = [kindOfTile(level.types, tile), tileProperties(level.types, tile)];
  if (own && scriptOfKind(own, properties)) return undefined;
  const climbed =
    own === 'platform' && flagProperty(properties, 'solid') ? undefined : climbingKind(level, own);
  return climbed ?? (tileBlocks(level, placed, gid) ? 'solid' : undefined);
}

function piecesOfTile(level: Level, placed: PlacedLayer, gid: Gid): Piece[] {
  const kind = pieceKindOf(level, placed, gid);
  if (!kind) return [];
  return (kind === 'ladder' ? [WHOLE_CELL] : obstaclesOfTile(level, gid)).map((part) => ({ ...part, kind }));
}

function tilePieces(level: Level, placed: PlacedLayer<TileLayer>, area: Rect): Piece[] {
  // On an isometric map a layer's offset stands for height, and does not move its floor plan.
  const offset = level.orientation === 'isometric' ? ORIGIN : inCells(level, placed.offset);
  const near = roundedOut(grown(moved(area, { x: -offset.x, y: -offset.y }), shapeRange(level)));
  const read = cellReader(fieldOf(level), placed.layer.cells);
  const known = new Map<Gid, Piece[]>([[0, []]]);
  const pieces: Piece[] = [];
  for (let y = near.y; y < near.y + near.height; y++) {
    for (let x = near.x; x < near.x + near.width; x++) {
      const gid = read(x, y);
      const own = known.get(gid) ?? piecesOfTile(level, placed, gid);
      known.set(gid, own);
      for (const piece of own)
        pieces.push({ ...piece, x: piece.x + x + offset.x, y: piece.y + y + offset.y });
    }
  }
  return pieces;
}

interface Shape {
  readonly kind: Piece['kind'];
  readonly outline: readonly Point[];
  readonly bounds: Rect;
  /** Of a polygon with a slanted edge. Any other outline is filled with boxes. */
  readonly parts?: readonly Obstacle[];
}

function shape(level: Level, kind: Piece['kind'], scene: readonly Point[], isPolygon = false): Shape {
  const outline = scene.map((point) => inCells(level, point));
  const parts = isPolygon && hasSlopes(level) ? trapezoidsOf(outline) : [];
  return { kind, outline, bounds: boundsOf(outline), ...(parts.some(({ slant }) => slant) && { parts }) };
}

/** Of an object that is held or landed on, and never moves. */
export function climbedShapeOf(
  level: Level,
  { kind: own, object, box, cell, script }: Thing,
): Shape | undefined {
  const kind = object && !script && climbingKind(level, own);
  if (!kind) return undefined;
  if (box.width > 0 && level.orientation !== 'isometric') return shape(level, kind, cornersOf(box));
  const bounds = moved(WHOLE_CELL, cell);
  return { kind, outline: cornersOf(bounds), bounds };
}

const objectShapes = memoize((level: Level): Shape[] => {
  const climbed = thingsOf(level).flatMap((thing) => climbedShapeOf(level, thing) ?? []);
  const solids = solidObjects(level)
    .filter(({ bounds }) => bounds.width + bounds.height > 0)
    .map(({ outline, object }) => shape(level, 'solid', outline, object?.shape.kind === 'polygon'));
  return [...solids, ...climbed];
});

const objectPieces = (level: Level, area: Rect): Piece[] =>
  objectShapes(level).flatMap(({ kind, outline, bounds, parts }) =>
    copyShifts(fieldOf(level), bounds, area).flatMap((shift) => {
      const obstacles =
        parts?.map((part) => ({ ...part, ...add(part, shift) })) ??
        boxesFilling(
          outline.map((point) => add(point, shift)),
          area,
        );
      return obstacles.map((obstacle) => ({ ...obstacle, kind }));
    }),
  );

/** Walls round the map where it does not wrap. A platformer has none below. */
export function edgePieces(level: Level): Piece[] {
  const field = fieldOf(level);
  const far = grown(field, 2 ** 10);
  const [right, bottom] = [field.x + field.width, field.y + field.height];
  const sides = [
    !field.wrapX && { ...far, width: field.x - far.x },
    !field.wrapX && { ...far, x: right },
    !field.wrapY && { ...far, height: field.y - far.y },
    !field.wrapY && !isPlatformer(level) && { ...far, y: bottom },
  ];
  return sides.flatMap((side) => (side ? { ...side, kind: 'solid' } : []));
}

const squaresOf = memoize((level: Level) => {
  const known = new Map<number, Piece[]>();
  return (x: number, y: number): Piece[] => {
    let pieces = known.get(cellKey({ x, y }));
    if (!pieces) {
      const area = { x: x * SQUARE_CELLS, y: y * SQUARE_CELLS, width: SQUARE_CELLS, height: SQUARE_CELLS };
      pieces = [
        ...tileLayers(level).flatMap((placed) => tilePieces(level, placed, area)),
        ...objectPieces(level, grown(area, 1)),
        ...edgePieces(level),
      ]
        .filter((piece) => overlaps(piece, grown(area, 0.01)))
        .map(uniform);
      known.set(cellKey({ x, y }), pieces);
    }
    return pieces;
  };
});

function gathered(level: Level, area: Rect): Piece[] {
  const square = squaresOf(level);
  const found: Piece[] = [];
  for (let y = Math.floor(area.y / SQUARE_CELLS); y * SQUARE_CELLS < area.y + area.height; y++) {
    for (let x = Math.floor(area.x / SQUARE_CELLS); x * SQUARE_CELLS < area.x + area.width; x++) {
      for (const piece of square(x, y)) if (overlaps(piece, area)) found.push(piece);
    }
  }
  return found;
}

/** The pieces in rectangles of whole cells that are smaller than a square, by their corner and then their size. */
const windowsOf = memoizeHot<Level, Map<number, (Piece[] | undefined)[]>>(() => new Map());

/** The pieces that never move and that overlap `area`, which may lie across a seam. Some may come twice. */
export function sceneryIn(level: Level, area: Rect): Piece[] {
  const cells = roundedOut(area);
  if (!(cells.width < SQUARE_CELLS && cells.height < SQUARE_CELLS)) return gathered(level, area);
  const windows = windowsOf(level);
  let bySize = windows.get(cellKey(cells));
  if (!bySize) {
    if (windows.size >= MOST_WINDOWS) windows.clear();
    windows.set(cellKey(cells), (bySize = []));
  }
  const near = (bySize[cells.height * SQUARE_CELLS + cells.width] ??= gathered(level, cells));
  return near.filter((piece) => overlaps(piece, area));
}
