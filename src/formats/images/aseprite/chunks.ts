// The chunks of a frame that bear on the picture, as Aseprite's file specification lays them out.
import type { Size } from '../../../level/geometry/plane';
import { LIMITS } from '../../../level/limits';
import type { Pixel } from '../../../level/pixels/raster';
import { pastLimit } from '../../formatError';
import { packPixel } from './blend';
import type { Cursor } from './cursor';
import type { Cel, Packed, SpriteTileset, Tag } from './sprite';

/** A pixel is one byte, so later entries of a palette are never shown. */
const MOST_COLOURS = 256;
/** Deflate packs no tighter than this. */
const MOST_BYTES_FROM_ONE = 1032;

export function readPalette(chunk: Cursor, before: readonly Pixel[]): Pixel[] {
  const [size, first, last] = [chunk.dword(), chunk.dword(), chunk.dword()];
  const palette = before.slice(0, size);
  chunk.skip(8);
  for (let index = first; index <= last && index < MOST_COLOURS; index++) {
    const hasName = chunk.word() & 1;
    palette[index] = chunk.dword();
    if (hasName) chunk.string();
  }
  return palette;
}

export function readOldPalette(chunk: Cursor, before: readonly Pixel[], bits: 6 | 8): Pixel[] {
  const palette = [...before];
  const widened = (value: number): number => (bits === 6 ? ((value << 2) | (value >> 4)) & 255 : value);
  const channel = (): number => widened(chunk.byte());
  for (let packets = chunk.word(), index = 0; packets > 0 && index < MOST_COLOURS; packets--) {
    index += chunk.byte();
    for (let left = chunk.byte() || MOST_COLOURS; left > 0; left--)
      palette[index++] = packPixel(channel(), channel(), channel(), 255);
  }
  return palette;
}

/** Tags that lie past the last frame are left out. */
export function readTags(chunk: Cursor, frameCount: number): Tag[] {
  const length = chunk.word();
  chunk.skip(8);
  return Array.from({ length }, (): Tag => {
    const [from, to, direction] = [chunk.word(), Math.min(chunk.word(), frameCount - 1), chunk.byte()];
    const name = chunk.skip(12).string();
    return { name, from, to, isReversed: [1, 3].includes(direction), isPingPong: [2, 3].includes(direction) };
  }).filter(({ from, to }) => from <= to);
}

function readSize(chunk: Cursor, what: string): Size {
  const [width, height] = [chunk.word(), chunk.word()];
  if (Math.max(width, height) > LIMITS.imageSide)
    chunk.fail(pastLimit(`${what} of ${width}x${height}`, LIMITS.imageSide, 'pixels a side'));
  return { width, height };
}

/** The rest of the chunk, if it can hold that many pixels. */
function readPacked(chunk: Cursor, size: Size, stride: number, isCompressed: boolean): Packed {
  const data = chunk.bytes();
  if (size.width * size.height * stride > data.length * (isCompressed ? MOST_BYTES_FROM_ONE : 1))
    chunk.fail(`it claims ${size.width}x${size.height} pixels in ${data.length} bytes`);
  return { ...size, data, stride, isCompressed };
}

const CEL_TYPES = { raw: 0, linked: 1, compressed: 2, tilemap: 3 };

/** Starts after the layer's index. Nothing for a link to a frame in which the layer is empty. */
export function readCel(
  chunk: Cursor,
  stride: number,
  celInFrame: (frame: number) => Cel | undefined,
): Cel | undefined {
  const [x, y, opacity, type] = [chunk.short(), chunk.short(), chunk.byte(), chunk.word()];
  const placing = { x, y, opacity, zIndex: chunk.short() };
  chunk.skip(5);
  if (type > CEL_TYPES.tilemap) chunk.fail(`it has a cel of the unknown type ${type}`);
  if (type === CEL_TYPES.linked) {
    const original = celInFrame(chunk.word());
    return original && { ...original, ...placing };
  }
  const size = readSize(chunk, 'a cel');
  if (type !== CEL_TYPES.tilemap)
    return { ...placing, content: readPacked(chunk, size, stride, type === CEL_TYPES.compressed) };
  const bits = chunk.word();
  if (![8, 16, 32].includes(bits)) chunk.fail(`it has a tilemap of ${bits} bits a tile`);
  const masks = { id: chunk.dword(), flipX: chunk.dword(), flipY: chunk.dword(), diagonal: chunk.dword() };
  return { ...placing, masks, content: readPacked(chunk.skip(10), size, bits / 8, true) };
}

const TILESET_FLAGS = { hasLink: 1, hasTiles: 2, isZeroEmpty: 4 };

/** Starts after the tileset's id. */
export function readTileset(chunk: Cursor, stride: number): SpriteTileset {
  const [flags, count, tileSize] = [chunk.dword(), chunk.dword(), readSize(chunk, 'a tile')];
  if (tileSize.width * tileSize.height === 0) chunk.fail('it has tiles without a size');
  chunk.skip(16).string();
  if (flags & TILESET_FLAGS.hasLink) chunk.skip(8);
  const column = { width: tileSize.width, height: tileSize.height * count };
  return {
    tileSize,
    count,
    isZeroEmpty: (flags & TILESET_FLAGS.isZeroEmpty) !== 0,
    content: flags & TILESET_FLAGS.hasTiles ? readPacked(chunk.skip(4), column, stride, true) : undefined,
  };
}
