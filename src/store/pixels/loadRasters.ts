import { decodeImage } from '../../formats/images/decode';
import type { LevelImage } from '../../level/image';
import { knownRaster, rememberRaster } from '../../level/pixels/paint';
import { rasterOf } from '../../level/pixels/raster';

/** Resolves once the images can be drawn on. Rejects if one cannot be decoded. */
export async function loadRasters(images: readonly LevelImage[]): Promise<void> {
  for (const { bytes } of images)
    if (bytes && !knownRaster(bytes)) rememberRaster(bytes, rasterOf(await decodeImage(bytes)));
}
