import type { Rgba } from '../../level/pixels/raster';
import { pngPixels } from '../../level/pngPixels';
import { imageFormat } from '../image';

/** The pixels of an image file, exactly as they are stored. Rejects a file that is not a whole image. */
export async function decodeImage(file: Uint8Array): Promise<Rgba> {
  if (imageFormat(file) === 'aseprite') return (await import('./aseprite/firstFrame')).firstFrame(file);
  const pixels = pngPixels(file);
  return pixels ? Promise.resolve(pixels) : Promise.reject(new Error('The image cannot be decoded.'));
}
