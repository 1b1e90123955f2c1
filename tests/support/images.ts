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

/** One pixel, of 24 bits. */
export function bmpOf([red, green, blue]) {
  const file = Buffer.alloc(58);
  file.write('BM');
  for (const [at, value] of Object.entries({ 2: 58, 10: 54, 14: 40, 18: 1, 22: 1, 26: 0x180001, 34: 4 }))
    file.writeUInt32LE(value, Number(at));
  file.set([blue, green, red], 54);
  return file;
}
