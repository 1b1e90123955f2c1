import { geometryOf } from '../level/geometry';
import { usedArea } from '../level/cells/grid';
import { placedLayers, tileLayers } from '../level/layerTree';
import type { Level } from '../level/level';
import { add, boundsOf, ORIGIN, type Rect, roundedOut, scaled, type Size } from '../level/geometry/plane';
import { fieldOf } from '../level/geometry/wrap';
import type { Art } from './art';
import { FrameClock } from './clock';
import { Lens } from './lens';
import type { Context } from './platform';
import { Renderer, type ViewStyle } from './renderer';
import { restingScene } from './things/scene';

/** Tiled keeps an infinite map in squares of this many cells, and its picture ends where they do. */
const TILED_CHUNK = 16;

export const unwrapped = (level: Level): Level => ({
  ...level,
  properties: [...level.properties, { name: 'wrap', type: 'string', value: 'none' }],
});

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

/** Ways in which a picture can differ from Tiled's. */
export interface PictureOptions {
  /** The world to show. */
  readonly bounds?: Rect;
  readonly style?: ViewStyle;
  /** Draws things that have no tile with the built-in sprites. */
  readonly withThings?: boolean;
}

/**
 * Draws the level as `tmxrasterizer` does: once, on transparency, without parallax or built-in sprites, and
 * with animations at their start. `art` must have loaded the images of `shownArt`.
 * @returns What draws one block of the picture, on a canvas that the next call reuses. Memory goes by the size
 * of a block, so ask for a large picture in many.
 */
export function pictureBlocks(
  art: Art,
  level: Level,
  scale: number,
  { bounds = pictureBounds(level), style, withThings }: PictureOptions = {},
): (block: Rect) => Context {
  const corner = { x: Math.round(bounds.x * scale), y: Math.round(bounds.y * scale) };
  const renderer = new Renderer(art);
  const scene = withThings
    ? restingScene(unwrapped(level))
    : { level: unwrapped(level), figures: [], effects: [] };
  let context: Context | undefined;
  return (block) => {
    const { width, height } = block;
    if (context?.canvas.width !== width || context.canvas.height !== height) {
      context = art.platform.createContext(width, height, true);
    }
    context.clearRect(0, 0, width, height);
    const lens = new Lens(add(corner, block), { width, height }, scale);
    renderer.draw(context, { scene, lens, clock: new FrameClock(0), style, parallax: false });
    return context;
  };
}
