import { createRequire } from 'node:module';
import { inflateSync } from 'node:zlib';
import { decodeImage } from '../formats/images/decode';
import type { Rect } from '../level/geometry/plane';
import { inflateInScript, type Inflater } from '../level/pixels/png/decodePng';
import type { Rgba } from '../level/pixels/raster';
import { croppedRgba } from '../level/pixels/rgba';
import type { Context, Picture, Platform } from '../render/platform';
import { BAD_INPUT, tell } from './messages';

/** A command ends before a script that inflates has warmed up, so that only judges a stream which is not flawless. */
const inflate: Inflater = (packed, size) => {
  try {
    const lines = inflateSync(packed, { chunkSize: size + 64, maxOutputLength: size });
    return lines.length === size ? lines : inflateInScript(packed, size);
  } catch {
    return inflateInScript(packed, size);
  }
};

/** Only drawing loads it. It has the browser's interface under types of its own. */
function native(): typeof import('@napi-rs/canvas') {
  try {
    return createRequire(import.meta.url)('@napi-rs/canvas') as typeof import('@napi-rs/canvas');
  } catch {
    // Thrown from here, it would be taken for a damaged image, and an export would go on without its art.
    tell('error: drawing needs the package @napi-rs/canvas, which cannot be loaded; install Tilewalk again');
    return process.exit(BAD_INPUT);
  }
}

export function nodePlatform(): Platform {
  return {
    createContext: (width, height) =>
      native().createCanvas(width, height).getContext('2d') as unknown as Context,
    async decode(bytes) {
      const pixels = await decodeImage(bytes, inflate);
      const { width, height, rgba } = pixels;
      const { createCanvas, ImageData } = native();
      const context = createCanvas(width, height).getContext('2d');
      context.putImageData(new ImageData(new Uint8ClampedArray(rgba.buffer), width, height), 0, 0);
      const read = (rect: Rect): Rgba => croppedRgba(pixels, rect);
      return Object.assign(context.canvas, { pixels: { read } }) as unknown as Picture;
    },
  };
}
