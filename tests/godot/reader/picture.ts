// Paints drawings pixel by pixel, as a graphics card does without filtering.
import { createHash } from 'node:crypto';
import { decodeImage } from '../../../src/formats/images/decode';
import { apply, compose, inverse, shift } from './plane';

const [keys, decoded] = [new WeakMap(), new Map()];

/** Files that are alike are decoded once, since many maps share their sheets. */
export function pixelsOf({ bytes }) {
  if (!keys.has(bytes)) keys.set(bytes, createHash('sha1').update(bytes).digest('hex'));
  const key = keys.get(bytes);
  if (!decoded.has(key)) decoded.set(key, decodeImage(bytes));
  return decoded.get(key);
}

export function boundsOf({ transform, region: [, , width, height] }) {
  const corners = [0, 1, 2, 3].map((at) => apply(transform, [(at & 1) * width, (at >> 1) * height]));
  const [xs, ys] = [0, 1].map((axis) => corners.map((corner) => corner[axis]));
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
}

/** Mix, add, subtract and multiply, on premultiplied colours. */
const BLENDS = [
  (under, over, alpha) => over + under * (1 - alpha),
  (under, over) => Math.min(255, under + over),
  (under, over) => Math.max(0, under - over),
  (under, over, alpha) => (under * over) / 255 + under * (1 - alpha),
];
/** Settles a pixel's centre that lies just on the edge between two of the texture's. */
const NUDGE = 1e-4;

function paint(canvas, { width, height }, drawing, pixels) {
  const [left, top, right, bottom] = boundsOf(drawing);
  const [[a, b, c, d, e, f], [fromX, fromY, across, down]] = [inverse(drawing.transform), drawing.region];
  const [{ colour, isTiled }, blend] = [drawing, BLENDS[drawing.blend]];
  const within = (at, side) => (isTiled ? ((at % side) + side) % side : Math.max(0, Math.min(side - 1, at)));
  for (let y = Math.max(0, Math.floor(top)); y < Math.min(height, bottom); y++)
    for (let x = Math.max(0, Math.floor(left)); x < Math.min(width, right); x++) {
      const u = a * (x + 0.5 - NUDGE) + c * (y + 0.5 - NUDGE) + e;
      const v = b * (x + 0.5 - NUDGE) + d * (y + 0.5 - NUDGE) + f;
      if (!(u >= 0 && v >= 0 && u < across && v < down)) continue;
      const row = within(Math.floor(fromY + v), pixels.height);
      const from = 4 * (row * pixels.width + within(Math.floor(fromX + u), pixels.width));
      const [alpha, to] = [(pixels.rgba[from + 3] / 255) * colour[3], 4 * (y * width + x)];
      if (alpha === 0) continue;
      for (let part = 0; part < 3; part++)
        canvas[to + part] = blend(canvas[to + part], pixels.rgba[from + part] * colour[part] * alpha, alpha);
      canvas[to + 3] = 255 * alpha + canvas[to + 3] * (1 - alpha);
    }
}

/** The shifts by which a Parallax2D repeats something from `low` to `high` over a view of this `size`. */
function copies(step, low, high, size) {
  if (!step) return [0];
  const first = Math.floor(-high / step);
  return Array.from({ length: Math.ceil((size - low) / step) - first + 1 }, (_, at) => (first + at) * step);
}

/** Premultiplied red, green, blue and alpha of the rectangle `area`. */
export async function pictureOf(drawings, area) {
  const canvas = new Uint8ClampedArray(4 * area.width * area.height);
  for (const drawing of drawings) {
    const pixels = await pixelsOf(drawing.texture);
    const transform = compose(shift(-area.x, -area.y), drawing.transform);
    const [left, top, right, bottom] = boundsOf({ ...drawing, transform });
    for (const y of copies(drawing.repeat[1], top, bottom, area.height))
      for (const x of copies(drawing.repeat[0], left, right, area.width))
        paint(canvas, area, { ...drawing, transform: compose(shift(x, y), transform) }, pixels);
  }
  return canvas;
}
