import type { Gid } from '../../../level/cells/gid';
import { geometryOf } from '../../../level/geometry';
import { boundsOf, cornersOf, ORIGIN, type Point, samePoint, subtract } from '../../../level/geometry/plane';
import { placement, shapesOf } from '../../../level/geometry/tileShapes';
import { DEFAULT_TILE_LAYER } from '../../../level/layers';
import type { PlacedLayer } from '../../../level/layerTree';
import { type Level, resolveGid } from '../../../level/level';
import { hasSlopes, movementOf } from '../../../level/meaning/settings';
import { thingsOf } from '../../../level/meaning/things';
import { memoize } from '../../../level/memoize';
import { levelProperties } from '../../../level/properties/inheritance';
import { textProperty } from '../../../level/properties/properties';
import { pieceKindOf } from '../../../play/smooth/scenery';
import { inWorld, obstaclesOfTile } from '../../../play/smooth/shapes';
import { type Fields, packedVector2s } from '../values';
import { blockingPolygons, type Polygon } from './polygons';

/** What a body meets. */
export interface Physics {
  readonly polygons: readonly Polygon[];
  /** It is landed on from above, and passed from every other side. */
  readonly isOneWay: boolean;
}

/** A tile as a layer shows it, or without a layer as it is in its tileset. */
export interface TileSite {
  readonly level: Level;
  readonly placed?: PlacedLayer;
  /** Without flips where Godot flips the cell, which flips its polygons too. */
  readonly gid: Gid;
  /** Where the middle of the cell 0, 0 lies in the world, without the layer's offset. Polygons are relative to it. */
  readonly centre: Point;
}

/** The TileSet's fields for its physics layers. */
export const PHYSICS_LAYERS: Fields = { 'physics_layer_0/collision_layer': 1 };

const PLAIN_LAYER: PlacedLayer = {
  ...DEFAULT_TILE_LAYER,
  layer: DEFAULT_TILE_LAYER,
  parent: undefined,
  tint: undefined,
};

/** Where the game has the walls of a layer. On an isometric map a tile layer's offset stands for height. */
export const wallOffset = (level: Level, { layer, offset }: PlacedLayer): Point =>
  level.orientation === 'isometric' && layer.kind === 'tiles' ? ORIGIN : offset;

/** Whether a layer is drawn away from its walls, so that its node cannot carry them. */
export const leavesItsWalls = (level: Level, placed: PlacedLayer): boolean =>
  !samePoint(placed.parallax, { x: 1, y: 1 }) || !samePoint(placed.offset, wallOffset(level, placed));

/** Whether a map is played cell by cell. One with neither a `movement` nor a player does not say so. */
export const blocksByCells = memoize(
  (level: Level): boolean =>
    ['grid', 'grid8'].includes(movementOf(level)) &&
    (textProperty(levelProperties(level), 'movement') !== undefined ||
      thingsOf(level).some(({ kind }) => kind === 'player')),
);

function outlinesOf(level: Level, gid: Gid): Polygon[] {
  if (blocksByCells(level)) return [geometryOf(level).cellOutline(ORIGIN)];
  // The game keeps an isometric tile's shapes to the floor of its cell.
  if (level.orientation === 'isometric')
    return obstaclesOfTile(level, gid).map((box) => cornersOf(box).map((corner) => inWorld(level, corner)));
  const ref = resolveGid(level.tilesets, gid);
  const shapes = ref?.tile ? shapesOf(ref.tile) : [];
  if (!ref || shapes.length === 0) return [geometryOf(level).cellOutline(ORIGIN)];
  const place = placement(level, ref.tileset, ref.id, gid);
  return shapes.map(({ outline, isClosed, isPolygon }) =>
    isClosed && (hasSlopes(level) || !isPolygon)
      ? outline.map(place)
      : cornersOf(boundsOf(outline.map(place))),
  );
}

/** Of a tile, flips and all, in the cell 0, 0 of a layer: in world pixels, without the layer's offset. */
export function physicsOfTile(level: Level, placed: PlacedLayer, gid: Gid): Physics | undefined {
  const kind = pieceKindOf(level, placed, gid);
  if (kind !== 'solid' && kind !== 'oneway') return undefined;
  return { polygons: outlinesOf(level, gid).flatMap(blockingPolygons), isOneWay: kind === 'oneway' };
}

/** Fields of a TileData. Each further answer makes an alternative tile. */
export function tilePhysics({ level, placed = PLAIN_LAYER, gid, centre }: TileSite): Fields {
  const { polygons = [], isOneWay } = physicsOfTile(level, placed, gid) ?? {};
  return Object.fromEntries(
    polygons.flatMap((polygon, index) => {
      const name = `physics_layer_0/polygon_${index}`;
      const points = packedVector2s(polygon.map((point) => subtract(point, centre)));
      return Object.entries({ [`${name}/points`]: points, ...(isOneWay && { [`${name}/one_way`]: true }) });
    }),
  );
}
