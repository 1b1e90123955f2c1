import { type Chunk, chunksOf, readCells } from '../../level/cells/grid';
import { GridDraft } from '../../level/cells/gridDraft';
import type { Rect } from '../../level/geometry/plane';
import type { LevelImage } from '../../level/image';
import { memoize } from '../../level/memoize';
import { knownRaster } from '../../level/pixels/paint';
import type { Pixel, Raster } from '../../level/pixels/raster';
import { keyPixel } from './blocks';

/** With more than this in all, colours are counted by their highest bits. */
const MOST_EXACT = 4096;
const ROUGH = 0xc0f0f0f0;

/** Pairs of a colour and how many pixels have it. A stroke leaves most chunks, and so most counts, as they were. */
const countsIn = memoize((chunk: Chunk): Uint32Array => {
  const counts = new Map<Pixel, number>();
  for (let from = 0, to = 1; from < chunk.length; from = to++) {
    const pixel = chunk[from] ?? 0;
    while (to < chunk.length && chunk[to] === pixel) to++;
    if (pixel >>> 24) counts.set(pixel | 0, (counts.get(pixel | 0) ?? 0) + to - from);
  }
  const pairs = new Uint32Array(2 * counts.size);
  let at = 0;
  counts.forEach((count, pixel) => ((pairs[at++] = pixel), (pairs[at++] = count)));
  return pairs;
});

interface Tally {
  readonly pixel: Pixel;
  count: number;
}

/** Colours that agree in `bits` count as the first of them. Nothing if there are more than `most`. */
function tallied(chunks: readonly Chunk[], bits: number, most: number): Tally[] | undefined {
  const tallies = new Map<number, Tally>();
  for (const chunk of chunks) {
    const pairs = countsIn(chunk);
    for (let at = 0; at < pairs.length; at += 2) {
      const [pixel, count] = [pairs[at] ?? 0, pairs[at + 1] ?? 0];
      const tally = tallies.get(pixel & bits);
      if (tally) tally.count += count;
      else tallies.set(pixel & bits, { pixel, count });
    }
    if (tallies.size > most) return undefined;
  }
  return [...tallies.values()];
}

/** Greys come first, and then each twelfth of the hues, all from dark to light. */
function placeOf(pixel: Pixel): number {
  const [red, green, blue] = [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255];
  const isGrey = Math.max(red, green, blue) - Math.min(red, green, blue) < 20;
  const angle = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
  const hue = isGrey ? -1 : (Math.round((6 * angle) / Math.PI) + 12) % 12;
  return hue * 256 + 0.3 * red + 0.59 * green + 0.11 * blue;
}

/** A photo is judged by about so many of its chunks. */
const SAMPLE = 251;

/** A sheet's own colours, sorted by hue and lightness: at most the `most` commonest, and none that is clear. */
export function coloursOf(
  raster: Pick<Raster, 'pixels'>,
  most = 256,
  image: Pick<LevelImage, 'colourKey'> = {},
): Pixel[] {
  const chunks = Array.from(chunksOf(raster.pixels), ({ chunk }) => chunk);
  const sample = (): Chunk[] => chunks.filter((_, at) => (at * 97) % chunks.length < SAMPLE);
  const tallies = tallied(chunks, -1, MOST_EXACT) ?? tallied(sample(), ROUGH, Infinity) ?? [];
  return tallies
    .filter(({ pixel }) => pixel !== keyPixel(image))
    .sort((a, b) => b.count - a.count)
    .slice(0, most)
    .map(({ pixel }) => pixel)
    .sort((a, b) => placeOf(a) - placeOf(b) || a - b);
}

/** In pixels. Parts that cover more are hardly less than their sheet. */
const LARGEST_PICTURE = 256 * 256;

/** The same for some parts of decoded sheets, such as a block of tiles. Nothing if they are very large. */
export function coloursIn(
  parts: readonly ({ readonly image: LevelImage; readonly rect: Rect } | undefined)[],
  most: number,
): Pixel[] {
  const there = parts.filter((part) => part !== undefined);
  if (there.reduce((sum, { rect }) => sum + rect.width * rect.height, 0) > LARGEST_PICTURE) return [];
  const draft = new GridDraft();
  let x = 0;
  for (const { image, rect } of there) {
    const raster = knownRaster(image.bytes);
    if (raster) draft.write({ ...rect, x, y: 0 }, readCells(raster.pixels, rect));
    x += rect.width;
  }
  return coloursOf({ pixels: draft.finish() }, most, there[0]?.image);
}
