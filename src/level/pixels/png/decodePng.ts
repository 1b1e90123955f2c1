// Written here because fast-png unpacks neither grey nor interlaced pixels below 8 bits and inflates without
// bound, and a WebAssembly decoder would hold up the first frame.
import { Z_NO_FLUSH, zlibInflate, zlibInflateInit, ZStream } from 'pako';
import type { LevelImage } from '../../image';
import type { Rgba } from '../raster';
import { joined } from '../../bytes';
import { PNG_SIGNATURE_BYTES, pngChunks } from './chunks';
import { rowReader, unfilter } from './rows';

/** The first `size` bytes of a zlib stream. Throws if it has fewer. */
export type Inflater = (packed: Uint8Array, size: number) => Uint8Array;

/** As browsers do, it passes over whatever follows the last pixel: more of them, a wrong checksum, or no end at all. */
export const inflateInScript: Inflater = (packed, size) => {
  const stream = Object.assign(new ZStream(), {
    input: packed,
    avail_in: packed.length,
    output: new Uint8Array(size),
    avail_out: size,
  });
  zlibInflateInit(stream);
  zlibInflate(stream, Z_NO_FLUSH);
  if (stream.avail_out > 0) throw new Error(stream.msg || 'it is cut short');
  return stream.output;
};

/** By colour type: the samples of a pixel, and the depths that they may have. */
const COLOUR_TYPES: Readonly<Record<number, readonly [number, readonly number[]]>> = {
  0: [1, [1, 2, 4, 8, 16]],
  2: [3, [8, 16]],
  3: [1, [1, 2, 4, 8]],
  4: [2, [8, 16]],
  6: [4, [8, 16]],
};

/** Where a pass starts, and how far apart its pixels are. */
type Pass = readonly [left: number, top: number, across: number, down: number];

const ONE_PASS: readonly Pass[] = [[0, 0, 1, 1]];
const INTERLACED: readonly Pass[] = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

/** Profiles, gamma and orientation are ignored. Of an animation this gives the still image. */
export function decodePng(file: Uint8Array, inflate = inflateInScript): Rgba {
  const chunks = [...pngChunks(file)];
  const named = (wanted: string): Uint8Array[] =>
    chunks.flatMap(({ name, data }) => (name === wanted ? [data] : []));
  const header = new DataView(file.buffer, file.byteOffset + PNG_SIGNATURE_BYTES + 8, 13);
  const [width, height] = [header.getUint32(0), header.getUint32(4)];
  const [depth, colourType] = [header.getUint8(8), header.getUint8(9)];
  const [channels = 0, depths] = COLOUR_TYPES[colourType] ?? [];
  const [[palette], [transparency]] = [colourType === 3 ? named('PLTE') : [], named('tRNS')];
  if (chunks[0]?.name !== 'IHDR' || !depths?.includes(depth) || (colourType === 3 && !palette))
    throw new Error('its header is damaged');

  const passes = (header.getUint8(12) ? INTERLACED : ONE_PASS).map(([left, top, across, down]) => {
    const columns = Math.ceil((width - left) / across);
    const rows = columns > 0 ? Math.ceil((height - top) / down) : 0;
    return {
      left,
      top,
      across,
      down,
      columns,
      rows,
      stride: 1 + Math.ceil((columns * channels * depth) / 8),
    };
  });
  const size = passes.reduce((sum, { rows, stride }) => sum + rows * stride, 0);
  const lines = inflate(joined(named('IDAT')), size);

  const rgba = new Uint8Array(4 * width * height);
  const read = rowReader({ channels, depth, palette, transparency }, lines, rgba);
  let at = 0;
  for (const { left, top, across, down, columns, rows, stride } of passes) {
    unfilter(lines.subarray(at, at + rows * stride), stride, Math.ceil((channels * depth) / 8));
    for (let row = 0; row < rows; row++, at += stride)
      read(at + 1, columns, (top + row * down) * width + left, across);
  }
  return { width, height, rgba };
}

/** For an edit that cannot wait: four bytes a pixel, or nothing unless the image is a whole PNG. */
export function pixelsIfPng(image: LevelImage | undefined): Uint8Array | undefined {
  try {
    return image?.bytes && decodePng(image.bytes).rgba;
  } catch {
    return undefined;
  }
}
