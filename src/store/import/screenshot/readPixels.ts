import { type Raster, rasterOf } from '../../../edit/screenshot/raster';
import { isIndexedPng, pngPixels } from '../../../level/pngPixels';
import { PNG_SIGNATURE_BYTES, pngChunks } from '../../../render/pngChunks';
import { withStoredColours } from '../../../render/storedColours';

/** Decodes an image file through a canvas, which rounds the colours of translucent pixels. */
export type CanvasReader = (file: Uint8Array) => Promise<ImageData>;

/** A canvas has the alphas right, and the colours too when it is given the palette without them. */
async function readTwice(png: Uint8Array, byCanvas: CanvasReader): Promise<Raster> {
  const kept = [...pngChunks(png)].flatMap(({ name, whole }) => (name === 'tRNS' ? [] : [...whole]));
  const opaque = await byCanvas(Uint8Array.from([...png.subarray(0, PNG_SIGNATURE_BYTES), ...kept]));
  const { data } = await byCanvas(png);
  for (let at = 3; at < data.length; at += 4) opaque.data[at] = data[at] ?? 0;
  return rasterOf(opaque, opaque.data);
}

/** The pixels as the file stores them. Those of a PNG are exact, translucent ones too. */
export async function readPixels(file: Uint8Array, byCanvas: CanvasReader): Promise<Raster> {
  const stored = withStoredColours(file);
  const png = pngPixels(stored);
  if (png) return rasterOf(png, png.rgba);
  if (isIndexedPng(stored)) return readTwice(stored, byCanvas);
  const image = await byCanvas(stored);
  return rasterOf(image, image.data);
}
