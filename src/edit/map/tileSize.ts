import { geometryOf } from '../../level/geometry';
import { mapLayers } from '../../level/layerTree';
import type { Level } from '../../level/level';
import type { MapObject } from '../../level/objects';
import { type Point, scaled, type Size } from '../../level/geometry/plane';
import { isStaggered } from '../../level/level';

function scaledObject(object: MapObject, by: Point): MapObject {
  const { shape, gid } = object;
  const box = scaled(object, by);
  // Like painted tiles, pictures and text keep their size.
  if (gid || shape.kind === 'text') return { ...object, x: box.x, y: box.y };
  if (shape.kind !== 'polygon' && shape.kind !== 'polyline') return { ...object, ...box };
  const points = shape.points.map((point) => ({ ...point, x: point.x * by.x, y: point.y * by.y }));
  return { ...object, ...box, shape: { ...shape, points } };
}

/** The size of a cell in the pixels that objects are stored in. */
function objectUnit(level: Level): Size {
  if (isStaggered(level)) return geometryOf(level).step;
  return {
    width: level.orientation === 'isometric' ? level.tileHeight : level.tileWidth,
    height: level.tileHeight,
  };
}

/** Changes the size of the grid's cells. Objects stay on theirs. */
export function setTileSize(level: Level, tileWidth: number, tileHeight: number): Level {
  if (tileWidth === level.tileWidth && tileHeight === level.tileHeight) return level;
  const stretch = { x: tileWidth / level.tileWidth, y: tileHeight / level.tileHeight };
  const hexSideLength = Math.round(level.hexSideLength * stretch[level.staggerAxis]);
  const after = { ...level, tileWidth, tileHeight, hexSideLength };
  const [old, fresh] = [objectUnit(level), objectUnit(after)];
  const by = { x: fresh.width / old.width, y: fresh.height / old.height };
  return mapLayers(after, (layer) =>
    layer.kind === 'objects' && layer.objects.length > 0
      ? { ...layer, objects: layer.objects.map((object) => scaledObject(object, by)) }
      : layer,
  );
}
