import createLibwebp from '@jsquash/webp/codec/dec/webp_dec.js';
import loadWasm from '@jsquash/webp/codec/dec/webp_dec.wasm?load';
import type { Size } from '../../level/geometry/plane';
import type { Rgba } from '../../level/pixels/raster';
import { joined } from '../../level/bytes';
import { codec } from './codec';

/** In the extended header, which an animation always has. */
const AT = { length: 4, chunks: 12, flags: 20, size: 24, end: 30 };
const IN_FRAME = { left: 0, top: 3, size: 6, sizeEnd: 12, pixels: 16 };
const HAS_ALPHA = 0x10;

const byLibwebp = codec(createLibwebp, loadWasm, (libwebp, file) => libwebp.decode(file as BufferSource));

const numberIn = (bytes: Uint8Array, at: number, length: number): number =>
  bytes.subarray(at, at + length).reduceRight((sum, byte) => 256 * sum + byte, 0);

function firstFrame(file: Uint8Array): Uint8Array | undefined {
  for (let at = AT.chunks, length; at + 8 <= file.length; at += 8 + length + (length % 2)) {
    length = numberIn(file, at + 4, 4);
    if (String.fromCharCode(...file.subarray(at, at + 4)) === 'ANMF')
      return file.subarray(at + 8, at + 8 + length);
  }
  return undefined;
}

/** Of an animation this gives the first frame, which libwebp reads only as a file of its own. */
export async function decodeWebp(file: Uint8Array, { width, height }: Size): Promise<Rgba> {
  const frame = firstFrame(file);
  if (!frame) return byLibwebp(file);
  const [left, top] = [2 * numberIn(frame, IN_FRAME.left, 3), 2 * numberIn(frame, IN_FRAME.top, 3)];
  const [columns, rows] = [1 + numberIn(frame, IN_FRAME.size, 3), 1 + numberIn(frame, IN_FRAME.size + 3, 3)];
  if (left + columns > width || top + rows > height) throw new Error('its first frame lies outside it');
  const still = joined([file.subarray(0, AT.end), frame.subarray(IN_FRAME.pixels)]);
  new DataView(still.buffer).setUint32(AT.length, still.length - 8, true);
  still[AT.flags] = HAS_ALPHA;
  still.set(frame.subarray(IN_FRAME.size, IN_FRAME.sizeEnd), AT.size);
  const [part, rgba] = [await byLibwebp(still), new Uint8Array(4 * width * height)];
  for (let y = 0; y < rows; y++)
    rgba.set(part.rgba.subarray(4 * y * columns, 4 * (y + 1) * columns), 4 * ((top + y) * width + left));
  return { width, height, rgba };
}
