import type { Rect } from '../level/geometry/plane';
import type { Rgba } from '../level/pixels/raster';
import { croppedRgba } from '../level/pixels/rgba';
import { channelsOf } from '../level/properties/colour';
import type { Colour } from '../level/properties/properties';
import type { Picture, Platform } from './platform';
import { recolour } from './recolour';

/** A copy of a part of a decoded image. Only of one that came without its pixels is a canvas asked. */
export function pixelsIn(platform: Platform, picture: Picture, rect: Rect): Rgba {
  const { width, height } = rect;
  if (picture.pixels) return croppedRgba(picture.pixels, rect);
  const context = platform.createContext(width, height, true);
  context.drawImage(picture, -rect.x, -rect.y);
  return { width, height, rgba: new Uint8Array(context.getImageData(0, 0, width, height).data.buffer) };
}

/**
 * A decoded image with a colour key cut out and a tint multiplied in. One that came without its pixels has no
 * colour key, and is tinted by blending, which reads nothing back.
 */
export function recoloured(platform: Platform, picture: Picture, colourKey?: Colour, tint?: Colour): Picture {
  const { width, height, pixels } = picture;
  const context = platform.createContext(width, height);
  if (pixels) {
    const copy = context.createImageData(width, height);
    copy.data.set(pixels.rgba);
    recolour(copy.data, colourKey, tint);
    context.putImageData(copy, 0, 0);
  } else {
    const [red, green, blue, alpha] = channelsOf(tint ?? '#ffffff');
    context.fillStyle = `rgb(${red},${green},${blue})`;
    context.fillRect(0, 0, width, height);
    context.globalCompositeOperation = 'multiply';
    context.drawImage(picture, 0, 0);
    context.globalCompositeOperation = 'destination-in';
    context.globalAlpha = alpha / 255;
    context.drawImage(picture, 0, 0);
  }
  return context.canvas;
}
