// What the pixel editor draws under and over the picture. It has to show on art of any colour, in both themes.
import type { PixelSettings } from '../../edit/pixels/settings';
import {
  centreOf,
  cornersOf,
  type Point,
  type Rect,
  roundedOut,
  type Size,
} from '../../level/geometry/plane';
import type { Lens } from '../../render/lens';
import type { Context } from '../../render/platform';

/** In CSS pixels. */
const [CHEQUER, CORNER] = [8, 9];

/** Each square is a whole number of pixels, or half of one, so that none is taken for a pixel of the picture. */
export function drawChequers(context: Context, lens: Lens, area: Rect): void {
  const step = Math.max(0.5, 2 ** Math.round(Math.log2((CHEQUER * lens.pixelRatio) / lens.scale)));
  const box = lens.rect(area);
  context.save();
  context.beginPath();
  context.rect(box.x, box.y, box.width, box.height);
  context.clip();
  context.fillStyle = 'rgba(150,150,160,0.22)';
  context.fill();
  for (let row = Math.floor(area.y / step); row * step < area.y + area.height; row++) {
    for (
      let column = 2 * Math.floor(area.x / step / 2) + (row & 1);
      column * step < area.x + area.width;
      column += 2
    ) {
      const { x, y, width, height } = lens.rect({
        x: column * step,
        y: row * step,
        width: step,
        height: step,
      });
      context.fillRect(x, y, width, height);
    }
  }
  context.restore();
}

type Line = readonly Point[];

function stroke(
  context: Context,
  lens: Lens,
  lines: readonly Line[],
  colour: string,
  width: number,
  dash = 0,
): void {
  context.strokeStyle = colour;
  context.lineWidth = lens.line(width);
  context.lineCap = dash ? 'butt' : 'square';
  context.setLineDash(dash ? [lens.line(dash)] : []);
  context.beginPath();
  for (const line of lines) lens.trace(context, line, false);
  context.stroke();
}

const upright = (x: number, { y, height }: Rect): Line => [
  { x, y },
  { x, y: y + height },
];

const level = (y: number, { x, width }: Rect): Line => [
  { x, y },
  { x: x + width, y },
];

/** Confines drawing to a dot in each pixel of `area`, on its left for a `side` of -1 and on its right for 1. */
export function clipToDots(context: Context, lens: Lens, area: Rect, side: number): void {
  const { x, y, width, height } = roundedOut(area);
  const columns = Array.from({ length: width }, (_, at) => ({
    x: x + at + 0.375 + side / 6,
    y,
    width: 0.25,
    height,
  }));
  const rows = Array.from({ length: height }, (_, at) => ({ x, y: y + at + 0.375, width, height: 0.25 }));
  for (const strips of [columns, rows]) {
    context.beginPath();
    for (const box of strips.map((strip) => lens.rect(strip)))
      context.rect(box.x, box.y, box.width, box.height);
    context.clip();
  }
}

/** Every `step` within `area`. */
export function drawGrid(context: Context, lens: Lens, area: Rect, step: Size, opacity: number): void {
  const stops = (from: number, length: number, by: number): number[] =>
    Array.from(
      { length: Math.ceil((from + length) / by) - Math.ceil(from / by) },
      (_, at) => (Math.ceil(from / by) + at) * by,
    );
  const lines = [
    ...stops(area.x, area.width, step.width).map((x) => upright(x, area)),
    ...stops(area.y, area.height, step.height).map((y) => level(y, area)),
  ];
  stroke(context, lens, lines, `rgba(255,255,255,${opacity * 0.7})`, 1);
  stroke(context, lens, lines, `rgba(0,0,0,${opacity})`, 1);
}

function ringOf(area: Rect): Line {
  const corners = cornersOf(area);
  return [...corners, ...corners.slice(0, 1)];
}

function cased(context: Context, lens: Lens, lines: readonly Line[], colour = '#ffffff', dash = 0): void {
  stroke(context, lens, lines, 'rgba(0,0,0,0.55)', 3);
  stroke(context, lens, lines, colour, 1, dash);
}

/** Unless it is `whole`, only its corners, which leaves the seams to be judged. */
export function drawBorder(context: Context, lens: Lens, area: Rect, whole: boolean): void {
  const [arm, middle] = [(CORNER * lens.pixelRatio) / lens.scale, centreOf(area)];
  const corners = cornersOf(area).map(({ x, y }) => [
    { x: x + arm * Math.sign(middle.x - x), y },
    { x, y },
    { x, y: y + arm * Math.sign(middle.y - y) },
  ]);
  if (whole) {
    stroke(context, lens, [ringOf(area)], 'rgba(0,0,0,0.45)', 3);
    stroke(context, lens, [ringOf(area)], 'rgba(255,255,255,0.8)', 1);
  }
  cased(context, lens, corners);
}

export function drawOutline(context: Context, lens: Lens, area: Rect, isSelection = false): void {
  if (isSelection) {
    stroke(context, lens, [ringOf(area)], '#14151a', 2);
    stroke(context, lens, [ringOf(area)], '#ffffff', 2, 4);
  } else cased(context, lens, [ringOf(area)]);
}

export function drawAxes(
  context: Context,
  lens: Lens,
  area: Rect,
  { mirrorX, mirrorY }: PixelSettings,
): void {
  const { x, y } = centreOf(area);
  cased(
    context,
    lens,
    [...(mirrorX ? [upright(x, area)] : []), ...(mirrorY ? [level(y, area)] : [])],
    '#5ee6ff',
  );
}
