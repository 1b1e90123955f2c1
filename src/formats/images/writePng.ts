import type { Raster } from '../../level/pixels/raster';
import { type BandedPng, fileOf, knownBands, withRaster } from './writing/bandedPng';
import { compressing } from './writing/preparing';

function compressed(raster: Raster, original?: Uint8Array): BandedPng {
  const work = compressing(raster, original);
  let next;
  while (!(next = work.next()).done);
  return next.value;
}

/**
 * A PNG of exactly these pixels, which can be drawn on at once. As a new version of `original`, it keeps that file's
 * palette and notes and compresses only the rows that differ. If none do, it is `original` itself.
 */
export function writePng(raster: Raster, original?: Uint8Array): Uint8Array {
  const old = knownBands(original);
  const png = old ? withRaster(old, raster) : compressed(raster, original);
  return original && png === old ? original : fileOf(png);
}
