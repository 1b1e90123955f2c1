import type { Raster } from './raster';

/** For each column (`x`) and each row (`y`), how much it differs from the one before. */
export type Edges = Record<'x' | 'y', Float64Array>;

export type Contrast = (a: number, b: number) => number;

export const anyChange: Contrast = (a, b) => (a === b ? 0 : 1);

/** From 0 to 1. Noise counts for little. */
export const visibleChange: Contrast = (a, b) => {
  let sum = 0;
  for (let shift = 0; shift < 32; shift += 8) sum += Math.abs(((a >>> shift) & 255) - ((b >>> shift) & 255));
  return Math.min(1, sum / 96);
};

export function edgesOf({ width, height, pixels }: Raster, contrast: Contrast): Edges {
  const edges = { x: new Float64Array(width), y: new Float64Array(height) };
  for (let y = 0, at = 0; y < height; y++) {
    let row = 0;
    for (let x = 0; x < width; x++, at++) {
      const here = pixels[at] ?? 0;
      const left = x > 0 ? (pixels[at - 1] ?? 0) : here;
      const above = y > 0 ? (pixels[at - width] ?? 0) : here;
      if (left !== here) edges.x[x] = (edges.x[x] ?? 0) + contrast(here, left);
      if (above !== here) row += contrast(here, above);
    }
    edges.y[y] = row;
  }
  return edges;
}

export const total = (values: Float64Array): number => values.reduce((sum, value) => sum + value, 0);

/** The sums of the lines that are a whole number of periods apart. */
export function folded(lines: Float64Array, period: number): Float64Array {
  const sums = new Float64Array(period);
  lines.forEach((value, line) => (sums[line % period] = (sums[line % period] ?? 0) + value));
  return sums;
}

/** How wide the picture's own pixels are along an axis, and where the first whole one starts. */
export interface Enlargement {
  readonly factor: number;
  readonly start: number;
}

const LARGEST_FACTOR = 64;

/** A window's frame or a counter may be drawn finer than the game. */
const LEAST_IN_STEP = 0.85;

/** A few lines are in step by chance. */
const FEWEST_LINES = 4;

export function enlargementOf(lines: Float64Array): Enlargement {
  const all = total(lines);
  const inStep = (factor: number): number => Math.max(...folded(lines, factor));
  if (lines.filter(Boolean).length < FEWEST_LINES) return { factor: 1, start: 0 };
  for (let factor = LARGEST_FACTOR; factor > 1; factor--) {
    if (inStep(factor) >= LEAST_IN_STEP * all)
      return { factor, start: folded(lines, factor).indexOf(inStep(factor)) };
  }
  return { factor: 1, start: 0 };
}

/** Where the stretch of `length` lines with the most edges starts. */
export function busiestStretch(lines: Float64Array, length: number): number {
  let [best, most, sum] = [0, 0, 0];
  for (let start = 1; start + length <= lines.length; start++) {
    sum += (lines[start + length - 1] ?? 0) - (lines[start - 1] ?? 0);
    if (sum > most) [best, most] = [start, sum];
  }
  return best;
}
