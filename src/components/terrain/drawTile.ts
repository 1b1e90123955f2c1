import type { Gid } from '../../level/cells/gid';
import { DEFAULT_LEVEL, type Level, type TilesetUse } from '../../level/level';
import { memoize } from '../../level/memoize';
import { ORIGIN } from '../../level/geometry/plane';
import { FrameClock } from '../../render/clock';
import type { Context } from '../../render/platform';
import { TilePen } from '../../render/tiles/tilePen';
import { art } from '../../store/view/art';

const levelFor = memoize(({ firstGid, tileset }: TilesetUse): Level => ({
  ...DEFAULT_LEVEL,
  tilesets: [{ firstGid, tileset: { ...tileset, tileOffset: ORIGIN, fillMode: 'stretch' } }],
}));

/** Draws the tiles of one tileset, each stretched to its box. */
export const penFor = (use: TilesetUse): TilePen => new TilePen(levelFor(use), art, new FrameClock(0));

/** Draws a tile over the whole of a canvas. */
export function drawTile(context: Context, use: TilesetUse, gid: Gid): void {
  const { width, height } = context.canvas;
  context.imageSmoothingEnabled = width < use.tileset.tileWidth;
  penFor(use).draw(context, gid, { ...ORIGIN, width, height });
}
