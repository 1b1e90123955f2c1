import { moved, type Rect, type Size } from '../../level/geometry/plane';
import type { Rgba } from '../../level/pixels/raster';
import { croppedRgba, stretchedRgba, wholeOf } from '../../level/pixels/rgba';
import type { Colour } from '../../level/properties/properties';
import { recolour } from '../../render/recolour';
import { encodePng } from './encodePng';

/** What is done to an image on its way out. */
export interface Treatment {
  readonly part?: Rect;
  readonly colourKey?: Colour;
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

/** A PNG in which every pixel that is not recoloured has the value that it has in `source`. */
export function treatedPng(source: Rgba, treatment: Treatment = {}): Promise<Uint8Array> {
  const { part = wholeOf(source), size, keepsAspect, colourKey, tint } = treatment;
  const scaling = size && {
    pixels: treatment.part ? croppedRgba(source, part) : source,
    box: keepsAspect ? fitted(part, size) : wholeOf(size),
  };
  return encodePng(size ?? part, (block) => {
    const { rgba } = scaling
      ? stretchedRgba(scaling.pixels, block, moved(scaling.box, { x: -block.x, y: -block.y }))
      : croppedRgba(source, moved(block, part));
    recolour(rgba, colourKey, tint);
    return rgba;
  });
}
