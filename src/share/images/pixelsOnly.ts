import { imageFormat, imageSize } from '../../formats/image';
import { pngChunk } from '../../formats/images/writing/chunks';
import { joined, sameBytes } from '../../level/bytes';
import type { Colour } from '../../level/properties/properties';
import type { Art } from '../../render/art';
import { PNG_SIGNATURE_BYTES, pngChunks } from '../../level/pixels/png/chunks';
import { treatedPng } from './treatedPng';

const PNG_PIXEL_CHUNKS = ['IHDR', 'PLTE', 'tRNS', 'IDAT', 'IEND'];

/**
 * A PNG's pixels, packed as they are. Nothing for another kind of image, nor for one with a wrong checksum or no end,
 * which we read and browsers do not.
 */
export function barePng(file: Uint8Array): Uint8Array | undefined {
  if (imageFormat(file) !== 'png') return undefined;
  const kept = [...pngChunks(file)].filter(({ name }) => PNG_PIXEL_CHUNKS.includes(name));
  const isSound =
    kept.at(-1)?.name === 'IEND' &&
    kept.every(({ name, data, whole }) => sameBytes(whole, pngChunk(name, data)));
  return isSound
    ? joined([file.subarray(0, PNG_SIGNATURE_BYTES), ...kept.map(({ whole }) => whole)])
    : undefined;
}

/**
 * An image file of any kind as a PNG of nothing but its pixels, which every browser and engine shows alike. Whatever
 * else the file holds, such as a colour profile or where a photograph was taken, stays at home. Nothing if it cannot
 * be decoded.
 */
export async function pixelsOnly(
  art: Art,
  bytes: Uint8Array,
  colourKey?: Colour,
): Promise<Uint8Array | undefined> {
  const size = imageSize(bytes);
  const image = size && { ...size, bytes, colourKey };
  if (!image || (await art.load([image])).length > 0) return undefined;
  return (colourKey ? undefined : barePng(bytes)) ?? treatedPng(art, image);
}
