import { Inflate } from 'pako';
import type { Pixel } from '../../../level/pixels/raster';
import type { Fail } from '../../formatError';
import { packPixel } from './blend';
import type { Packed } from './sprite';

function bytesOf({ data, isCompressed, width, height, stride }: Packed, fail: Fail): Uint8Array {
  const bytes = new Uint8Array(width * height * stride);
  if (!isCompressed || bytes.length === 0) {
    bytes.set(data.subarray(0, bytes.length));
    return bytes;
  }
  const damaged = (): never => fail('its pixels are damaged');
  let filled = 0;
  const stream = new Inflate({ chunkSize: Math.min(bytes.length + 1, 2 ** 16) });
  stream.onData = (piece: Uint8Array) => {
    if (filled + piece.length > bytes.length) damaged();
    bytes.set(piece, filled);
    filled += piece.length;
  };
  return stream.push(data, true) && filled === bytes.length ? bytes : damaged();
}

/** One number for each pixel or tile, as it is stored. */
export function valuesOf(packed: Packed, fail: Fail): Uint32Array {
  const bytes = bytesOf(packed, fail);
  if (packed.stride === 4) return new Uint32Array(bytes.buffer);
  return new Uint32Array(packed.stride === 2 ? new Uint16Array(bytes.buffer) : bytes);
}

const fromGrey = (value: number): Pixel => packPixel(value & 255, value & 255, value & 255, value >> 8);

export function pixelsOf(packed: Packed, palette: readonly Pixel[], fail: Fail): Uint32Array {
  const values = valuesOf(packed, fail);
  if (packed.stride === 4) return values;
  return values.map(packed.stride === 2 ? fromGrey : (index) => palette[index] ?? 0);
}
