import { geometryOf } from '../level/geometry';
import { usedArea } from '../level/grid';
import { placedLayers, tileLayers } from '../level/layerTree';
import type { Level } from '../level/level';
import { memoize } from '../level/memoize';
import { boundsOf, ORIGIN, type Rect, roundedOut, scaled, type Size } from '../level/plane';
import { fieldOf } from '../level/wrap';
import type { Art } from './art';
import { FrameClock } from './clock';
import { Lens } from './lens';
import type { Context } from './platform';
import { Renderer } from './renderer';

/** Tiled keeps an infinite map in squares of this many cells, and its picture ends where they do. */
const TILED_CHUNK = 16;
/** The picture is drawn a block at a time, so that the renderer never caches more than a block of it. */
const BLOCK = 1024;

const unwrapped = memoize((level: Level): Level => ({
  ...level,
  properties: level.properties.filter(({ name }) => name.toLowerCase() !== 'wrap'),
}));

function picturedCells(level: Level): Rect {
  const field = fieldOf(level);
  if (!level.infinite || tileLayers(level).every(({ layer }) => !usedArea(layer.cells))) return field;
  const chunks = roundedOut(scaled(field, { x: 1 / TILED_CHUNK, y: 1 / TILED_CHUNK }));
  return scaled(chunks, { x: TILED_CHUNK, y: TILED_CHUNK });
}

/** The world that the picture shows: the map's cells, with room for the offset of every layer, hidden or not. */
export function pictureBounds(level: Level): Rect {
  const map = geometryOf(level).worldBounds(picturedCells(level));
  const offsets = placedLayers(level).flatMap(({ layer, offset }) => (layer.kind === 'group' ? [] : offset));
  const room = roundedOut(boundsOf([ORIGIN, ...offsets]));
  return {
    x: Math.floor(map.x) + room.x,
    y: Math.floor(map.y) + room.y,
    width: Math.floor(map.width) + room.width,
    height: Math.floor(map.height) + room.height,
  };
}

/** In pixels, of which there may be none, or more than `LIMITS.picturePixels`. */
export function pictureSize(level: Level, scale: number): Size {
  const { width, height } = pictureBounds(level);
  return { width: Math.floor(width * scale), height: Math.floor(height * scale) };
}

/**
 * Draws the level as `tmxrasterizer` does onto a clear canvas of `pictureSize`: once, without parallax or
 * built-in sprites, and with animations at their start. `art` must have loaded the level's images.
 * Nothing is drawn but by iterating: each step draws a block and gives the share that is done.
 */
export function* drawPicture(context: Context, art: Art, level: Level, scale: number): Generator<number> {
  const { x: left, y: top } = pictureBounds(level);
  const { width, height } = pictureSize(level, scale);
  const renderer = new Renderer(art);
  const cast = { level: unwrapped(level), figures: [], effects: [] };
  for (let y = 0; y < height; y += BLOCK) {
    for (let x = 0; x < width; x += BLOCK) {
      const size = { width: Math.min(BLOCK, width - x), height: Math.min(BLOCK, height - y) };
      const lens = new Lens({ x: Math.round(left * scale) + x, y: Math.round(top * scale) + y }, size, scale);
      context.save();
      context.translate(x, y);
      context.beginPath();
      context.rect(0, 0, size.width, size.height);
      context.clip();
      renderer.draw(context, { cast, lens, clock: new FrameClock(0), parallax: false });
      context.restore();
      yield (y * width + (x + size.width) * size.height) / (width * height);
    }
  }
}
