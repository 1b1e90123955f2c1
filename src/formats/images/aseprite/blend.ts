// The blend modes of the W3C's compositing standard and three more, rounded at the steps where Aseprite rounds.
import type { Pixel } from '../../../level/pixels/raster';

export const packPixel = (red: number, green: number, blue: number, alpha: number): Pixel =>
  (red | (green << 8) | (blue << 16) | (alpha << 24)) >>> 0;

const red = (pixel: Pixel): number => pixel & 255;
const green = (pixel: Pixel): number => (pixel >> 8) & 255;
const blue = (pixel: Pixel): number => (pixel >> 16) & 255;
const alpha = (pixel: Pixel): number => pixel >>> 24;
const withAlpha = (pixel: Pixel, value: number): Pixel => ((pixel & 0xffffff) | (value << 24)) >>> 0;

/** The product of two bytes that stand for 0 to 1. `a` may be negative. */
export function times(a: number, b: number): number {
  const product = a * b + 128;
  return (product + (product >> 8)) >> 8;
}

/** Their quotient, up to 1. */
const ratio = (a: number, b: number): number =>
  a === 0 ? 0 : a >= b ? 255 : Math.floor((a * 255 + (b >> 1)) / b);

/** The colour that a mode gives two opaque pixels. Its alpha is not used. */
type Mode = (back: Pixel, front: Pixel) => Pixel;

const byChannel =
  (mix: (back: number, front: number) => number): Mode =>
  (back, front) =>
    packPixel(mix(red(back), red(front)), mix(green(back), green(front)), mix(blue(back), blue(front)), 0);

const screen = (back: number, front: number): number => back + front - times(back, front);

const hardLight = (back: number, front: number): number =>
  front < 128 ? times(back, 2 * front) : screen(back, 2 * front - 255);

function softLight(backByte: number, frontByte: number): number {
  const [back, front] = [backByte / 255, frontByte / 255];
  const lifted = back <= 0.25 ? ((16 * back - 12) * back + 4) * back : Math.sqrt(back);
  const change = front <= 0.5 ? -(1 - 2 * front) * back * (1 - back) : (2 * front - 1) * (lifted - back);
  return Math.floor((back + change) * 255 + 0.5);
}

/** Red, green and blue from 0 to 1. */
type Colour = readonly [number, number, number];

const mapped = (colour: Colour, change: (value: number) => number): Colour => [
  change(colour[0]),
  change(colour[1]),
  change(colour[2]),
];

const luminosity = (colour: Colour): number => 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2];
const saturation = (colour: Colour): number => Math.max(...colour) - Math.min(...colour);

function withLuminosity(colour: Colour, wanted: number): Colour {
  const shift = wanted - luminosity(colour);
  let result = mapped(colour, (value) => value + shift);
  const [grey, least, most] = [luminosity(result), Math.min(...result), Math.max(...result)];
  if (least < 0) result = mapped(result, (value) => grey + ((value - grey) * grey) / (grey - least));
  if (most > 1) result = mapped(result, (value) => grey + ((value - grey) * (1 - grey)) / (most - grey));
  return result;
}

type Saturate = (colour: Colour, wanted: number) => Colour;

const withSaturation: Saturate = (colour, wanted) => {
  const [least, range] = [Math.min(...colour), saturation(colour)];
  return mapped(colour, (value) => (range > 0 ? ((value - least) * wanted) / range : 0));
};

/** Older versions leave a channel as it was if the next ties with it for the least, and do not round the greatest. */
const withOldSaturation: Saturate = (colour, wanted) => {
  const [[r, g, b], result] = [colour, [...withSaturation(colour, wanted)] satisfies Colour];
  if (saturation(colour) > 0) result[colour.lastIndexOf(Math.max(...colour))] = wanted;
  return [r === g && g <= b ? r : result[0], g === b && b < r ? g : result[1], result[2]];
};

const colourOf = (pixel: Pixel): Colour => [red(pixel) / 255, green(pixel) / 255, blue(pixel) / 255];

const byColour =
  (mix: (back: Colour, front: Colour) => Colour): Mode =>
  (back, front) =>
    packPixel(...mapped(mix(colourOf(back), colourOf(front)), (value) => Math.trunc(255 * value)), 0);

/** In the order of their numbers in a file. */
const modesWith = (saturate: Saturate): Readonly<Record<string, Mode | undefined>> => ({
  normal: undefined,
  multiply: byChannel(times),
  screen: byChannel(screen),
  overlay: byChannel((back, front) => hardLight(front, back)),
  darken: byChannel(Math.min),
  lighten: byChannel(Math.max),
  colourDodge: byChannel((back, front) => ratio(back, 255 - front)),
  colourBurn: byChannel((back, front) => 255 - ratio(255 - back, front)),
  hardLight: byChannel(hardLight),
  softLight: byChannel(softLight),
  difference: byChannel((back, front) => Math.abs(back - front)),
  exclusion: byChannel((back, front) => back + front - 2 * times(back, front)),
  hue: byColour((back, front) => withLuminosity(saturate(front, saturation(back)), luminosity(back))),
  saturation: byColour((back, front) => withLuminosity(saturate(back, saturation(front)), luminosity(back))),
  colour: byColour((back, front) => withLuminosity(front, luminosity(back))),
  luminosity: byColour((back, front) => withLuminosity(back, luminosity(front))),
  addition: byChannel((back, front) => Math.min(back + front, 255)),
  subtract: byChannel((back, front) => Math.max(back - front, 0)),
  divide: byChannel(ratio),
});

/** What a pixel becomes when another is laid over it with an opacity from 0 to 255. */
export type Blend = (back: Pixel, front: Pixel, opacity: number) => Pixel;

const towards = (from: number, to: number, share: number, whole: number): number =>
  from + Math.trunc(((to - from) * share) / whole);

const over: Blend = (back, front, opacity) => {
  const cover = times(alpha(front), opacity);
  if (alpha(back) === 0 || cover === 255) return withAlpha(front, cover);
  const total = screen(alpha(back), cover);
  return packPixel(
    towards(red(back), red(front), cover, total),
    towards(green(back), green(front), cover, total),
    towards(blue(back), blue(front), cover, total),
    total,
  );
};

const step = (from: number, to: number, share: number): number => from + times(to - from, share);

/** For two pixels of the same alpha. */
const between = (from: Pixel, to: Pixel, share: number): Pixel =>
  packPixel(
    step(red(from), red(to), share),
    step(green(from), green(to), share),
    step(blue(from), blue(to), share),
    alpha(from),
  );

/** A mode that Aseprite adds later is drawn as normal. */
export function blendOf(number: number, isOldFile: boolean): Blend {
  const mode = Object.values(modesWith(isOldFile ? withOldSaturation : withSaturation))[number];
  if (!mode) return over;
  return (back, front, opacity) => {
    const plain = over(back, front, opacity);
    if (alpha(back) === 0) return plain;
    const mixed = over(back, withAlpha(mode(back, front), alpha(front)), opacity);
    // The mode counts as far as there is something behind, and again as far as both are opaque.
    const overlap = times(alpha(back), times(alpha(front), opacity));
    return between(between(plain, mixed, alpha(back)), mixed, overlap);
  };
}
