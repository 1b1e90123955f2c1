// Rows of a PNG that are compressed apart from all others, so that they can be replaced alone.
import { Deflate, Z_FULL_FLUSH } from 'pako';
import { readCells } from '../../../level/cells/grid';
import type { Rect } from '../../../level/geometry/plane';
import type { Raster } from '../../../level/pixels/raster';
import { pngChunk } from './chunks';
import type { Palette } from './palette';

/** Pixels in a band. Fewer would compress worse, and more would hold up the end of a stroke. */
const BAND_PIXELS = 2 ** 14;
const ADLER_BASE = 65521;
/** So many bytes cannot take a sum past 31 bits. */
const ADLER_RUN = 3800;
const FILTER = { none: 0, left: 1, paeth: 4 };

export interface Band {
  /** A whole IDAT chunk. */
  readonly chunk: Uint8Array;
  /** The length and the Adler-32 sum of what it unpacks to. */
  readonly length: number;
  readonly sum: number;
}

/** How pixels become bytes. Without a palette they are RGBA. */
export interface Encoding {
  readonly palette?: Palette;
  /** Each byte is stored as its difference from its neighbours, which suits photographs and harms pixel art. */
  readonly isFiltered: boolean;
}

/** The bands of an image from the top. Their height is a power of two, so that few tiles lie across their borders. */
export function bandAreas({ width, height }: Raster): Rect[] {
  const rows = 2 ** Math.max(2, Math.round(Math.log2(BAND_PIXELS / width)));
  return Array.from({ length: Math.ceil(height / rows) }, (_, index) => ({
    x: 0,
    y: index * rows,
    width,
    height: Math.min(rows, height - index * rows),
  }));
}

function indexedLines(pixels: Uint32Array, area: Rect, { colours, depth, original }: Palette): Uint8Array {
  const stride = 1 + Math.ceil((area.width * depth) / 8);
  const lines = new Uint8Array(stride * area.height);
  const firsts = new Map(colours.map((pixel) => [pixel, colours.indexOf(pixel)]));
  for (let row = 0; row < area.height; row++) {
    for (let x = 0; x < area.width; x++) {
      const pixel = pixels[row * area.width + x] ?? 0;
      const old = (x < original.width && original.values[(area.y + row) * original.width + x]) || 0;
      const index = colours[old] === pixel ? old : (firsts.get(pixel) ?? 0);
      const at = row * stride + 1 + ((x * depth) >> 3);
      lines[at] = (lines[at] ?? 0) | (index << (8 - depth - ((x * depth) & 7)));
    }
  }
  return lines;
}

function paeth(left: number, up: number, corner: number): number {
  const fromLeft = Math.abs(up - corner);
  const fromUp = Math.abs(left - corner);
  const fromCorner = Math.abs(left + up - 2 * corner);
  return fromLeft <= fromUp && fromLeft <= fromCorner ? left : fromUp <= fromCorner ? up : corner;
}

/** The first row never looks at the one above, which is another band's. */
function rgbaLines(pixels: Uint32Array, { width, height }: Rect, isFiltered: boolean): Uint8Array {
  const [rgba, length] = [new Uint8Array(pixels.buffer), 4 * width];
  const lines = new Uint8Array((length + 1) * height);
  for (let y = 0, above = new Uint8Array(length); y < height; y++) {
    const row = rgba.subarray(y * length, (y + 1) * length) as typeof above;
    const start = y * (length + 1) + 1;
    lines.set(row, start);
    if (!isFiltered) continue;
    lines[start - 1] = y > 0 ? FILTER.paeth : FILTER.left;
    for (let at = 0; at < length; at++) {
      const up = above[at] ?? 0;
      lines[start + at] = (row[at] ?? 0) - (at < 4 ? up : paeth(row[at - 4] ?? 0, up, above[at - 4] ?? 0));
    }
    above = row;
  }
  return lines;
}

function adler32(bytes: Uint8Array): number {
  let [low, high] = [1, 0];
  for (let at = 0; at < bytes.length; low %= ADLER_BASE, high %= ADLER_BASE)
    for (const end = Math.min(bytes.length, at + ADLER_RUN); at < end; at++)
      high = (high + (low = (low + (bytes[at] ?? 0)) | 0)) | 0;
  return high * 2 ** 16 + low;
}

/** The Adler-32 sum of all the bands in turn. */
export function sumOf(bands: readonly Band[]): number {
  let [low, high] = [1, 0];
  for (const { length, sum } of bands) {
    high = (high + (sum >>> 16) + length * (low + ADLER_BASE - 1)) % ADLER_BASE;
    low = (low + (sum & 0xffff) + ADLER_BASE - 1) % ADLER_BASE;
  }
  return high * 2 ** 16 + low;
}

export function bandOf(raster: Raster, area: Rect, { palette, isFiltered }: Encoding): Band {
  const pixels = readCells(raster.pixels, area);
  const lines = palette ? indexedLines(pixels, area, palette) : rgbaLines(pixels, area, isFiltered);
  const stream = new Deflate({ raw: true });
  stream.push(lines, Z_FULL_FLUSH);
  return { chunk: pngChunk('IDAT', ...stream.chunks), length: lines.length, sum: adler32(lines) };
}
