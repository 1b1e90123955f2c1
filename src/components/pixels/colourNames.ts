import type { Pixel } from '../../level/pixels/raster';
import { channelsOf, colourOf } from '../../level/properties/colour';
import type { Colour } from '../../level/properties/properties';

export const colourOfPixel = (pixel: Pixel): Colour =>
  colourOf([pixel & 255, (pixel >>> 8) & 255, (pixel >>> 16) & 255, pixel >>> 24]);

export const pixelOfColour = (colour: Colour): Pixel =>
  channelsOf(colour).reduceRight((pixel, channel) => pixel * 256 + channel, 0);

/** In words and figures, as the colour's fields have it. */
export function pixelName(pixel: Pixel): string {
  const alpha = pixel >>> 24;
  return alpha === 0 ? 'clear' : `#${colourOfPixel(pixel).slice(-6)}${alpha < 255 ? `, alpha ${alpha}` : ''}`;
}
