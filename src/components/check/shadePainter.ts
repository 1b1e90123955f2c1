import type { Shade } from '../../check/report';
import type { Painter } from '../../hooks/useLiveCanvas';
import { geometryOf } from '../../level/geometry';
import { grown, ORIGIN, type Point, type Rect } from '../../level/geometry/plane';
import { clipToMap, modulo } from '../../level/geometry/wrap';
import { Lens } from '../../render/lens';
import type { Context } from '../../render/platform';
import { levelOf } from '../../store/store';

/** Red, green, blue and opacity, each up to 255. */
export type Rgba = readonly [number, number, number, number];
/** From further away, one cell in every few stands for the rest. */
const MOST_SAMPLES_ACROSS = 512;
/** In CSS pixels. */
const HATCH_GAP = 12;

/** A pixel for every `step` cells of `area`, which may lie on any copies of the map. */
function sampled({ field, cells }: Shade, area: Rect, step: number, colour: Rgba): ImageData {
  const image = new ImageData(area.width / step, area.height / step);
  for (let y = 0; y < image.height; y++) {
    const row = modulo(area.y + y * step - field.y, field.height) * field.width;
    for (let x = 0; x < image.width; x++)
      if (cells[row + modulo(area.x + x * step - field.x, field.width)])
        image.data.set(colour, 4 * (y * image.width + x));
  }
  return image;
}

/** One repeat of the hatching. Its lines have a dark rim, so that they show on any ground. */
function hatchTile([red, green, blue]: Rgba, pixelRatio: number): HTMLCanvasElement {
  const size = Math.round(HATCH_GAP * pixelRatio);
  const tile = Object.assign(document.createElement('canvas'), { width: size, height: size });
  const context = tile.getContext('2d');
  if (!context) return tile;
  for (const shift of [-size, 0, size]) {
    context.moveTo(shift - size, 2 * size);
    context.lineTo(shift + 2 * size, -size);
  }
  Object.assign(context, { strokeStyle: '#500c', lineWidth: 3.5 * pixelRatio }).stroke();
  Object.assign(context, {
    strokeStyle: `rgb(${red} ${green} ${blue})`,
    lineWidth: 1.5 * pixelRatio,
  }).stroke();
  return tile;
}

/** Turns all that is on the canvas into hatching, whose lines move with `origin`. */
function hatch(context: Context, tile: HTMLCanvasElement, origin: Point): void {
  const pattern = context.createPattern(tile, 'repeat');
  if (!pattern) return;
  pattern.setTransform({ e: Math.round(origin.x) % tile.width, f: Math.round(origin.y) % tile.height });
  context.resetTransform();
  Object.assign(context, { globalCompositeOperation: 'source-in', fillStyle: pattern });
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
}

export function shadePainter(shade: Shade, colour: Rgba, isHatched = false): Painter {
  const small = document.createElement('canvas');
  return {
    size: ({ size }) => size,
    inputs: ({ view }) => [view],
    paint(context, state, pixelRatio) {
      const geometry = geometryOf(levelOf(state));
      const lens = Lens.of(state.view, context.canvas, pixelRatio);
      const seen = clipToMap(shade.field, grown(geometry.cellsUnder(lens.visible), 1));
      if (!seen) return;
      const step = Math.ceil(Math.max(seen.width, seen.height) / MOST_SAMPLES_ACROSS);
      const whole = (length: number): number => Math.ceil(length / step) * step;
      const area = { ...seen, width: whole(seen.width), height: whole(seen.height) };
      const image = sampled(shade, area, step, colour);
      const { width, height } = image;
      Object.assign(small, { width, height }).getContext('2d')?.putImageData(image, 0, 0);

      const [corner, across, , down] = geometry.areaOutline(area).map((point) => lens.point(point));
      if (!corner || !across || !down) return;
      const { x, y } = corner;
      context.save();
      context.setTransform(
        (across.x - x) / width,
        (across.y - y) / width,
        (down.x - x) / height,
        (down.y - y) / height,
        x,
        y,
      );
      context.imageSmoothingEnabled = false;
      context.drawImage(small, 0, 0);
      if (isHatched) hatch(context, hatchTile(colour, pixelRatio), lens.point(ORIGIN));
      context.restore();
    },
  };
}
