import type { LevelImage } from '../image';
import type { ProjectPath } from '../paths';
import type { Raster } from './raster';

/** An image's path, or the bytes of one that is embedded. */
export type ImageKey = ProjectPath | Uint8Array | undefined;

export const keyOf = ({ path, bytes }: LevelImage): ImageKey => path ?? bytes;

export interface Painted {
  /** As it was before. */
  readonly image: LevelImage;
  readonly raster: Raster;
}

/** The pixels that a gesture has given images, and that their files do not have yet. */
export type Paint = ReadonlyMap<ImageKey, Painted>;

const rasters = new WeakMap<Uint8Array, Raster>();

export const rememberRaster = (file: Uint8Array, raster: Raster): void => void rasters.set(file, raster);

/** The pixels of an image file, if it was decoded for editing or written from them. */
export const knownRaster = (file: Uint8Array | undefined): Raster | undefined => file && rasters.get(file);

export const currentRaster = (paint: Paint | undefined, image: LevelImage): Raster | undefined =>
  paint?.get(keyOf(image))?.raster ?? knownRaster(image.bytes);
