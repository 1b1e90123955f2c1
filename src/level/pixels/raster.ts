import { type Grid, readCells } from '../cells/grid';
import { GridDraft } from '../cells/gridDraft';
import { ORIGIN, type Rect, type Size } from '../geometry/plane';

/** Red in the lowest byte, then green, blue and alpha. It is not premultiplied, and a clear one may have a colour. */
export type Pixel = number;

/** A decoded image: four bytes a pixel, row by row, not premultiplied. */
export interface Rgba extends Size {
  readonly rgba: Uint8Array;
}

/** An image as it is edited. Its pixels are the cells of a grid, so versions share all that a stroke left alone. */
export interface Raster extends Size {
  readonly pixels: Grid;
}

export function rasterOf({ width, height, rgba }: Rgba): Raster {
  const draft = new GridDraft();
  draft.write({ ...ORIGIN, width, height }, new Uint32Array(rgba.buffer, rgba.byteOffset, width * height));
  return { width, height, pixels: draft.finish() };
}

export const rgbaOf = (raster: Raster, area: Rect = { ...ORIGIN, ...raster }): Rgba => ({
  width: area.width,
  height: area.height,
  rgba: new Uint8Array(readCells(raster.pixels, area).buffer),
});
