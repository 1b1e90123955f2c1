// Gives the picture of a tile a second place in its tileset.
import { readCells } from '../../level/cells/grid';
import { GridDraft } from '../../level/cells/gridDraft';
import { ORIGIN, overlaps, type Rect } from '../../level/geometry/plane';
import type { LevelImage } from '../../level/image';
import type { Pixel, Raster } from '../../level/pixels/raster';
import { channelsOf } from '../../level/properties/colour';
import { DEFAULT_TILE, describedIds, idSpan, sheetLayout, tileSource } from '../../level/tileset';
import { Refusal } from '../refusal';
import { asPainted, rasterFor, requireOwn, type Reworked, withRaster, withRows } from './rows';

/** What only the project knows of where a copy can go. */
export interface Room {
  /** The parts of the sheet that anything uses, whether or not they are clear. */
  readonly taken: readonly Rect[];
  /** For a collection: a new image file to go beside `original`. */
  newImage(original: LevelImage, raster: Raster): LevelImage;
}

export interface Copies extends Reworked {
  readonly ids: readonly number[];
}

function clearIn({ colourKey }: LevelImage): (pixel: Pixel) => boolean {
  const key = colourKey && new Uint32Array(Uint8Array.from(channelsOf(colourKey)).buffer)[0];
  return (pixel) => pixel >>> 24 === 0 || pixel === key;
}

/** The first free places. The sheet gets more rows if it has too few. */
function withFreePlaces(given: Reworked, image: LevelImage, count: number, { taken }: Room): Copies {
  const [described, isClear, ids] = [describedIds(given.tileset), clearIn(image), [] as number[]];
  let work = given;
  for (let id = 0; ids.length < count; id++) {
    if (!tileSource(asPainted(work), id))
      work = withRows(work, Math.ceil((count - ids.length) / sheetLayout(work.tileset).columns));
    const rect = tileSource(asPainted(work), id)?.rect;
    const isFree =
      rect &&
      !described.has(id) &&
      readCells(rasterFor(work.paint, image).pixels, rect).every(isClear) &&
      !taken.some((other) => overlaps(other, rect));
    if (isFree) ids.push(id);
  }
  return { ...work, ids };
}

/** New tiles that show what those at `originals` do, and of which nothing else is said yet. */
export function withCopies(work: Reworked, originals: readonly number[], room: Room): Copies {
  const { tileset, paint } = work;
  requireOwn(tileset);
  const pictures = originals.map((id) => {
    const source = tileSource(tileset, id);
    if (!source) throw new Refusal(`“${tileset.name}” has no tile ${id}.`);
    return { ...source, pixels: readCells(rasterFor(paint, source.image).pixels, source.rect) };
  });
  if (!tileset.image) {
    const tiles = new Map(tileset.tiles);
    const span = idSpan(tileset);
    const ids = pictures.map(({ image, rect: { width, height }, pixels }, at) => {
      const [id, draft] = [span + at, new GridDraft()];
      draft.write({ ...ORIGIN, width, height }, pixels);
      const copy = room.newImage(image, { width, height, pixels: draft.finish() });
      tiles.set(id, { ...DEFAULT_TILE, id, image: { ...copy, colourKey: image.colourKey } });
      return id;
    });
    return { tileset: { ...tileset, tiles }, paint, ids };
  }
  const placed = withFreePlaces(work, tileset.image, originals.length, room);
  const [sheet, raster] = [asPainted(placed), rasterFor(placed.paint, tileset.image)];
  const draft = new GridDraft(raster.pixels);
  placed.ids.forEach((id, at) => {
    const [rect, pixels] = [tileSource(sheet, id)?.rect, pictures[at]?.pixels];
    if (rect && pixels) draft.write(rect, pixels);
  });
  return { ...placed, paint: withRaster(placed.paint, tileset.image, { ...raster, pixels: draft.finish() }) };
}
