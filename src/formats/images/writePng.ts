import { encode } from 'fast-png';
import { rememberRaster } from '../../level/pixels/paint';
import { type Raster, rgbaOf } from '../../level/pixels/raster';

export function writePng(raster: Raster): Uint8Array {
  const { width, height, rgba } = rgbaOf(raster);
  const file = encode({ width, height, data: rgba });
  rememberRaster(file, raster);
  return file;
}
