import { LIMITS } from '../../../level/limits';
import type { Rgba } from '../../../level/pixels/raster';
import { type Fail, pastLimit } from '../../formatError';
import { drawFrames } from './drawFrames';
import type { Sprite } from './sprite';

/** While the number of columns stays, a frame that is added moves no other. */
const COLUMNS = 8;
const MOST_PIXELS = 2 ** 26;

/** All frames in rows, so that a frame's index is its tile's id. */
export function frameSheet(sprite: Sprite, fail: Fail): Rgba {
  const count = sprite.frames.length;
  const fitting = (side: number): number => Math.floor(LIMITS.imageSide / side);
  const wanted = Math.max(COLUMNS, Math.ceil(count / fitting(sprite.height)));
  const columns = Math.min(count, wanted, fitting(sprite.width));
  const [width, height] = [columns * sprite.width, Math.ceil(count / columns) * sprite.height];
  if (height > LIMITS.imageSide || width * height > MOST_PIXELS)
    fail(pastLimit(`a sheet of ${count} frames of ${sprite.width}x${sprite.height}`, MOST_PIXELS, 'pixels'));
  const [rgba, rowBytes] = [new Uint8Array(4 * width * height), 4 * sprite.width];
  drawFrames(sprite, sprite.frames, fail).forEach((frame, index) => {
    const [left, top] = [(index % columns) * sprite.width, Math.floor(index / columns) * sprite.height];
    for (let y = 0; y < frame.height; y++)
      rgba.set(frame.rgba.subarray(y * rowBytes, (y + 1) * rowBytes), 4 * ((top + y) * width + left));
  });
  return { width, height, rgba };
}
