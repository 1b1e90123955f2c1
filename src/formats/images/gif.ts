// Written here because omggif lets damaged pixels pass, and can loop for ever on them.
import type { Size } from '../../level/geometry/plane';
import type { Rgba } from '../../level/pixels/raster';
import { checkImageSize } from '../image';
import { joined } from '../../level/bytes';

const BLOCK = { extension: 0x21, control: 0xf9, frame: 0x2c };
const FLAG = { palette: 0x80, interlaced: 0x40, transparent: 1 };
const MOST_CODES = 4096;

function damaged(cause = 'its pixels are damaged'): never {
  throw new Error(cause);
}

/** Undoes LZW. Each code stands for a stretch of what has been unpacked already. */
function unpack(packed: Uint8Array, depth: number, count: number): Uint8Array {
  const indices = new Uint8Array(count);
  const [starts, lengths] = [new Uint32Array(MOST_CODES), new Uint16Array(MOST_CODES)];
  const clear = 1 << depth;
  // `open` is the code whose stretch still lacks its last index, which the next code gives.
  for (let filled = 0, bit = 0, open = clear + 1; filled < count;) {
    const [size, at] = [Math.min(12, 32 - Math.clz32(open)), Math.floor(bit / 8)];
    const bits = (packed[at] ?? 0) | ((packed[at + 1] ?? 0) << 8) | ((packed[at + 2] ?? 0) << 16);
    const code = (bits >> (bit % 8)) & ((1 << size) - 1);
    if ((bit += size) > 8 * packed.length || code > open || code === clear + 1) damaged();
    if (code === clear) {
      open = clear + 1;
      continue;
    }
    const [start, length] = [starts[code] ?? 0, code < clear ? 1 : (lengths[code] ?? 0)];
    if (code < clear) indices[filled] = code;
    else for (let each = 0; each < length; each++) indices[filled + each] = indices[start + each] ?? 0;
    if (++open < MOST_CODES) [starts[open], lengths[open]] = [filled, length + 1];
    filled += length;
  }
  return indices;
}

/** The rows of a frame, in the order in which they are stored. */
function rowOrder(height: number, isInterlaced: boolean): number[] {
  const rows = Array.from({ length: height }, (_, y) => y);
  const pass = (y: number): number => [8, 4, 2, 1].findIndex((step) => y % step === 0);
  return isInterlaced ? rows.sort((a, b) => pass(a) - pass(b)) : rows;
}

class Reader {
  #at = 0;

  constructor(readonly file: Uint8Array) {}

  bytes(count: number): Uint8Array {
    if ((this.#at += count) > this.file.length) damaged('it is cut short');
    return this.file.subarray(this.#at - count, this.#at);
  }

  byte = (): number => this.bytes(1)[0] ?? 0;
  word = (): number => this.byte() | (this.byte() << 8);
  palette = (flags: number): Uint8Array | undefined =>
    flags & FLAG.palette ? this.bytes(6 << (flags & 7)) : undefined;

  /** Data that is stored in pieces, each after its length. The file may end among them. */
  pieces(): Uint8Array {
    const pieces: Uint8Array[] = [];
    for (let length; (length = this.file[this.#at++]);)
      pieces.push(this.file.subarray(this.#at, (this.#at += length)));
    return joined(pieces);
  }
}

/** Of an animation this gives the first frame. */
export function decodeGif(file: Uint8Array, { width, height }: Size): Rgba {
  const from = new Reader(file);
  const shared = from.palette(from.bytes(13)[10] ?? 0);
  let transparent: number | undefined;
  for (let block; (block = from.byte()) !== BLOCK.frame;) {
    if (block !== BLOCK.extension) damaged();
    const [label, [flags = 0, , , index]] = [from.byte(), from.pieces()];
    if (label === BLOCK.control) transparent = flags & FLAG.transparent ? index : undefined;
  }
  const [left, top, columns, rows, flags] = [from.word(), from.word(), from.word(), from.word(), from.byte()];
  checkImageSize({ width: columns, height: rows }, damaged);
  const [palette, depth] = [from.palette(flags) ?? shared, from.byte()];
  if (!palette || depth < 1 || depth > 8) damaged();
  const indices = unpack(from.pieces(), depth, columns * rows);

  // An index past the palette is black.
  const colours = new Uint8Array(4 * 256);
  for (let index = 0; index < 256; index++) {
    colours.set(palette.subarray(3 * index, 3 * index + 3), 4 * index);
    colours[4 * index + 3] = index === transparent ? 0 : 255;
  }
  const [table, pixels] = [new Uint32Array(colours.buffer), new Uint32Array(width * height)];
  rowOrder(rows, (flags & FLAG.interlaced) > 0).forEach((y, stored) => {
    for (let x = 0; x < columns && left + x < width && top + y < height; x++)
      pixels[(top + y) * width + left + x] = table[indices[stored * columns + x] ?? 0] ?? 0;
  });
  return { width, height, rgba: new Uint8Array(pixels.buffer) };
}
