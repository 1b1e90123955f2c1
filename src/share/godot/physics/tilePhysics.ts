import type { Gid } from '../../../level/cells/gid';
import { geometryOf } from '../../../level/geometry';
import { boundsOf, cornersOf, ORIGIN } from '../../../level/geometry/plane';
import { placement, shapesOf } from '../../../level/geometry/tileShapes';
import type { PlacedLayer } from '../../../level/layerTree';
import { type Level, resolveGid } from '../../../level/level';
import { hasSlopes } from '../../../level/meaning/settings';
import { pieceKindOf } from '../../../play/smooth/scenery';
import { inWorld, obstaclesOfTile } from '../../../play/smooth/shapes';
import { blockingPolygons, type Polygon } from './polygons';

/** What a body meets. */
export interface Physics {
  readonly polygons: readonly Polygon[];
  /** It is landed on from above, and passed from every other side. */
  readonly isOneWay: boolean;
}

function outlinesOf(level: Level, gid: Gid): Polygon[] {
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

/** Of a tile, flips and all, in cell 0,0 of a layer: in world pixels, without the layer's offset. */
export function tilePhysics(level: Level, placed: PlacedLayer, gid: Gid): Physics | undefined {
  const kind = pieceKindOf(level, placed, gid);
  if (kind !== 'solid' && kind !== 'oneway') return undefined;
  return { polygons: outlinesOf(level, gid).flatMap(blockingPolygons), isOneWay: kind === 'oneway' };
}
