import type { Rect } from '../level/geometry/plane';
import type { Rgba } from '../level/pixels/raster';
import { channelsOf } from '../level/properties/colour';
import type { Colour } from '../level/properties/properties';
import type { Context, Picture, Platform } from './platform';
import { recolour } from './recolour';

/** A copy of a part of a decoded image, recoloured. Nothing if it came without its pixels. */
export function storedPixels(
  { pixels }: Picture,
  rect: Rect,
  colourKey?: Colour,
  tint?: Colour,
): Rgba | undefined {
  const part = pixels?.read(rect);
  if (part) recolour(part.rgba, colourKey, tint);
  return part;
}

/** The last resort, for a game file: what a canvas gives back. */
export function pixelsReadBack(platform: Platform, picture: Picture, { x, y, width, height }: Rect): Rgba {
  const context = platform.createContext(width, height, true);
  context.drawImage(picture, -x, -y);
  return { width, height, rgba: new Uint8Array(context.getImageData(0, 0, width, height).data.buffer) };
}

/** Whether the picture has the pixels for it. */
function putRecoloured(context: Context, picture: Picture, colourKey?: Colour, tint?: Colour): boolean {
  const strip = context.createImageData(picture.width, Math.min(picture.height, 64));
  const { width, height } = strip;
  for (let y = 0; y < picture.height; y += height) {
    const part = storedPixels(picture, { x: 0, y, width, height }, colourKey, tint);
    if (!part) return false;
    strip.data.set(part.rgba);
    context.putImageData(strip, 0, y);
  }
  return true;
}

/**
 * A decoded image with a colour key cut out and a tint multiplied in. A game file's has no colour key, and is
 * tinted by blending, which reads nothing back.
 */
export function recoloured(platform: Platform, picture: Picture, colourKey?: Colour, tint?: Colour): Picture {
  const { width, height } = picture;
  const context = platform.createContext(width, height);
  if (putRecoloured(context, picture, colourKey, tint)) return context.canvas;
  const [red, green, blue, alpha] = channelsOf(tint ?? '#ffffff');
  context.fillStyle = `rgb(${red},${green},${blue})`;
  context.fillRect(0, 0, width, height);
  context.globalCompositeOperation = 'multiply';
  context.drawImage(picture, 0, 0);
  context.globalCompositeOperation = 'destination-in';
  context.globalAlpha = alpha / 255;
  context.drawImage(picture, 0, 0);
  return context.canvas;
}
