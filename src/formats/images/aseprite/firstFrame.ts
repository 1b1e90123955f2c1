import type { Rgba } from '../../../level/pixels/raster';
import type { Fail } from '../../formatError';
import { drawFrames } from './drawFrames';
import { readSprite } from './readSprite';

const fail: Fail = (cause) => {
  throw new Error(cause);
};

/** What an Aseprite file is as an image. It throws with the cause if the file cannot be read. */
export function firstFrame(file: Uint8Array): Rgba {
  const sprite = readSprite(file, fail);
  return drawFrames(sprite, sprite.frames.slice(0, 1), fail)[0] ?? fail('it has no pixels');
}
