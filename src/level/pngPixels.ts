import { convertIndexedToRgb, decode, type DecodedPng } from 'fast-png';
import type { Size } from './geometry/plane';
import type { LevelImage } from './image';

const HEADER = { depth: 24, colourType: 25, interlace: 28 };
const INDEXED = 3;

const isPng = (file: Uint8Array): boolean => String.fromCharCode(...file.subarray(0, 4)) === '\x89PNG';

export const isIndexedPng = (file: Uint8Array): boolean => isPng(file) && file[HEADER.colourType] === INDEXED;

function rgbaOfPng(png: DecodedPng, isIndexed: boolean): Uint8Array {
  const samples = isIndexed ? convertIndexedToRgb(png) : png.data;
  const count = png.width * png.height;
  const channels = samples.length / count;
  const [green, blue] = channels < 3 ? [0, 0] : [1, 2];
  // Browsers keep the high byte of a 16-bit sample.
  const shift = png.depth === 16 ? 8 : 0;
  const key = png.transparency;
  const rgba = new Uint8Array(4 * count).fill(255);
  for (let from = 0, to = 0; to < rgba.length; from += channels, to += 4) {
    rgba[to] = (samples[from] ?? 0) >> shift;
    rgba[to + 1] = (samples[from + green] ?? 0) >> shift;
    rgba[to + 2] = (samples[from + blue] ?? 0) >> shift;
    if (channels % 2 === 0) rgba[to + 3] = (samples[from + channels - 1] ?? 0) >> shift;
    else if (key?.every((sample, channel) => sample === samples[from + channel])) rgba[to + 3] = 0;
  }
  return rgba;
}

/** Nothing for another format, or a PNG that only a browser can unpack. It throws on a damaged one. */
export function pngPixels(file: Uint8Array): (Size & { readonly rgba: Uint8Array }) | undefined {
  const isIndexed = isIndexedPng(file);
  // Below 8 bits, fast-png unpacks neither grey nor interlaced pixels.
  const unpacks = (file[HEADER.depth] ?? 0) >= 8 || (isIndexed && !file[HEADER.interlace]);
  if (!isPng(file) || !unpacks) return undefined;
  const png = decode(file);
  return { width: png.width, height: png.height, rgba: rgbaOfPng(png, isIndexed) };
}

/** Four bytes a pixel. Nothing unless it is a whole PNG that can be unpacked here. */
export function pixelsOfImage(image: LevelImage | undefined): Uint8Array | undefined {
  try {
    return image?.bytes && pngPixels(image.bytes)?.rgba;
  } catch {
    return undefined;
  }
}
