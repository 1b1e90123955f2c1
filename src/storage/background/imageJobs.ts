import { decodeImage } from '../../formats/images/decode';
import type { Rgba } from '../../level/pixels/raster';
import type { Call } from './serve';

type Handover = Pick<Call, 'transfer'>;

export const IMAGE_JOBS = {
  async pixels(file: Uint8Array, call?: Handover): Promise<Rgba> {
    const image = await decodeImage(file);
    call?.transfer([image.rgba.buffer]);
    return image;
  },
  async bitmap(file: Uint8Array, call?: Handover): Promise<{ bitmap: ImageBitmap; pixels: Rgba }> {
    const pixels = await decodeImage(file);
    const { width, height, rgba } = pixels;
    const data = new Uint8ClampedArray(rgba.buffer as ArrayBuffer, rgba.byteOffset, rgba.length);
    const bitmap = await createImageBitmap(new ImageData(data, width, height), {
      premultiplyAlpha: 'premultiply',
    });
    call?.transfer([bitmap as unknown as ArrayBuffer, rgba.buffer]);
    return { bitmap, pixels };
  },
};
