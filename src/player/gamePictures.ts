// A game file holds only PNGs that every browser shows as they are stored, so the browser makes its pictures.
import { unzlibSync } from 'fflate';
import { decodePng } from '../level/pixels/png/decodePng';
import type { Rgba } from '../level/pixels/raster';
import type { Picture } from '../render/platform';

/** Only an overview needs the pixels, so they are decoded when they are first asked for. */
function withPixels(bitmap: ImageBitmap, file: Uint8Array): Picture {
  let pixels: Rgba | undefined;
  return Object.defineProperty(bitmap, 'pixels', {
    get: () => (pixels ??= decodePng(file, (packed) => unzlibSync(packed))),
  });
}

export const gamePicture = async (file: Uint8Array): Promise<Picture> =>
  withPixels(await createImageBitmap(new Blob([file.slice()]), { colorSpaceConversion: 'none' }), file);
