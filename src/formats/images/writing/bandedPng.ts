import { CHUNK_SIZE, changedArea, changedChunks, readCells } from '../../../level/cells/grid';
import { GridDraft } from '../../../level/cells/gridDraft';
import type { Rect } from '../../../level/geometry/plane';
import { rememberRaster } from '../../../level/pixels/paint';
import type { Pixel, Raster } from '../../../level/pixels/raster';
import { joined } from '../../../level/bytes';
import { type Band, bandAreas, bandOf, type Encoding, sumOf } from './band';
import { COLOUR_TYPE, type Extras, pngChunk, SIGNATURE, word } from './chunks';
import { type Palette, paletteChunks, withColours } from './palette';

/** A PNG in pieces. Its versions share all the bands and pixels that a stroke left alone. */
export interface BandedPng extends Encoding {
  readonly raster: Raster;
  readonly extras: Extras;
  readonly bands: readonly Band[];
  /** An earlier version with room for more colours, so that a stroke which outgrows the palette need not redo every band. */
  readonly roomier?: BandedPng;
}

const ZLIB_HEADER = [0x78, 0x9c];
const LAST_BLOCK = [3, 0];
/** What a version takes besides its bands and chunks of pixels: a region of its grid, and the lists of both. */
const OVERHEAD_BYTES = 2 ** 12;

const prepared = new WeakMap<Uint8Array, BandedPng>();
const written = new WeakSet<Uint8Array>();

/** Tells that `png` has the pixels of `file`, which can then be drawn on. */
export function rememberBands(file: Uint8Array, png: BandedPng): void {
  prepared.set(file, png);
  rememberRaster(file, png.raster);
}

export const knownBands = (file: Uint8Array | undefined): BandedPng | undefined => file && prepared.get(file);

/** The pieces of a file that `fileOf` made, and so can make again. */
export const piecesOf = (file: Uint8Array | undefined): BandedPng | undefined =>
  file && written.has(file) ? prepared.get(file) : undefined;

export function fileOf(png: BandedPng): Uint8Array {
  const { raster, palette, extras, bands } = png;
  const kind = palette ? [palette.depth, COLOUR_TYPE.indexed] : [8, COLOUR_TYPE.rgba];
  const file = joined([
    SIGNATURE,
    pngChunk('IHDR', word(raster.width), word(raster.height), Uint8Array.of(...kind, 0, 0, 0)),
    ...extras.beforePalette,
    ...(palette ? paletteChunks(palette.colours) : []),
    ...(extras.background?.isIndexed === !!palette ? [extras.background.whole] : []),
    pngChunk('IDAT', Uint8Array.from(ZLIB_HEADER)),
    ...bands.map(({ chunk }) => chunk),
    pngChunk('IDAT', Uint8Array.from(LAST_BLOCK), word(sumOf(bands))),
    ...extras.afterPixels,
    pngChunk('IEND'),
  ]);
  rememberBands(file, png);
  written.add(file);
  return file;
}

/** The bands of `raster` that differ from those of `old`. */
function changedAreas(old: Raster, raster: Raster): Rect[] {
  const isChanged = new Uint8Array(raster.height).fill(1, old.width === raster.width ? old.height : 0);
  if (raster.height < old.height) isChanged[raster.height - 1] = 1;
  for (const change of changedChunks(old.pixels, raster.pixels)) {
    const { y = 0, height = 0 } = changedArea(change) ?? {};
    isChanged.fill(1, y, y + height);
  }
  return bandAreas(raster).filter(({ y, height }) => isChanged.subarray(y, y + height).includes(1));
}

/** Takes the pixels of `areas` into a palette. What is erased gets the clear entry that it has, whatever its colour. */
function fitted(palette: Palette, raster: Raster, areas: readonly Rect[]): [Palette | undefined, Raster] {
  const clear = palette.colours.includes(0) ? 0 : (palette.colours.find((pixel) => pixel < 2 ** 24) ?? 0);
  const [wanted, draft] = [new Set<Pixel>(), new GridDraft(raster.pixels)];
  for (const area of areas) {
    const pixels = readCells(raster.pixels, area);
    for (let at = 0, last = -1; at < pixels.length; at++) {
      const pixel = (pixels[at] ||= clear);
      if (pixel !== last) wanted.add((last = pixel));
    }
    if (clear) draft.write(area, pixels);
  }
  const pixels = draft.finish();
  return [withColours(palette, wanted), pixels === raster.pixels ? raster : { ...raster, pixels }];
}

/** The version with other pixels, or `old` itself if they are the same. */
export function withRaster(old: BandedPng, given: Raster): BandedPng {
  const [palette, raster] = old.palette
    ? fitted(old.palette, given, changedAreas(old.raster, given))
    : [undefined, given];
  const areas = changedAreas(old.raster, raster);
  if (areas.length === 0) return old;
  let base: BandedPng | undefined = old;
  while (base && base.palette?.depth !== palette?.depth) base = base.roomier;
  const changed = new Set(
    (base && base !== old ? changedAreas(base.raster, raster) : areas).map(({ y }) => y),
  );
  const fresh = { ...(base ?? old), roomier: base?.roomier, palette, raster };
  const bands = bandAreas(raster).map(
    (area, index) => (!changed.has(area.y) && base?.bands[index]) || bandOf(raster, area, fresh),
  );
  return { ...fresh, bands };
}

/** About how much memory `png` takes that `other` does not share. */
export function bytesApart(png: BandedPng, other: BandedPng | undefined): number {
  const own = png.bands.filter((band, index) => band !== other?.bands[index]);
  const { width, height, pixels } = png.raster;
  const count = other
    ? [...changedChunks(pixels, other.raster.pixels)].length * CHUNK_SIZE ** 2
    : width * height;
  return own.reduce((sum, { chunk }) => sum + chunk.length, OVERHEAD_BYTES + 4 * count);
}
