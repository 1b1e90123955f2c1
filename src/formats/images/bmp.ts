import { viewOf } from '../../level/bytes';
import type { Size } from '../../level/geometry/plane';
import type { Rgba } from '../../level/pixels/raster';

/** Where a BMP file states each of these. The masks are of red, green, blue and alpha. */
const AT = { pixels: 10, header: 14, depth: 28, coreDepth: 24, compression: 30, masks: 54 };
const HEADER = { core: 12, info: 40, withAlpha: 56, v4: 108 };
const COMPRESSION = { none: 0, rle8: 1, rle4: 2, masks: 3, masksWithAlpha: 6 };
const ESCAPE = { endOfRow: 0, endOfImage: 1, skip: 2 };
const OPAQUE = 0xff000000;

interface Bitmap extends Size {
  readonly view: DataView;
  readonly header: number;
  readonly depth: number;
  readonly compression: number;
  /** Where the pixels begin. */
  readonly start: number;
}

/** A BMP has several ways to state an alpha channel. Without one of them, a fourth byte means nothing. */
function masksOf({ view, header, depth, compression, start }: Bitmap): number[] {
  const stated = (index: number): number =>
    AT.masks + 4 * index + 4 <= start ? view.getUint32(AT.masks + 4 * index, true) : 0;
  if (compression === COMPRESSION.none && depth === 16) return [0x7c00, 0x3e0, 0x1f, 0];
  if (compression === COMPRESSION.none)
    return [0xff0000, 0xff00, 0xff, depth === 32 && header >= HEADER.v4 && stated(3) ? OPAQUE : 0];
  const hasAlpha = compression === COMPRESSION.masksWithAlpha || header >= HEADER.withAlpha;
  return [stated(0), stated(1), stated(2), hasAlpha ? stated(3) : 0];
}

function channelBy(mask: number, otherwise: number): (value: number) => number {
  const shift = 31 - Math.clz32(mask & -mask);
  const scale = 255 / (mask >>> shift);
  return mask ? (value) => Math.round(((value & mask) >>> shift) * scale) : () => otherwise;
}

function paletteOf({ view, header, depth, start }: Bitmap): Uint32Array {
  const size = header === HEADER.core ? 3 : 4;
  return Uint32Array.from({ length: 1 << depth }, (_, index) => {
    const at = AT.header + header + index * size;
    return at + 3 > start ? OPAQUE : OPAQUE | (view.getUint16(at) << 8) | view.getUint8(at + 2);
  });
}

/** Gives the pixel in column `x` of the row that begins at the byte `row`. */
function pixelReader(bitmap: Bitmap): (row: number, x: number) => number {
  const { view, depth } = bitmap;
  if (depth <= 8) {
    const palette = paletteOf(bitmap);
    return (row, x) =>
      palette[
        (view.getUint8(row + ((x * depth) >> 3)) >> (8 - depth - ((x * depth) & 7))) & ((1 << depth) - 1)
      ] ?? 0;
  }
  const [redMask = 0, greenMask = 0, blueMask = 0, alphaMask = 0] = masksOf(bitmap);
  const [red, green] = [channelBy(redMask, 0), channelBy(greenMask, 0)];
  const [blue, alpha] = [channelBy(blueMask, 0), channelBy(alphaMask, 255)];
  return (row, x) => {
    const at = row + (x * depth) / 8;
    const high = depth === 32 ? view.getUint16(at + 2, true) : depth === 24 ? view.getUint8(at + 2) : 0;
    const value = view.getUint16(at, true) | (high << 16);
    return red(value) | (green(value) << 8) | (blue(value) << 16) | (alpha(value) << 24);
  };
}

type Put = (x: number, y: number, pixel: number) => void;

function readRuns(bitmap: Bitmap, put: Put): void {
  const [{ view, depth, height }, pixelAt] = [bitmap, pixelReader(bitmap)];
  for (let at = bitmap.start, x = 0, y = 0; y < height;) {
    const [count, code] = [view.getUint8(at++), view.getUint8(at++)];
    if (count > 0) for (let each = 0; each < count; each++) put(x++, y, pixelAt(at - 1, each % (8 / depth)));
    else if (code === ESCAPE.endOfImage) return;
    else if (code === ESCAPE.endOfRow) [x, y] = [0, y + 1];
    else if (code === ESCAPE.skip) [x, y] = [x + view.getUint8(at++), y + view.getUint8(at++)];
    else {
      for (let each = 0; each < code; each++) put(x++, y, pixelAt(at, each));
      at += 2 * Math.ceil((code * depth) / 16);
    }
  }
}

function readRows(bitmap: Bitmap, put: Put): void {
  const [{ view, width, height, depth, start }, pixelAt] = [bitmap, pixelReader(bitmap)];
  const stride = 4 * Math.ceil((width * depth) / 32);
  if (start + stride * height > view.byteLength) throw new Error('it is cut short');
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) put(x, y, pixelAt(start + y * stride, x));
}

const DEPTHS: Readonly<Record<number, readonly number[]>> = {
  [COMPRESSION.none]: [1, 2, 4, 8, 16, 24, 32],
  [COMPRESSION.rle8]: [8],
  [COMPRESSION.rle4]: [4],
  [COMPRESSION.masks]: [16, 32],
  [COMPRESSION.masksWithAlpha]: [16, 32],
};

export function decodeBmp(file: Uint8Array, { width, height }: Size): Rgba {
  const view = viewOf(file);
  const [header, start] = [view.getUint32(AT.header, true), view.getUint32(AT.pixels, true)];
  const depth = view.getUint16(header === HEADER.core ? AT.coreDepth : AT.depth, true);
  const compression = header < HEADER.info ? COMPRESSION.none : view.getUint32(AT.compression, true);
  if (!DEPTHS[compression]?.includes(depth)) throw new Error('its header is damaged');
  const isTopDown = header !== HEADER.core && view.getInt32(22, true) < 0;
  // The pixels that runs pass over are black.
  const pixels = new Uint32Array(width * height).fill(OPAQUE);
  const read = [COMPRESSION.rle8, COMPRESSION.rle4].includes(compression) ? readRuns : readRows;
  read({ view, width, height, header, depth, compression, start }, (x, y, pixel) => {
    if (x < width) pixels[(isTopDown ? y : height - 1 - y) * width + x] = pixel;
  });
  return { width, height, rgba: new Uint8Array(pixels.buffer) };
}
