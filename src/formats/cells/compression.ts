import { Decompress } from 'fzstd';
import { deflate, Inflate } from 'pako';
import { type Fail, FormatError } from '../formatError';
import { wrongCount } from './format';

type Sink = (piece: Uint8Array) => void;

/** Tells zlib from gzip by the header. */
function inflate(packed: Uint8Array, size: number, sink: Sink): void {
  const stream = new Inflate({ chunkSize: Math.min(size + 1, 2 ** 16) });
  stream.onData = sink;
  if (!stream.push(packed, true)) throw new Error(stream.msg);
}

/**
 * A zstd header says how much memory to set aside, and the decoder believes it. This gives the frame with
 * a window no larger than `size` bytes can need, and without anything that follows it.
 */
function boundedFrame(packed: Uint8Array, size: number): Uint8Array {
  const frame = Uint8Array.from(packed);
  const number = (at: number, length: number): number =>
    frame.subarray(at, at + length).reduceRight((sum, byte) => sum * 256 + byte, 0);
  if (number(0, 4) !== 0xfd2fb528) throw new Error('no zstd header');
  const flags = number(4, 1);
  const hasWindow = !(flags & 32);
  const sizeAt = (hasWindow ? 6 : 5) + ((1 << (flags & 3)) >> 1);
  const sizeLength = flags >> 6 ? 1 << (flags >> 6) : Number(!hasWindow);
  if (sizeLength > 0 && number(sizeAt, sizeLength) + (sizeLength === 2 ? 256 : 0) !== size) {
    throw new Error(`its header does not declare ${size / 4} cells`);
  }
  if (hasWindow) frame[5] = Math.min(number(5, 1), Math.max(0, Math.ceil(Math.log2(size)) - 10) << 3);

  let end = sizeAt + sizeLength;
  for (let last = false; !last && end < frame.length;) {
    const block = number(end, 3);
    last = (block & 1) === 1;
    end += 3 + (((block >> 1) & 3) === 1 ? 1 : block >> 3);
  }
  return frame.subarray(0, end + (flags & 4));
}

/** Exactly `size` bytes. It stops as soon as there would be more. */
export function unpack(packed: Uint8Array, compression: string, size: number, fail: Fail): Uint8Array {
  const bytes = new Uint8Array(size);
  let filled = 0;
  const sink: Sink = (piece) => {
    if (filled + piece.length > size) fail(wrongCount('more', size / 4));
    bytes.set(piece, filled);
    filled += piece.length;
  };
  try {
    if (compression === 'zstd') new Decompress(sink).push(boundedFrame(packed, size), true);
    else inflate(packed, size, sink);
  } catch (error) {
    if (error instanceof FormatError) throw error;
    fail(`its ${compression} data is damaged (${(error as Error).message})`);
  }
  return filled === size ? bytes : fail(wrongCount(filled / 4, size / 4));
}

/** Where a gzip header names the operating system. */
export const GZIP_SYSTEM = 9;

/** The very bytes that standard zlib makes, as in Tiled, so that cells which did not change give no diff. */
export function pack(bytes: Uint8Array, gzip: boolean, level: number, system?: number): Uint8Array {
  const packed = deflate(bytes, { gzip, level, legacyHash: true });
  if (gzip && system !== undefined) packed[GZIP_SYSTEM] = system;
  return packed;
}
