import { viewOf } from '../../bytes';

export const PNG_SIGNATURE_BYTES = 8;

/** `whole` has the chunk's length, name and checksum round its `data`. The last chunk of a cut file is short. */
export interface PngChunk {
  readonly name: string;
  readonly data: Uint8Array;
  readonly whole: Uint8Array;
}

/** What follows the end of the image is none of its chunks. */
export function* pngChunks(file: Uint8Array): Generator<PngChunk> {
  const view = viewOf(file);
  for (let at = PNG_SIGNATURE_BYTES; at + 8 <= file.length;) {
    const length = view.getUint32(at);
    const whole = file.subarray(at, (at += length + 12));
    const name = String.fromCharCode(...whole.subarray(4, 8));
    yield { name, data: whole.subarray(8, 8 + length), whole };
    if (name === 'IEND') return;
  }
}
