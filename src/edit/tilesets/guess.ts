import { colourOf } from '../../level/properties/colour';
import type { Size } from '../../level/geometry/plane';
import type { Rgba } from '../../level/pixels/raster';
import { withoutHiddenColours } from '../../level/pixels/rgba';
import type { Colour } from '../../level/properties/properties';
import type { Slicing } from './slicing';

/** Red, green, blue and alpha, row by row, as in `ImageData`. */
/** An image as it is seen: its clear pixels have no colour. */
export interface Pixels extends Size {
  readonly data: Uint8Array;
}

/** It changes the pixels that it is given. */
export const asSeen = ({ width, height, rgba }: Rgba): Pixels => ({
  width,
  height,
  data: withoutHiddenColours(rgba),
});

/** What the lines of pixels along one axis are like. */
interface Profile {
  readonly length: number;
  /** For the gap before each line: how much more it looks like a cut than others do, in standard deviations. */
  readonly cuts: readonly number[];
  /** Whether the line is of one colour, or clear. */
  readonly plain: readonly boolean[];
  /** Whether the line repeats the one before it. */
  readonly repeats: readonly boolean[];
}

/** Pixels read along each line. It bounds the work on a huge sheet. */
const MOST_SAMPLES = 768;
const SIDES = { least: 6, most: 512 };
const WIDEST_GUTTER = 10;

/** How far a pixel must differ from its neighbour, summed over the channels, to count in full. */
const SHARP = 96;

export function colourAt({ data, width }: Pixels, x: number, y: number): Colour | undefined {
  const [red = 0, green = 0, blue = 0, alpha] = data.subarray((y * width + x) * 4, (y * width + x + 1) * 4);
  return alpha === 255 ? colourOf([red, green, blue, 255]) : undefined;
}

/** A sheet without transparency that has much of one garish colour, such as magenta, means that to be clear. */
function guessKey({ data }: Pixels): number | undefined {
  const counts = new Map<number, number>();
  const stride = 4 * (1 + 2 * Math.floor(data.length / 2 ** 22));
  for (let at = 0; at < data.length; at += stride) {
    const [red, green, blue] = [data[at] ?? 0, data[at + 1] ?? 0, data[at + 2] ?? 0];
    if (data[at + 3] === 0) return undefined;
    const isMagenta = red > 240 && blue > 190 && green < 20;
    const isGreenOrCyan = red === 0 && green === 255 && (blue === 0 || blue === 255);
    const colour = (red << 16) | (green << 8) | blue;
    if (isMagenta || isGreenOrCyan) counts.set(colour, (counts.get(colour) ?? 0) + 1);
  }
  const [key, count = 0] = [...counts].sort(([, a], [, b]) => b - a)[0] ?? [];
  return count > (0.01 * data.length) / stride ? key : undefined;
}

function profileOf({ data, width, height }: Pixels, axis: 'x' | 'y', key: number | undefined): Profile {
  const [length, breadth] = axis === 'x' ? [width, height] : [height, width];
  const [along, across] = axis === 'x' ? [4, 4 * width] : [4 * width, 4];
  const stride = 1 + 2 * Math.floor(breadth / MOST_SAMPLES / 2);
  /** As 0xrrggbb, or -1 where it is clear. */
  function pixel(at: number): number {
    const colour = ((data[at] ?? 0) << 16) | ((data[at + 1] ?? 0) << 8) | (data[at + 2] ?? 0);
    return (data[at + 3] ?? 0) < 8 || colour === key ? -1 : colour;
  }
  const gap = (a: number, b: number, shift: number): number =>
    Math.abs(((a >> shift) & 255) - ((b >> shift) & 255));
  const lines = Array.from({ length }, (_, line) => {
    let [torn, seen, others] = [0, 0, 0];
    for (let step = 0; step < breadth; step += stride) {
      const at = line * along + step * across;
      const [here, before] = [pixel(at), line > 0 ? pixel(at - along) : -1];
      if (step > 0 && here !== pixel(at - stride * across)) others++;
      if (here < 0 && before < 0) continue;
      seen++;
      const difference = gap(here, before, 0) + gap(here, before, 8) + gap(here, before, 16);
      torn += here < 0 || before < 0 ? 1 : Math.min(1, difference / SHARP);
    }
    // Where nothing is drawn, nothing is cut through.
    return { tear: (torn + 1) / (seen + 1), plain: others <= 2, repeats: torn === 0 };
  });
  const tears = lines.map(({ tear }) => tear);
  const mean = tears.reduce((sum, tear) => sum + tear, 0) / length;
  const spread = Math.sqrt(tears.reduce((sum, tear) => sum + (tear - mean) ** 2, 0) / length) + 0.01;
  return {
    length,
    cuts: tears.map((tear) => (tear - mean) / spread),
    plain: lines.map(({ plain }) => plain),
    repeats: lines.map(({ repeats }) => repeats),
  };
}

/** Artists choose powers of two, then multiples of eight, then round numbers. */
function usualness(side: number): number {
  if (side === 16 || side === 32) return 2.2;
  if (Number.isInteger(Math.log2(side))) return side > 64 ? 1.2 : 1.8;
  if (side % 8 === 0) return 1.1;
  return side % 2 === 0 ? 0 : -0.5;
}

/** The evidence that one axis is cut like this. */
function evidence(profile: Profile, side: number, margin: number, spacing: number): number {
  const { length, cuts, plain, repeats } = profile;
  const count = Math.floor((length - margin + spacing) / (side + spacing));
  if (count < 1) return -Infinity;
  const isGutter = (line: number): boolean => !!plain[line] || !!repeats[line] || !!repeats[line + 1];
  let [sum, gutters, strays] = [0, 0, 0];
  for (let tile = 0; tile < count; tile++) {
    const start = margin + tile * (side + spacing);
    const from = tile === 0 ? 0 : start - spacing;
    let strongest = cuts[start] ?? 0;
    for (let line = from; line < start; line++) {
      gutters++;
      if (!isGutter(line)) strays++;
      strongest = Math.max(strongest, cuts[line] ?? 0);
    }
    if (tile > 0) sum += strongest;
  }
  if (strays > gutters * 0.3) return -Infinity;
  const past = length - margin - count * (side + spacing) + spacing;
  const isEven = past === 0 || past === margin || (past === spacing && margin === 0);
  return sum / Math.sqrt(Math.max(1, count - 1)) + usualness(side) + (isEven ? 2 : (-6 * past) / length);
}

/** The likeliest way to cut a sheet, going by where its picture breaks off, its gutters and its size. */
export function guessSlicing(pixels: Pixels): Slicing {
  const key = guessKey(pixels);
  const [across, down] = [profileOf(pixels, 'x', key), profileOf(pixels, 'y', key)];
  const sides = Array.from({ length: SIDES.most - SIDES.least + 1 }, (_, index) => SIDES.least + index);
  let best = { score: -Infinity, tileWidth: pixels.width, tileHeight: pixels.height, margin: 0, spacing: 0 };
  for (let margin = 0; margin <= WIDEST_GUTTER; margin++) {
    for (let spacing = 0; spacing <= WIDEST_GUTTER; spacing++) {
      const scores = (profile: Profile): number[] =>
        sides.map((side) => evidence(profile, side, margin, spacing));
      const [wide, high] = [scores(across), scores(down)];
      const isUsual = [0, spacing, spacing / 2].includes(margin) && (spacing > 0 || margin === 0);
      const cost = (spacing > 0 ? 1 + spacing * 0.3 : 0) + (isUsual ? 0 : 5);
      const consider = (x: number, y: number): void => {
        const score = (wide[x] ?? 0) + (high[y] ?? 0) - cost - (x === y ? 0 : 3);
        if (score > best.score)
          best = { score, tileWidth: SIDES.least + x, tileHeight: SIDES.least + y, margin, spacing };
      };
      sides.forEach((_, index) => consider(index, index));
      consider(wide.indexOf(Math.max(...wide)), high.indexOf(Math.max(...high)));
    }
  }
  const { tileWidth, tileHeight, margin, spacing } = best;
  const colourKey = key === undefined ? undefined : colourOf([key >> 16, (key >> 8) & 255, key & 255, 255]);
  return { tileWidth, tileHeight, margin, spacing, colourKey };
}
