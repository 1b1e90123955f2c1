import type { Rect, Size } from '../../level/geometry/plane';
import { channelsOf, colourOf } from '../../level/properties/colour';
import type { Colour } from '../../level/properties/properties';
import type { Pixels } from '../tilesets/guess';

/** A picture without its background: 0 where nothing is drawn, and otherwise 0x1rrggbb. */
export interface Ink extends Size {
  readonly colours: Uint32Array;
}

/** A fainter pixel, such as one of a shadow, is no part of a figure. */
const LEAST_ALPHA = 128;

const colourAt = (data: Pixels['data'], at: number): number =>
  (data[at + 3] ?? 0) < LEAST_ALPHA
    ? 0
    : (1 << 24) | ((data[at] ?? 0) << 16) | ((data[at + 1] ?? 0) << 8) | (data[at + 2] ?? 0);

/** In a picture without transparency, the colour of most of the border, unless that is all there is. */
export function backgroundOf({ data, width, height }: Pixels): Colour | undefined {
  const counts = new Map<number, number>();
  const count = (x: number, y: number): void => {
    const colour = colourAt(data, 4 * (y * width + x));
    counts.set(colour, (counts.get(colour) ?? 0) + 1);
  };
  for (let x = 0; x < width; x++) for (const y of [0, height - 1]) count(x, y);
  for (let y = 0; y < height; y++) for (const x of [0, width - 1]) count(x, y);
  const [key = 0, most = 0] = [...counts].sort(([, a], [, b]) => b - a)[0] ?? [];
  if (counts.has(0) || most < 0.8 * (width + height)) return undefined;
  for (let at = 0; at < data.length; at += 4)
    if (colourAt(data, at) !== key) return colourOf([(key >> 16) & 255, (key >> 8) & 255, key & 255, 255]);
  return undefined;
}

export function inkOf({ data, width, height }: Pixels, background: Colour | undefined): Ink {
  const key = background ? colourAt(Uint8Array.from(channelsOf(background)), 0) : 0;
  const colours = new Uint32Array(width * height);
  for (let at = 0; at < colours.length; at++) {
    const colour = colourAt(data, 4 * at);
    if (colour !== key) colours[at] = colour;
  }
  return { width, height, colours };
}

/** The least box round what is drawn within `area`, if anything is. */
export function drawnWithin({ colours, width, height }: Ink, area: Rect): Rect | undefined {
  const [endX, endY] = [Math.min(width, area.x + area.width), Math.min(height, area.y + area.height)];
  let [left, right, top, bottom] = [endX, -1, endY, -1];
  for (let y = area.y; y < endY; y++) {
    let [first, last] = [area.x, endX - 1];
    while (first < endX && !colours[y * width + first]) first++;
    if (first >= endX) continue;
    while (!colours[y * width + last]) last--;
    [left, right, top, bottom] = [Math.min(left, first), Math.max(right, last), Math.min(top, y), y];
  }
  return right < 0 ? undefined : { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}
