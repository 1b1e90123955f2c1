// What a stroke on the map draws on: the tiles of one layer, or one picture.
import { rowOf } from '../../edit/layers/rows';
import { keyPixel, seenAs } from '../../edit/pixels/blocks';
import { blockSurface, type Spot, type Surface } from '../../edit/pixels/surface';
import { chunkKey } from '../../edit/selection/mask';
import { cellAt, CHUNK_SHIFT, CHUNK_SIZE, indexInChunk } from '../../level/cells/grid';
import { geometryOf } from '../../level/geometry';
import {
  boundsThrough,
  inverse,
  type Matrix,
  product,
  scaling,
  transformed,
  translation,
} from '../../level/geometry/matrix';
import { add, grown, overlaps, type Point, type Rect, samePoint, subtract } from '../../level/geometry/plane';
import { BOUNDLESS, modulo } from '../../level/geometry/wrap';
import { isKind, isWithin, type PlacedLayer, placedLayers, tileLayers } from '../../level/layerTree';
import { knownRaster } from '../../level/pixels/paint';
import { isArt } from '../../level/rules/autoLayer';
import type { Figure } from '../things/figure';
import { figuresByLayer } from '../things/scene';
import type { TilePen } from '../tiles/tilePen';
import { parallaxShift } from '../view';
import { type Decal, figureDecals, imageDecals, objectDecals, tileDecals } from './decals';

/** The map as it shows at one moment. */
export interface Sight {
  /** Its level is the scene's. */
  readonly pen: TilePen;
  readonly figures: readonly Figure[];
  /** The world point in the middle of the view. */
  readonly centre: Point;
}

/** A layer, or with none the figures that are drawn on top of all. */
export type Home = PlacedLayer | undefined;

/** A surface, and where it lies. */
export interface Plane {
  readonly surface: Surface;
  /** From its points to the world as it shows. */
  readonly matrix: Matrix;
  readonly home: Home;
  /** What is at the point that it was found by. */
  readonly decal: Decal | undefined;
}

export const driftOf = ({ pen, centre }: Sight, home: Home): Point =>
  parallaxShift(pen.level, home?.parallax ?? { x: 1, y: 1 }, centre);

/** Those that show, bottom first. */
export const homesIn = ({ pen }: Sight): Home[] => [
  ...placedLayers(pen.level).filter(({ visible, opacity }) => visible && opacity > 0),
  undefined,
];

/** `area` is without parallax. */
export function decalsOf({ pen, figures }: Sight, home: Home, area: Rect): Decal[] {
  const own = figuresByLayer(figures).get(home?.layer.id) ?? [];
  if (!home) return figureDecals(pen, own, area);
  if (isKind(home, 'tiles')) return tileDecals(pen, home, area);
  if (isKind(home, 'objects')) return objectDecals(pen, home, own, area);
  return isKind(home, 'image') ? imageDecals(pen, home, area) : [];
}

/** The layer whose lock guards a layer's art. The art of an auto layer is always locked against tiles. */
export const guardOf = (home: PlacedLayer): PlacedLayer => (isArt(home) ? rowOf(home) : home);

/** Keeps a point on an edge from falling either way by rounding. */
const NUDGE = 1e-6;

export const pointOn = (back: Matrix, world: Point): Point => {
  const { x, y } = transformed(back, world);
  return { x: Math.floor(x + NUDGE) + 0, y: Math.floor(y + NUDGE) + 0 };
};

export function spotOf({ image, rect, back }: Decal, world: Point): Spot | undefined {
  const { x, y } = pointOn(back, world);
  return x >= 0 && y >= 0 && x < rect.width && y < rect.height
    ? { image, x: rect.x + x, y: rect.y + y }
    : undefined;
}

/** It goes by the file, so it holds all through a stroke. An image that is not decoded yet counts as seen. */
function isSeen(decal: Decal, world: Point): boolean {
  const [spot, raster] = [spotOf(decal, world), knownRaster(decal.image.bytes)];
  return !!spot && (!raster || seenAs(cellAt(raster.pixels, spot.x, spot.y), keyPixel(decal.image)) !== 0);
}

/** Of pictures that overlap, a point is on the top one that shows there, or else on its own cell's, or else on the top one. */
function ownerOf({ pen }: Sight, home: Home, decals: readonly Decal[], world: Point): Decal | undefined {
  const over = decals.filter((decal) => spotOf(decal, world));
  if (over.length < 2) return over[0];
  const geometry = geometryOf(pen.level);
  const own = home && geometry.anchorOf(geometry.cellAt(subtract(world, home.offset)));
  return (
    over.findLast((decal) => isSeen(decal, world)) ??
    over.findLast(({ anchor }) => anchor && own && samePoint(anchor, own)) ??
    over.at(-1)
  );
}

/** A chunk of points, whose tiles are looked up together. */
interface Square {
  readonly decals: readonly Decal[];
  /** Along these, the surface follows the rows of the image. */
  readonly plain: ReadonlySet<Decal>;
  /** Those that have been traced. */
  readonly spots: (Spot | undefined)[];
}

/** Its points are the size of the pixels of `pressed`, and in line with them. */
function planeOfTiles(
  sight: Sight,
  home: PlacedLayer,
  pressed: Decal | undefined,
): Pick<Plane, 'surface' | 'matrix'> {
  const row = rowOf(home);
  const layers = tileLayers(sight.pen.level).filter(
    (each) => each.visible && rowOf(each) === row && (each === home || !guardOf(each).locked),
  );
  const [a, b, c, d, e, f] = pressed?.matrix ?? translation(home.offset);
  const isAskew = Math.abs(a * b) > NUDGE;
  const [width, height] = isAskew
    ? [Math.hypot(a, b), Math.hypot(c, d)]
    : [Math.hypot(a, c), Math.hypot(b, d)];
  const phase = isAskew ? home.offset : { x: e, y: f };
  const inLine = (at: number, step: number): number => modulo(at + NUDGE, step) - NUDGE;
  const matrix = product(
    translation({ x: inLine(phase.x, width), y: inLine(phase.y, height) }),
    scaling(width, height),
  );
  const squares = new Map<number, Square>();

  function squareAt(point: Point): Square {
    const key = chunkKey({ x: point.x >> CHUNK_SHIFT, y: point.y >> CHUNK_SHIFT });
    let square = squares.get(key);
    if (square) return square;
    const corner = { x: point.x - modulo(point.x, CHUNK_SIZE), y: point.y - modulo(point.y, CHUNK_SIZE) };
    const area = boundsThrough(matrix, { ...corner, width: CHUNK_SIZE, height: CHUNK_SIZE });
    const decals = layers.flatMap((layer) => tileDecals(sight.pen, layer, area));
    const plain = decals.filter(
      (decal) =>
        decal.matrix[0] === width &&
        !decals.some((other) => other !== decal && overlaps(other.bounds, decal.bounds)),
    );
    squares.set(
      key,
      (square = { decals, plain: new Set(plain), spots: new Array<undefined>(CHUNK_SIZE ** 2) }),
    );
    return square;
  }

  function traced({ decals, plain }: Square, point: Point): Spot | undefined {
    const world = transformed(matrix, add(point, { x: 0.5, y: 0.5 }));
    const decal = ownerOf(sight, home, decals, world);
    const spot = decal && spotOf(decal, world);
    if (!spot || !plain.has(decal)) return spot;
    return {
      ...spot,
      run: Math.min(decal.rect.x + decal.rect.width - spot.x, CHUNK_SIZE - modulo(point.x, CHUNK_SIZE)),
    };
  }

  function spotAt(point: Point): Spot | undefined {
    const [square, at] = [squareAt(point), indexInChunk(point.x, point.y)];
    return (square.spots[at] ??= traced(square, point));
  }

  const box = pressed && boundsThrough(inverse(matrix), pressed.bounds);
  const { x = 0, y = 0, width: across = 1, height: down = 1 } = box ?? {};
  const focus = { x: Math.round(x), y: Math.round(y), width: Math.round(across), height: Math.round(down) };
  const name = [row.layer.id, ...matrix.map((number) => Math.round(number * 1000))].join();
  return { matrix, surface: { name, topology: BOUNDLESS, focus, spotAt } };
}

function planeOfPicture(home: Home, decal: Decal): Pick<Plane, 'surface' | 'matrix'> {
  const { name, topology, ...rest } = blockSurface([decal], 1, false);
  const { repeatX = false, repeatY = false } = home && isKind(home, 'image') ? home.layer : {};
  const surface = {
    ...rest,
    name: `${home?.layer.id} ${name}`,
    topology: { ...topology, wrapX: repeatX, wrapY: repeatY },
  };
  return { surface, matrix: decal.matrix };
}

/**
 * What is drawn on at a point of the world as it shows, among all layers or those `within` one: the top picture that is
 * seen there, or else the top one that is clear there. Where a chosen layer of tiles has none, it is still that layer.
 */
export function planeAt(sight: Sight, shown: Point, within?: number): Plane | undefined {
  const homes = homesIn(sight).filter((home) =>
    // A locked veil, such as fog, is drawn through.
    within === undefined
      ? !(home && guardOf(home).locked && home.opacity < 1)
      : home && isWithin(home, within),
  );
  const found = homes.map((home) => {
    const world = subtract(shown, driftOf(sight, home));
    const decal = ownerOf(
      sight,
      home,
      decalsOf(sight, home, grown({ ...world, width: 0, height: 0 }, 0.01)),
      world,
    );
    return { home, decal, isSeen: decal && isSeen(decal, world) };
  });
  const { home, decal } =
    found.findLast((each) => each.isSeen) ??
    found.findLast((each) => each.decal) ??
    found.findLast((each) => within !== undefined && each.home?.layer.kind === 'tiles') ??
    {};
  const own =
    home?.layer.kind === 'tiles' ? planeOfTiles(sight, home, decal) : decal && planeOfPicture(home, decal);
  return (
    own && {
      surface: own.surface,
      matrix: product(translation(driftOf(sight, home)), own.matrix),
      home,
      decal,
    }
  );
}
