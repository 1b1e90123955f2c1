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

/** The first free place for each of `originals`, which may be clear themselves. The sheet gets more rows if it has too few. */
function withFreePlaces(
  given: Reworked,
  image: LevelImage,
  originals: readonly number[],
  { taken }: Room,
): Copies {
  if (taken.some(({ height }) => height === Infinity))
    throw new Refusal(
      `An image layer shows the whole sheet of “${given.tileset.name}”, and would show a copy too.`,
    );
  const described = new Set([...describedIds(given.tileset), ...originals]);
  const [count, isClear, ids] = [originals.length, clearIn(image), [] as number[]];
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

/** Clears a place of the sheet, so that it is free again, unless something uses it or it is clear already. */
export function withPlaceFreed(work: Reworked, id: number, { taken }: Room): Reworked {
  const source = work.tileset.image && tileSource(work.tileset, id);
  if (!source || describedIds(work.tileset).has(id)) return work;
  const { image, rect } = source;
  const raster = rasterFor(work.paint, image);
  const pixels = readCells(raster.pixels, rect);
  if (pixels.every(clearIn(image)) || taken.some((other) => overlaps(other, rect))) return work;
  const draft = new GridDraft(raster.pixels);
  draft.write(rect, new Uint32Array(pixels.length));
  return { ...work, paint: withRaster(work.paint, image, { ...raster, pixels: draft.finish() }) };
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
  const placed = withFreePlaces(work, tileset.image, originals, room);
  const [sheet, raster] = [asPainted(placed), rasterFor(placed.paint, tileset.image)];
  const draft = new GridDraft(raster.pixels);
  placed.ids.forEach((id, at) => {
    const [rect, pixels] = [tileSource(sheet, id)?.rect, pictures[at]?.pixels];
    if (rect && pixels) draft.write(rect, pixels);
  });
  return { ...placed, paint: withRaster(placed.paint, tileset.image, { ...raster, pixels: draft.finish() }) };
}
