// Takes an image file apart for drawing on. The generators yield the share that is done.
import { CHUNK_SIZE } from '../../../level/cells/grid';
import { GridDraft } from '../../../level/cells/gridDraft';
import type { Raster, Rgba } from '../../../level/pixels/raster';
import { type Band, bandAreas, bandOf } from './band';
import type { BandedPng } from './bandedPng';
import { COLOUR_TYPE, colourTypeOf, depthOf, extrasOf, isPng, NO_EXTRAS } from './chunks';
import { coloursOf, FULL_DEPTH, MOST_COLOURS, type Palette, paletteOf, showingIndices } from './palette';

/** So many bands are compressed both ways, to choose one for all. */
const TRIALS = 6;
const OPAQUE_BLACK = 0xff000000;

const isIndexed = (file: Uint8Array): boolean => isPng(file) && colourTypeOf(file) === COLOUR_TYPE.indexed;

/** The file whose pixels `preparing` needs. */
export const fileToDecode = (file: Uint8Array): Uint8Array =>
  isIndexed(file) ? showingIndices(file, depthOf(file)) : file;

/** Turns the indices in `pixels` into their colours. */
function* readingPalette(png: Uint8Array, pixels: Uint32Array, width: number): Generator<number, Palette> {
  const [colours, values, isUsed] = [coloursOf(png), new Uint8Array(pixels.length), new Uint8Array(256)];
  for (let at = 0; at < pixels.length; yield 0) {
    for (const end = at + width; at < end; at++) {
      const index = (values[at] = (pixels[at] ?? 0) & 255);
      // Decoders show an index past the palette's end as black.
      while (colours.length <= index) colours.push(OPAQUE_BLACK);
      isUsed[index] = 1;
      pixels[at] = colours[index] ?? 0;
    }
  }
  return paletteOf(colours.slice(0, 2 ** depthOf(png)), depthOf(png), { width, values }, isUsed);
}

function* filterHelps(raster: Raster): Generator<number, boolean> {
  const areas = bandAreas(raster);
  const step = Math.ceil(areas.length / TRIALS);
  let saved = 0;
  for (const area of areas.filter((_, index) => index % step === step >> 1)) {
    for (const isFiltered of [false, true]) {
      saved += bandOf(raster, area, { isFiltered }).chunk.length * (isFiltered ? -1 : 1);
      yield 0;
    }
  }
  return saved > 0;
}

/** `original` is the file that it is a version of. */
export function* compressing(
  raster: Raster,
  original?: Uint8Array,
  palette?: Palette,
): Generator<number, BandedPng> {
  const encoding = { palette, isFiltered: !palette && (yield* filterHelps(raster)) };
  const bands: Band[] = [];
  for (const area of bandAreas(raster)) {
    bands.push(bandOf(raster, area, encoding));
    yield area.y / raster.height;
  }
  return { ...encoding, raster, bands, extras: original && isPng(original) ? extrasOf(original) : NO_EXTRAS };
}

/** With the encodings that its palette may soon need. One that is not half full is far from needing RGBA. */
function* withRoom(raster: Raster, file: Uint8Array, palette?: Palette): Generator<number, BandedPng> {
  const png = yield* compressing(raster, file, palette);
  if (!palette) return png;
  if (palette.depth < FULL_DEPTH)
    return { ...png, roomier: yield* withRoom(raster, file, { ...palette, depth: FULL_DEPTH }) };
  const isCrowded = palette.colours.length - palette.spare.length > MOST_COLOURS / 2;
  return isCrowded ? { ...png, roomier: yield* compressing(raster, file) } : png;
}

/** `decoded` is of `fileToDecode(file)`, and is used up. */
export function* preparing(file: Uint8Array, decoded: Rgba): Generator<number, BandedPng> {
  const { width, height, rgba } = decoded;
  const pixels = new Uint32Array(rgba.buffer, rgba.byteOffset, width * height);
  const palette = isIndexed(file) ? yield* readingPalette(file, pixels, width) : undefined;
  const draft = new GridDraft();
  for (let y = 0; y < height; y += CHUNK_SIZE) {
    draft.write({ x: 0, y, width, height: Math.min(CHUNK_SIZE, height - y) }, pixels.subarray(y * width));
    yield 0;
  }
  return yield* withRoom({ width, height, pixels: draft.finish() }, file, palette);
}
