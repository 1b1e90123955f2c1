import type { Pixel } from '../../../level/pixels/raster';
import { joined } from '../../../level/bytes';
import { pngChunks } from '../../../level/pixels/png/chunks';
import { pngChunk, SIGNATURE } from './chunks';

export const FULL_DEPTH = 8;
export const MOST_COLOURS = 2 ** FULL_DEPTH;

/** The index of each pixel of an image, row by row. */
export interface Indices {
  readonly width: number;
  readonly values: Uint8Array;
}

/** The colours of an indexed PNG, in its order. */
export interface Palette {
  readonly colours: readonly Pixel[];
  /** The bits of an index. */
  readonly depth: number;
  /** Entries that no pixel has. When the palette is full, the last of them takes a new colour. */
  readonly spare: readonly number[];
  /** As the file had them. They tell equal entries apart, as a game that swaps palettes does. */
  readonly original: Indices;
}

export function coloursOf(png: Uint8Array): Pixel[] {
  const chunks = [...pngChunks(png)];
  const [rgb = [], alphas = []] = ['PLTE', 'tRNS'].map(
    (name) => chunks.find((each) => each.name === name)?.data,
  );
  return Array.from({ length: Math.min(MOST_COLOURS, Math.floor(rgb.length / 3)) }, (_, index) => {
    const [red = 0, green = 0, blue = 0] = rgb.slice(3 * index, 3 * index + 3);
    return (red | (green << 8) | (blue << 16) | ((alphas[index] ?? 255) << 24)) >>> 0;
  });
}

export function paletteChunks(colours: readonly Pixel[]): Uint8Array[] {
  const rgb = Uint8Array.from(colours.flatMap((pixel) => [pixel, pixel >> 8, pixel >> 16]));
  const alphas = Uint8Array.from(colours, (pixel) => pixel >>> 24);
  const count = alphas.findLastIndex((alpha) => alpha < 255) + 1;
  return [pngChunk('PLTE', rgb), ...(count > 0 ? [pngChunk('tRNS', alphas.subarray(0, count))] : [])];
}

/** An indexed PNG in which the red of each pixel is its index, so that any decoder gives those. */
export function showingIndices(png: Uint8Array, depth: number): Uint8Array {
  const ramp = paletteChunks(Array.from({ length: 2 ** depth }, (_, index) => 0xff000000 + index));
  const chunks = [...pngChunks(png)].flatMap(({ name, whole }) =>
    name === 'PLTE' ? ramp : /^[A-Z]/.test(name) ? whole : [],
  );
  return joined([SIGNATURE, ...chunks]);
}

/** `isUsed` says by index whether any pixel has it. Entries that repeat a colour are the first to go. */
export function paletteOf(colours: Pixel[], depth: number, original: Indices, isUsed: Uint8Array): Palette {
  const repeats = (index: number): number => Number(colours.indexOf(colours[index] ?? 0) < index);
  const spare = [...colours.keys()].filter((index) => !isUsed[index]).sort((a, b) => repeats(a) - repeats(b));
  return { colours, depth, spare, original };
}

/** A palette that has all of `wanted`, and every entry that is in use where it was. Nothing if there is no room. */
export function withColours(palette: Palette, wanted: ReadonlySet<Pixel>): Palette | undefined {
  const colours = [...palette.colours];
  const taken = new Set([...wanted].map((pixel) => colours.indexOf(pixel)));
  const spare = palette.spare.filter((index) => !taken.has(index));
  if (!taken.has(-1) && spare.length === palette.spare.length) return palette;
  for (const pixel of wanted) {
    if (palette.colours.includes(pixel)) continue;
    const index = colours.length < MOST_COLOURS ? colours.length : spare.pop();
    if (index === undefined) return undefined;
    colours[index] = pixel;
  }
  const depth = colours.length > 2 ** palette.depth ? FULL_DEPTH : palette.depth;
  return { ...palette, colours, depth, spare };
}
