// Drawing on decoded pixels. A canvas rounds translucent ones, and some browsers give back noise for them all.
import { intersection, type Point, type Rect, roundedOut, type Size, wholeOf } from '../geometry/plane';
import { Affine } from './affine';
import type { Rgba } from './raster';

/** A point on the border of two pixels takes the earlier one, as on a canvas. */
const TIE = 1e-7;

export const blankRgba = ({ width, height }: Size): Rgba => ({
  width,
  height,
  rgba: new Uint8Array(4 * width * height),
});

export const alphasOf = (rgba: Uint8Array): Uint8Array => rgba.filter((_, at) => at % 4 === 3);

/** Overwrites `target` with what `source` has from `corner` on. */
export function copyRgba(target: Rgba, source: Rgba, corner: Point): void {
  const rect = { ...wholeOf(target), x: corner.x, y: corner.y };
  const { x, y, width, height } = intersection(rect, wholeOf(source)) ?? { ...rect, height: 0 };
  for (let row = y; row < y + height; row++) {
    const from = 4 * (row * source.width + x);
    target.rgba.set(
      source.rgba.subarray(from, from + 4 * width),
      4 * ((row - rect.y) * rect.width + x - rect.x),
    );
  }
}

/** A copy of a rectangle of whole pixels. What lies outside the image is clear. */
export function croppedRgba(source: Rgba, rect: Rect): Rgba {
  const target = blankRgba(rect);
  copyRgba(target, source, rect);
  return target;
}

/** Lays `source` over `target` without smoothing. Where that was clear, a pixel keeps its exact value. */
export function drawRgba(target: Rgba, source: Rgba, place: Affine): void {
  const area = intersection(roundedOut(place.boundsOf(wholeOf(source))), wholeOf(target));
  if (!area) return;
  const [a, b, c, d, e, f] = place.values;
  const determinant = a * d - b * c;
  const [stepX, stepY] = [d / determinant, -b / determinant];
  const [{ rgba: from, width, height }, to] = [source, target.rgba];
  for (let y = area.y; y < area.y + area.height; y++) {
    const [across, down] = [area.x + 0.5 - e, y + 0.5 - f];
    const startX = (d * across - c * down) / determinant - TIE;
    const startY = (a * down - b * across) / determinant - TIE;
    for (let count = 0, at = 4 * (y * target.width + area.x); count < area.width; count++, at += 4) {
      const column = Math.floor(startX + count * stepX);
      const row = Math.floor(startY + count * stepY);
      if (!(column >= 0 && column < width && row >= 0 && row < height)) continue;
      const pixel = 4 * (row * width + column);
      const alpha = from[pixel + 3] ?? 0;
      const under = ((to[at + 3] ?? 0) * (255 - alpha)) / 255;
      for (let channel = 0; channel < 3; channel++) {
        const top = from[pixel + channel] ?? 0;
        to[at + channel] = under
          ? Math.round((top * alpha + (to[at + channel] ?? 0) * under) / (alpha + under))
          : top;
      }
      to[at + 3] = Math.round(alpha + under);
    }
  }
}

/** A new image of `size`, with `source` stretched over `box`. */
export function stretchedRgba(source: Rgba, size: Size, box = wholeOf(size)): Rgba {
  const target = blankRgba(size);
  const place = new Affine()
    .translate(box.x, box.y)
    .scale(box.width / source.width, box.height / source.height);
  drawRgba(target, source, place);
  return target;
}

/** So many samples each way stand for all that a small pixel covers. */
const MOST_SAMPLES = 8;

/** The image stretched to `size`. Where that is smaller, each pixel is the mean of those that it stands for. */
export function averagedRgba(source: Rgba, { width, height }: Size): Rgba {
  const across = Math.min(MOST_SAMPLES, Math.ceil(source.width / width));
  const down = Math.min(MOST_SAMPLES, Math.ceil(source.height / height));
  const fine = stretchedRgba(source, { width: width * across, height: height * down });
  if (across * down <= 1) return fine;
  const sums = new Float64Array(4 * width * height);
  for (let from = 0; from < fine.width * fine.height; from++) {
    const to = 4 * (Math.floor(from / fine.width / down) * width + Math.floor((from % fine.width) / across));
    const alpha = fine.rgba[4 * from + 3] ?? 0;
    for (let channel = 0; channel < 4; channel++) {
      const value = channel < 3 ? (fine.rgba[4 * from + channel] ?? 0) : 1;
      sums[to + channel] = (sums[to + channel] ?? 0) + alpha * value;
    }
  }
  const mean = (sum: number, at: number): number =>
    Math.round(sum / (at % 4 === 3 ? across * down : Math.max(1, sums[at | 3] ?? 0)));
  return { width, height, rgba: Uint8Array.from(sums, mean) };
}

/** Takes the colour out of clear pixels, where it cannot be seen and must not sway a guess. It changes `rgba`. */
export function withoutHiddenColours(rgba: Uint8Array): Uint8Array {
  for (let at = 0; at < rgba.length; at += 4)
    if (rgba[at + 3] === 0) rgba[at] = rgba[at + 1] = rgba[at + 2] = 0;
  return rgba;
}

/** Whether no pixel shows. */
export const isAllClear = (rgba: Uint8Array): boolean => !rgba.some((value, at) => at % 4 === 3 && value > 0);
