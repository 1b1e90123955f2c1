import createMozjpeg from '@jsquash/jpeg/codec/dec/mozjpeg_dec.js';
import loadWasm from '@jsquash/jpeg/codec/dec/mozjpeg_dec.wasm?load';
import type { Rgba } from '../../level/pixels/raster';
import { codec } from './codec';

const FRAME_MARKERS = [0xc0, 0xc1, 0xc2];

function channelsOf(file: Uint8Array): number | undefined {
  let at = 2;
  while (file[at] === 0xff && !FRAME_MARKERS.includes(file[at + 1] ?? 0))
    at += file[at + 1] === 0xff ? 1 : 2 + 256 * (file[at + 2] ?? 0) + (file[at + 3] ?? 0);
  return file[at] === 0xff ? file[at + 9] : undefined;
}

const byMozjpeg = codec(createMozjpeg, loadWasm, (mozjpeg, file) => mozjpeg.decode(file, false));

/** libjpeg does not turn the four inks of print into RGB. */
async function decodeInks(file: Uint8Array): Promise<Rgba> {
  const { decode } = await import('jpeg-js');
  const { width, height, data } = decode(file, { useTArray: true, tolerantDecoding: false });
  return { width, height, rgba: data };
}

export const decodeJpeg = (file: Uint8Array): Promise<Rgba> =>
  channelsOf(file) === 4 ? decodeInks(file) : byMozjpeg(file);
