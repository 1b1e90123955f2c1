import { crc32, deflateSync } from 'node:zlib';
import { createCanvas } from '@napi-rs/canvas';

/** An image file of squares in a row, one for each CSS colour. */
export function swatches(colours, { width = 16, height = width, format = 'png' } = {}) {
  const context = createCanvas(colours.length * width, height).getContext('2d');
  colours.forEach((colour, index) => {
    context.fillStyle = colour;
    context.fillRect(index * width, 0, width, height);
  });
  return context.canvas.toBuffer(`image/${format}`, format === 'png' ? undefined : 100);
}

const words = (...values) =>
  Buffer.from(values.map((value) => value.toString(16).padStart(8, '0')).join(''), 'hex');

function withChunk(png, name, data) {
  const body = Buffer.concat([Buffer.from(name), data]);
  return Buffer.concat([png.subarray(0, 33), words(data.length), body, words(crc32(body)), png.subarray(33)]);
}

function without(png, name) {
  const at = png.indexOf(name) - 4;
  return at < 0 ? png : Buffer.concat([png.subarray(0, at), png.subarray(at + 12 + png.readUInt32BE(at))]);
}

export const withLinearGamma = (png) => withChunk(without(png, 'sRGB'), 'gAMA', words(100_000));

export const withBrokenProfile = (png) =>
  withChunk(png, 'iCCP', Buffer.concat([Buffer.from('odd\0\0'), deflateSync(Buffer.alloc(200, 7))]));

/** Exif data that asks for half a turn. */
export function upsideDown(jpeg) {
  const exif = Buffer.from('ffe100224578696600004d4d002a00000008000101120003000000010003000000000000', 'hex');
  return Buffer.concat([jpeg.subarray(0, 2), exif, jpeg.subarray(2)]);
}

/** One row of pixels, under a header of any size. `extra` is what follows its first 40 bytes: masks or colours. */
export function bmpRow({ width, header = 40, depth = 32, compression = 0, extra = [], size = 0 }, pixels) {
  const start = 54 + Math.max(header - 40, 4 * extra.length);
  const file = Buffer.concat([Buffer.alloc(start), Buffer.from(pixels)]);
  file.write('BM');
  const stated = {
    2: file.length,
    10: start,
    14: header,
    18: width,
    22: 1,
    26: (depth << 16) + 1,
    30: compression,
  };
  for (const [at, value] of Object.entries({ ...stated, 34: size, 46: depth > 8 ? 0 : extra.length }))
    file.writeUInt32LE(value, Number(at));
  extra.forEach((value, index) => file.writeUInt32LE(value, 54 + 4 * index));
  return file;
}

/** One pixel, of 24 bits. */
export const bmpOf = ([red, green, blue]) => bmpRow({ width: 1, depth: 24 }, [blue, green, red, 0]);

/** A PNG of any header and chunks. Each of `lines` starts with its filter. */
export function pngFrom({ width, height, depth = 8, colourType = 6, interlace = 0 }, lines, chunks = {}) {
  const header = Buffer.from([...Array(8).fill(0), depth, colourType, 0, 0, interlace]);
  [width, height].forEach((side, index) => header.writeUInt32BE(side, 4 * index));
  const all = { IHDR: header, ...chunks, IDAT: chunks.IDAT ?? deflateSync(Buffer.from(lines)), IEND: [] };
  const parts = Object.entries(all).map(([name, data]) => {
    const chunk = Buffer.concat([Buffer.alloc(4), Buffer.from(name), Buffer.from(data), Buffer.alloc(4)]);
    chunk.writeUInt32BE(data.length);
    chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
    return chunk;
  });
  return Buffer.concat([Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'), ...parts]);
}
