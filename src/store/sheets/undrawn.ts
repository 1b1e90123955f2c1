import { isAllClear } from '../../level/pixels/rgba';
import type { LevelImage } from '../../level/image';
import { currentRaster } from '../../level/pixels/paint';
import { getState } from '../store';
import { art } from '../view/art';

const decoded = new WeakMap<Uint8Array, boolean>();

async function findOut(file: Uint8Array): Promise<void> {
  const { decodeImage } = await import('../../formats/images/decode');
  if (!isAllClear((await decodeImage(file)).rgba)) return;
  decoded.set(file, true);
  art.version++;
  art.revise();
}

/** Whether a sheet is wholly clear. One that has to be decoded first counts as drawn until then. */
export function isUndrawn(image: LevelImage): boolean {
  const raster = currentRaster(getState().desk.editor.paint, image);
  if (raster) return raster.pixels.regions.size === 0;
  const { bytes, width, height } = image;
  // Nothing compresses better than a clear image.
  if (!bytes || bytes.length > 512 + (width * height) / 32) return false;
  if (!decoded.has(bytes)) {
    decoded.set(bytes, false);
    // One that cannot be decoded is reported where it is loaded.
    findOut(bytes).catch(() => undefined);
  }
  return decoded.get(bytes) ?? false;
}
