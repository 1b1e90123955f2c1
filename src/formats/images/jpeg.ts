import createMozjpeg from '@jsquash/jpeg/codec/dec/mozjpeg_dec.js';
import loadWasm from '@jsquash/jpeg/codec/dec/mozjpeg_dec.wasm?load';
import { joined } from '../../level/bytes';
import type { Rgba } from '../../level/pixels/raster';
import { codec } from './codec';

const FRAME_MARKERS = [0xc0, 0xc1, 0xc2];
const [SCAN, END] = [0xda, 0xd9];

function channelsOf(file: Uint8Array): number | undefined {
  let at = 2;
  while (file[at] === 0xff && !FRAME_MARKERS.includes(file[at + 1] ?? 0))
    at += file[at + 1] === 0xff ? 1 : 2 + 256 * (file[at + 2] ?? 0) + (file[at + 3] ?? 0);
  return file[at] === 0xff ? file[at + 9] : undefined;
}

/** Whether the mark of its end follows its last scan. */
const hasEnd = (file: Uint8Array): boolean =>
  file.findLast((byte, at) => file[at - 1] === 0xff && (byte === SCAN || byte === END)) === END;

const ended = (file: Uint8Array): Uint8Array => joined([file, Uint8Array.of(0xff, END)]);

/** libjpeg fills in what it cannot read, as in browsers. That will do for a blemish, but not for a file that is cut short. */
const byMozjpeg = codec(createMozjpeg, loadWasm, (mozjpeg, file, complaint) => {
  const image = mozjpeg.decode(ended(file) as BufferSource, false);
  return /premature/i.test(complaint()) && !hasEnd(file) ? null : image;
});

/** libjpeg does not turn the four inks of print into RGB. */
async function decodeInks(file: Uint8Array): Promise<Rgba> {
  const { decode } = await import('jpeg-js');
  const { width, height, data } = decode(ended(file), { useTArray: true, tolerantDecoding: false });
  return { width, height, rgba: data };
}

export const decodeJpeg = (file: Uint8Array): Promise<Rgba> =>
  channelsOf(file) === 4 ? decodeInks(file) : byMozjpeg(file);
