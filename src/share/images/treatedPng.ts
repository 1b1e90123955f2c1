import { moved, type Rect, type Size, wholeOf } from '../../level/geometry/plane';
import type { LevelImage } from '../../level/image';
import type { Rgba } from '../../level/pixels/raster';
import { stretchedRgba } from '../../level/pixels/rgba';
import type { Colour } from '../../level/properties/properties';
import type { Art } from '../../render/art';
import { encodePng } from './encodePng';

/** What is done to an image on its way out. */
export interface Treatment {
  readonly part?: Rect;
  readonly tint?: Colour;
  /** Scales it to this size, or with `keepsAspect` to fit in the middle of it. */
  readonly size?: Size;
  readonly keepsAspect?: boolean;
}

function fitted({ width, height }: Size, room: Size): Rect {
  const fit = Math.min(room.width / width, room.height / height);
  const [across, down] = [width * fit, height * fit];
  return { x: (room.width - across) / 2, y: (room.height - down) / 2, width: across, height: down };
}

/**
 * A PNG of an image that `art` has loaded, with its colour key cut out. Every pixel that is not recoloured has
 * exactly the value that its file gives it.
 */
export async function treatedPng(
  art: Art,
  image: LevelImage,
  treatment: Treatment = {},
): Promise<Uint8Array> {
  const { part = wholeOf(image), size, keepsAspect, tint } = treatment;
  function pixelsIn(rect: Rect): Rgba {
    const pixels = art.pixels(image, rect, tint);
    if (!pixels) throw new Error(`${image.path ?? 'An embedded image'} cannot be decoded.`);
    return pixels;
  }
  if (!size) return encodePng(part, (block) => pixelsIn(moved(block, part)).rgba);
  const [source, box] = [pixelsIn(part), keepsAspect ? fitted(part, size) : wholeOf(size)];
  return encodePng(
    size,
    (block) => stretchedRgba(source, block, moved(box, { x: -block.x, y: -block.y })).rgba,
  );
}
