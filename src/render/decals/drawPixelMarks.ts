// What shows over the map while pixels are drawn on it.
import { boundsThrough, inverse, type Matrix, transformed } from '../../level/geometry/matrix';
import {
  add,
  cornersOf,
  intersection,
  moved,
  type Point,
  type Rect,
  roundedOut,
  subtract,
} from '../../level/geometry/plane';
import { clipToMap } from '../../level/geometry/wrap';
import type { Level } from '../../level/level';
import { keyOf } from '../../level/pixels/paint';
import { drawOutline, type OutlineStyle } from '../editor/outline';
import type { Lens } from '../lens';
import type { Context } from '../platform';
import type { Decal } from './decals';
import { decalsOf, driftOf, homesIn, type Plane, type Sight, spotOf } from './planes';

/** In CSS pixels. Round smaller pixels, lines would hide the art. */
const SMALLEST_GRID_PIXEL = 8;
/** With more cells than this in view, other uses are not looked for. */
const MOST_CELLS = 6000;

const cornersOn = (matrix: Matrix, area: Rect): Point[] =>
  cornersOf(area).map((corner) => transformed(matrix, corner));

export const outlineOn = (
  context: Context,
  level: Level,
  lens: Lens,
  { matrix }: Plane,
  area: Rect,
  style: OutlineStyle,
): void => drawOutline(context, level, lens, cornersOn(matrix, area), style);

export function drawPixelGrid(context: Context, lens: Lens, { surface, matrix }: Plane): void {
  const side = Math.min(Math.hypot(matrix[0], matrix[1]), Math.hypot(matrix[2], matrix[3]));
  const area = clipToMap(surface.topology, roundedOut(boundsThrough(inverse(matrix), lens.visible)));
  if (!area || side * lens.scale < SMALLEST_GRID_PIXEL * lens.pixelRatio) return;
  context.lineWidth = 1;
  context.beginPath();
  for (let x = 0; x <= area.width; x++)
    lens.trace(context, cornersOn(matrix, { ...area, x: area.x + x, width: 0 }).slice(1, 3), false);
  for (let y = 0; y <= area.height; y++)
    lens.trace(context, cornersOn(matrix, { ...area, y: area.y + y, height: 0 }).slice(0, 2), false);
  context.strokeStyle = 'rgba(110,110,120,0.28)';
  context.stroke();
}

/** Fills areas of a plane as one shape, with a light and a dark rim. */
export function drawPixelCursor(
  context: Context,
  lens: Lens,
  { matrix }: Plane,
  areas: readonly Rect[],
  colour: string,
): void {
  context.save();
  context.lineWidth = 0.5;
  context.beginPath();
  for (const area of areas) lens.trace(context, cornersOn(matrix, area));
  context.lineJoin = context.lineCap = 'round';
  for (const [style, width] of [
    ['rgba(20,20,30,0.7)', 4],
    ['#ffffff', 2],
  ] as const) {
    context.strokeStyle = style;
    context.lineWidth = lens.line(width);
    context.stroke();
  }
  context.globalCompositeOperation = 'destination-out';
  context.fillStyle = '#000000';
  context.fill();
  context.globalCompositeOperation = 'source-over';
  context.fillStyle = colour;
  context.fill();
  context.restore();
}

const isSamePart = (a: Decal, b: Decal): boolean =>
  keyOf(a.image) === keyOf(b.image) && intersection(a.rect, b.rect) !== undefined;

/** Rings the pixel at `world` wherever else in view it shows, since it will change there too. */
export function drawEchoes(
  context: Context,
  lens: Lens,
  sight: Sight,
  { decal, home }: Plane,
  world: Point,
): void {
  const { tileWidth, tileHeight } = sight.pen.level;
  const spot = decal && spotOf(decal, subtract(world, driftOf(sight, home)));
  if (!spot || (lens.visible.width * lens.visible.height) / (tileWidth * tileHeight) > MOST_CELLS) return;
  context.lineWidth = 1;
  context.beginPath();
  for (const each of homesIn(sight)) {
    const drift = driftOf(sight, each);
    const area = moved(lens.visible, { x: -drift.x, y: -drift.y });
    for (const other of decalsOf(sight, each, area).filter((one) => isSamePart(one, decal))) {
      const corners = cornersOn(other.matrix, { ...subtract(spot, other.rect), width: 1, height: 1 });
      lens.trace(
        context,
        corners.map((corner) => add(corner, drift)),
      );
    }
  }
  context.lineWidth = lens.line(1);
  context.fillStyle = 'rgba(255,255,255,0.75)';
  context.strokeStyle = 'rgba(20,20,30,0.6)';
  context.fill();
  context.stroke();
}
