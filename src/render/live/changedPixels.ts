import { changedArea, changedChunks, CHUNK_SIZE } from '../../level/cells/grid';
import type { Rect } from '../../level/geometry/plane';
import type { Raster } from '../../level/pixels/raster';

/** Where two versions of an image differ, a rectangle for each chunk. Nothing when that is much of it. */
export function changedPixels(before: Raster, after: Raster): Rect[] | undefined {
  const changes = [...changedChunks(before.pixels, after.pixels)];
  const isMuch = changes.length > Math.max(64, (after.width * after.height) / CHUNK_SIZE ** 2 / 4);
  return isMuch ? undefined : changes.flatMap((change) => changedArea(change) ?? []);
}
