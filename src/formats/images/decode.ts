import type { Rgba } from '../../level/pixels/raster';
import { pngPixels } from '../../level/pngPixels';

/** The pixels of an image file, exactly as they are stored. Rejects a file that is not a whole image. */
export function decodeImage(file: Uint8Array): Promise<Rgba> {
  const pixels = pngPixels(file);
  return pixels ? Promise.resolve(pixels) : Promise.reject(new Error('The image cannot be decoded.'));
}
