import type { Gid } from '../../level/cells/gid';
import type { Rect } from '../../level/geometry/plane';
import type { Affine } from '../../level/pixels/affine';
import type { Rgba } from '../../level/pixels/raster';
import { drawRgba } from '../../level/pixels/rgba';
import { type Look, shownGid } from './looks';
import type { TilePen } from './tilePen';

/**
 * Draws a tile as `pen` does, but on decoded pixels. A tile without a picture is left out.
 * @param view Leads from the units of `box` to the target's pixels, and is used up.
 * @param pixelsOf Gives the tile alone, recoloured.
 */
export function drawTilePixels(
  target: Rgba,
  view: Affine,
  pen: TilePen,
  gid: Gid,
  box: Rect,
  pixelsOf: (look: Look) => Rgba | undefined,
): void {
  const look = pen.looks(shownGid(pen.looks, gid, pen.clock));
  const pixels = look && pixelsOf(look);
  if (!pixels) return;
  pen.place(view, gid, box, look);
  drawRgba(target, pixels, view.translate(-pixels.width / 2, -pixels.height / 2));
}
