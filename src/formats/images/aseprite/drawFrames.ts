import { ORIGIN, type Point, type Size } from '../../../level/geometry/plane';
import type { Pixel, Rgba } from '../../../level/pixels/raster';
import type { Fail } from '../../formatError';
import { type Blend, blendOf, times } from './blend';
import { planFrames, type Step } from './planFrames';
import type { Cel, Sprite, SpriteFrame, SpriteTileset, TileMasks } from './sprite';
import { pixelsOf, valuesOf } from './unpack';

interface Picture extends Size {
  readonly pixels: Uint32Array;
}

function lay(canvas: Picture, picture: Picture, at: Point, blend: Blend, opacity: number): void {
  const [left, right] = [Math.max(at.x, 0), Math.min(at.x + picture.width, canvas.width)];
  const bottom = Math.min(at.y + picture.height, canvas.height);
  const [back, front] = [canvas.pixels, picture.pixels];
  for (let y = Math.max(at.y, 0); y < bottom; y++) {
    const [from, to] = [(y - at.y) * picture.width - at.x, y * canvas.width];
    for (let x = left; x < right; x++) {
      const pixel = front[from + x];
      if (pixel) back[to + x] = blend(back[to + x] ?? 0, pixel, opacity);
    }
  }
}

/** The part of a tilemap that lies on the canvas, as a picture of the canvas's size. */
function tilemapPicture(
  { width, height }: Size,
  cel: Cel & { readonly masks: TileMasks },
  { tileSize, isZeroEmpty }: SpriteTileset,
  [entries, tiles]: readonly [Uint32Array, Uint32Array],
): Picture {
  const { masks, content } = cel;
  const { width: across, height: down } = tileSize;
  const idShift = 31 - Math.clz32(masks.id & -masks.id);
  const right = Math.min(cel.x + content.width * across, width);
  const bottom = Math.min(cel.y + content.height * down, height);
  const pixels = new Uint32Array(width * height);
  for (let y = Math.max(cel.y, 0); y < bottom; y++) {
    for (let x = Math.max(cel.x, 0); x < right; x++) {
      const place = Math.floor((y - cel.y) / down) * content.width + Math.floor((x - cel.x) / across);
      const entry = entries[place] ?? 0;
      if (entry === (isZeroEmpty ? 0 : 0xffffffff)) continue;
      let [u, v] = [(x - cel.x) % across, (y - cel.y) % down];
      if (entry & masks.flipX) u = across - 1 - u;
      if (entry & masks.flipY) v = down - 1 - v;
      if (entry & masks.diagonal) [u, v] = [v, u];
      const id = (entry & masks.id) >>> idShift;
      if (u < across && v < down) pixels[y * width + x] = tiles[(id * down + v) * across + u] ?? 0;
    }
  }
  return { width, height, pixels };
}

function drawSteps(sprite: Sprite, palette: readonly Pixel[], steps: readonly Step[], fail: Fail): Picture {
  const { width, height, transparentIndex } = sprite;
  const canvas = { width, height, pixels: new Uint32Array(width * height) };
  const keyed = palette.map((colour, index) => (index === transparentIndex ? 0 : colour));
  for (const step of steps) {
    const { layer } = step;
    const blend = blendOf(layer.blendMode, sprite.isOld);
    if ('steps' in step) {
      lay(canvas, drawSteps(sprite, palette, step.steps, fail), ORIGIN, blend, layer.opacity);
      continue;
    }
    const { cel, tileset } = step;
    const { masks, content } = cel;
    const opacity = times(cel.opacity, layer.opacity);
    // In the background the transparent index is a colour like any other.
    if (layer.isBackground && transparentIndex !== undefined)
      canvas.pixels.fill(palette[transparentIndex] ?? 0);
    if (!masks) lay(canvas, { ...content, pixels: pixelsOf(content, keyed, fail) }, cel, blend, opacity);
    else if (tileset?.content) {
      const unpacked = [valuesOf(content, fail), pixelsOf(tileset.content, keyed, fail)] as const;
      lay(canvas, tilemapPicture(sprite, { ...cel, masks }, tileset, unpacked), ORIGIN, blend, opacity);
    }
  }
  return canvas;
}

/** Frames as Aseprite shows them. It fails before it unpacks any if all together would be too much. */
export const drawFrames = (sprite: Sprite, frames: readonly SpriteFrame[], fail: Fail): Rgba[] =>
  planFrames(sprite, frames, fail).map(({ steps, palette }) => {
    const { width, height, pixels } = drawSteps(sprite, palette, steps, fail);
    return { width, height, rgba: new Uint8Array(pixels.buffer) };
  });
