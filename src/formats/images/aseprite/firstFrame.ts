import type { Rgba } from '../../../level/pixels/raster';
import { refuseImage } from '../../image';
import { drawFrames } from './drawFrames';
import { readSprite } from './readSprite';

/** What an Aseprite file is as an image. It throws with the cause if the file cannot be read. */
export function firstFrame(file: Uint8Array): Rgba {
  const sprite = readSprite(file, refuseImage);
  return drawFrames(sprite, sprite.frames.slice(0, 1), refuseImage)[0] ?? refuseImage('it has no pixels');
}
