import { encode } from 'fast-png';
import { rasterOf, rgbaOf } from '../../src/edit/screenshot/raster';
import { pictureBlocks } from '../../src/render/picture';
import { shownArt } from '../../src/render/shownArt';
import { artFor } from './canvas';
import { example } from './examples';

export function rasterIn(context) {
  const { width, height } = context.canvas;
  return rasterOf({ width, height }, context.getImageData(0, 0, width, height).data);
}

/** A raster whose pixels are `pixelAt(x, y)`, as 0xaabbggrr. */
export function rasterBy(width, height, pixelAt) {
  const pixels = Uint32Array.from({ length: width * height }, (_, at) =>
    pixelAt(at % width, Math.floor(at / width)),
  );
  return rasterOf({ width, height }, new Uint8Array(pixels.buffer));
}

export const pngOf = (raster) => encode({ width: raster.width, height: raster.height, data: rgbaOf(raster) });

/** A window on an example, with its corner at `x` and `y` in the map, enlarged by `scale`. */
export async function shotOfExample(name, { x, y, width, height }, scale = 1) {
  const level = example(name);
  const draw = pictureBlocks(await artFor(...shownArt(level).images), level, 1);
  const { pixels } = rasterIn(draw({ x, y, width, height }));
  return rasterBy(
    width * scale,
    height * scale,
    (column, row) => pixels[Math.floor(row / scale) * width + Math.floor(column / scale)],
  );
}
