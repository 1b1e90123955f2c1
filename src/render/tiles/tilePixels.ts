// Tiles as a `TilePen` draws them, but made of decoded pixels, for whatever needs to know their values.
import type { Gid } from '../../level/cells/gid';
import type { Rect, Size } from '../../level/geometry/plane';
import { Affine } from '../../level/pixels/affine';
import type { Rgba } from '../../level/pixels/raster';
import { blankRgba, drawRgba } from '../../level/pixels/rgba';
import { type Look, shownGid } from './looks';
import { placeholderPixels } from './placeholder';
import type { TilePen } from './tilePen';

const shownLook = ({ looks, clock }: TilePen, gid: Gid): Look | undefined =>
  looks(shownGid(looks, gid, clock));

/** The tile's own pixels in the pen's tint, or its placeholder's. Nothing until its image is decoded. */
export function ownPixels(pen: TilePen, gid: Gid): Rgba | undefined {
  const look = shownLook(pen, gid);
  return look?.image.bytes ? pen.art.pixels(look.image, look.rect, pen.tint) : placeholderPixels(gid);
}

/**
 * Fills `box` with a tile's `ownPixels`, then applies its tileset's offset and its flips.
 * @param view Leads from the units of `box` to the target's pixels, and is used up.
 */
export function drawTilePixels(
  target: Rgba,
  pixels: Rgba,
  pen: TilePen,
  gid: Gid,
  box: Rect,
  view = new Affine(),
): void {
  const look = shownLook(pen, gid);
  if (look?.image.bytes) pen.place(view, gid, box, look);
  else view.translate(box.x + box.width / 2, box.y + box.height / 2).scale(box.width / 2, box.height / 2);
  drawRgba(target, pixels, view.translate(-pixels.width / 2, -pixels.height / 2));
}

/** What a tile that fills `box` shows of `area`, as an image of `size`. */
export function tilePixels(pen: TilePen, gid: Gid, box: Rect, area: Rect, size: Size): Rgba {
  const [target, pixels] = [blankRgba(size), ownPixels(pen, gid)];
  const view = new Affine()
    .scale(size.width / area.width, size.height / area.height)
    .translate(-area.x, -area.y);
  if (pixels) drawTilePixels(target, pixels, pen, gid, box, view);
  return target;
}
