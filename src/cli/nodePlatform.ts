import { inflateSync } from 'node:zlib';
import { decodeImage } from '../formats/images/decode';
import { inflateInScript, type Inflater } from '../level/pixels/png/decodePng';
import type { Context, Picture, Platform } from '../render/platform';

/** A command ends before a script that inflates has warmed up, so that only judges a stream which is not flawless. */
const inflate: Inflater = (packed, size) => {
  try {
    const lines = inflateSync(packed, { chunkSize: size + 64, maxOutputLength: size });
    return lines.length === size ? lines : inflateInScript(packed, size);
  } catch {
    return inflateInScript(packed, size);
  }
};

/** Loads the native canvas, which only drawing needs. It has the browser's interface under types of its own. */
export async function nodePlatform(): Promise<Platform> {
  const { createCanvas, ImageData } = await import('@napi-rs/canvas');
  return {
    createContext: (width, height) => createCanvas(width, height).getContext('2d') as unknown as Context,
    async decode(bytes) {
      const pixels = await decodeImage(bytes, inflate);
      const { width, height, rgba } = pixels;
      const context = createCanvas(width, height).getContext('2d');
      context.putImageData(new ImageData(new Uint8ClampedArray(rgba.buffer), width, height), 0, 0);
      return Object.assign(context.canvas, { pixels }) as unknown as Picture;
    },
  };
}
