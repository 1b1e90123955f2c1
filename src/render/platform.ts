import type { Rect } from '../level/geometry/plane';
import type { Rgba } from '../level/pixels/raster';

export type Context = CanvasRenderingContext2D;

export type Picture = CanvasImageSource & {
  readonly width: number;
  readonly height: number;
  /** Copies what a decoded image was made of. Only a game file's script, which has no decoder, lacks it. */
  readonly pixels?: { read(rect: Rect): Rgba };
};

/** All that drawing needs from its surroundings, so that the page and the command line share one renderer. */
export interface Platform {
  /** A new transparent canvas. `readable` says that its pixels will be read back. */
  createContext(width: number, height: number, readable?: boolean): Context;
  /** Rejects a file that is not a whole image. */
  decode(bytes: Uint8Array): Promise<Picture>;
  /** No pixel can be known: its pictures come without theirs, and its canvases give back noise. */
  readonly isBlind?: boolean;
}
