// A sheet grows at the bottom, so that no tile's id changes.
import type { Gid } from '../../level/cells/gid';
import type { LevelImage } from '../../level/image';
import { LIMITS } from '../../level/limits';
import { isInTiled } from '../../level/paths';
import { currentRaster, keyOf, type Paint } from '../../level/pixels/paint';
import type { Raster } from '../../level/pixels/raster';
import { sheetLayout, type Tileset } from '../../level/tileset';
import type { Editor } from '../editor';
import { Refusal } from '../refusal';
import { renumbered, withVersions } from '../tilesets/renumber';
import { MOST_TILES } from '../tilesets/slicing';

/** A tileset and new pixels for its images. It has those images as they were: the project replaces them. */
export interface Reworked {
  readonly tileset: Tileset;
  readonly paint?: Paint;
}

export function rasterFor(paint: Paint | undefined, image: LevelImage): Raster {
  const raster = currentRaster(paint, image);
  if (!raster) throw new Refusal('That tileset’s image is missing. Drop it on the page first.');
  return raster;
}

export const withRaster = (paint: Paint | undefined, image: LevelImage, raster: Raster): Paint =>
  new Map(paint).set(keyOf(image), { image, raster });

/** The tileset as it is cut once its sheet has the paint's size. */
export function asPainted({ tileset, paint }: Reworked): Tileset {
  const { image } = tileset;
  const height = image && paint?.get(keyOf(image))?.raster.height;
  return height && height !== image.height ? { ...tileset, image: { ...image, height } } : tileset;
}

export function requireOwn(tileset: Tileset): void {
  const { name, path = '', missing, statedSize } = tileset;
  if (missing) throw new Refusal('That tileset is missing. Drop its file on the page first.');
  if (isInTiled(path)) throw new Refusal(`“${name}” is built in, and cannot be changed.`);
  if (statedSize) throw new Refusal(`First answer the question over the map about the columns of “${name}”.`);
}

/** Adds clear rows, and a margin below them. */
export function withRows(work: Reworked, count: number): Reworked {
  const { tileset, paint } = work;
  const { image, name, tileHeight, margin, spacing } = tileset;
  requireOwn(tileset);
  if (!image) throw new Refusal(`“${name}” is a collection of images, and has no rows.`);
  const { columns, rows } = sheetLayout(asPainted(work));
  const bottom = margin + (rows + count) * (tileHeight + spacing) - spacing;
  // A whole margin must not be mistaken for one more row.
  const height = Math.min(bottom + Math.min(margin, tileHeight + spacing - 1), LIMITS.imageSide);
  if (bottom > height || image.width * height > LIMITS.picturePixels || columns * (rows + count) > MOST_TILES)
    throw new Refusal(`The sheet of “${name}” is as large as a sheet can be. Start another one.`);
  return { tileset, paint: withRaster(paint, image, { ...rasterFor(paint, image), height }) };
}

/** The editor with another version of the tileset at `firstGid`. Later tilesets make room for its new tiles. */
export function withReworked(editor: Editor, firstGid: Gid, work: Reworked): Editor {
  const { level } = editor;
  const at = level.tilesets.findIndex((use) => use.firstGid === firstGid);
  const roomy = withVersions(level, (use) => (use.firstGid === firstGid ? asPainted(work) : use.tileset));
  const tilesets = roomy.map((use, index) => (index === at ? { ...use, tileset: work.tileset } : use));
  const hasMoved = tilesets.some((use, index) => use.firstGid !== level.tilesets[index]?.firstGid);
  const changed = hasMoved ? renumbered(level, tilesets) : { ...level, tilesets };
  return { ...editor, level: changed, paint: work.paint };
}
