import type { Size } from '../../level/geometry/plane';
import type { Rgba } from '../../level/pixels/raster';
import { checkImageSize, type ImageFormat, imageFormat, imageSize, refuseImage } from '../image';
import { decodePng, type Inflater } from '../../level/pixels/png/decodePng';

type Decoder = (file: Uint8Array, size: Size) => Rgba | Promise<Rgba>;

/** Each is loaded when its kind is first met. The first frame needs that of PNG. */
const DECODERS: Record<Exclude<ImageFormat, 'png'>, () => Promise<Decoder>> = {
  jpeg: async () => (await import('./jpeg')).decodeJpeg,
  gif: async () => (await import('./gif')).decodeGif,
  bmp: async () => (await import('./bmp')).decodeBmp,
  webp: async () => (await import('./webp')).decodeWebp,
  svg: async () => (await import('./svg')).decodeSvg,
  aseprite: async () => (await import('./aseprite/firstFrame')).firstFrame,
};

/**
 * The pixels of an image file exactly as they are stored, without its colour profile, gamma or orientation, as Tiled
 * and game engines use them. Rejects a file that is not a whole image, and one past the limits before unpacking it.
 * It works without a pause, so the page calls `decodeInBackground` instead.
 */
export async function decodeImage(file: Uint8Array, inflate?: Inflater): Promise<Rgba> {
  const [format, size] = [imageFormat(file), imageSize(file)];
  if (!format || !size) refuseImage('it is not an image');
  checkImageSize(size, refuseImage);
  return format === 'png' ? decodePng(file, inflate) : (await DECODERS[format]())(file, size);
}
