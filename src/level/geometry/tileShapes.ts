// Where a tile's collision shapes lie.
import { geometryOf } from '.';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, type Gid } from '../cells/gid';
import { objectLayers } from '../layerTree';
import { DEFAULT_LEVEL, type Level } from '../level';
import { memoize } from '../memoize';
import { type Tile, type Tileset, tileSource } from '../tileset';
import { objectOutline } from './objectShape';
import { boundsOf, ORIGIN, type Point } from './plane';

/** In the tile's own pixels. Points have nothing to collide with. */
export const shapesOf = memoize(({ collision }: Tile) =>
  objectLayers({ ...DEFAULT_LEVEL, layers: collision ? [collision] : [] })
    .flatMap((home) =>
      home.layer.objects.map((object) => ({
        outline: objectOutline(DEFAULT_LEVEL, { object, home }),
        isPolygon: object.shape.kind === 'polygon',
        isClosed: object.shape.kind !== 'polyline',
      })),
    )
    .filter(({ outline }) => boundsOf(outline).width + boundsOf(outline).height > 0),
);

export const outlinesOf = (tile: Tile): Point[][] => shapesOf(tile).map(({ outline }) => outline);

/** Takes a tile's own pixels to where they are drawn in cell 0,0. */
export function placement(level: Level, tileset: Tileset, id: number, gid: Gid): (pixel: Point) => Point {
  const grid = { width: level.tileWidth, height: level.tileHeight };
  const source = tileSource(tileset, id)?.rect ?? { width: tileset.tileWidth, height: tileset.tileHeight };
  const { width, height } = tileset.renderSize === 'tile' ? source : grid;
  let [scaleX, scaleY] = [width / source.width || 1, height / source.height || 1];
  if (tileset.fillMode === 'preserve-aspect-fit') scaleX = scaleY = Math.min(scaleX, scaleY);
  const turned = (gid & FLIP_DIAGONAL) !== 0;
  const anchor = geometryOf(level).anchorOf(ORIGIN);
  const centre = {
    x: anchor.x + (turned ? height : width) / 2 + tileset.tileOffset.x * scaleX,
    y: anchor.y - (turned ? width : height) / 2 + tileset.tileOffset.y * scaleY,
  };
  return (pixel) => {
    const [x, y] = [(pixel.x - source.width / 2) * scaleX, (pixel.y - source.height / 2) * scaleY];
    return {
      x: centre.x + (turned ? y : x) * (gid & FLIP_X ? -1 : 1),
      y: centre.y + (turned ? x : y) * (gid & FLIP_Y ? -1 : 1),
    };
  };
}
