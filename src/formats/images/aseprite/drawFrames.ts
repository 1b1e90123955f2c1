import { ORIGIN, type Point, type Size } from '../../../level/geometry/plane';
import { LIMITS } from '../../../level/limits';
import type { Pixel, Rgba } from '../../../level/pixels/raster';
import { type Fail, pastLimit } from '../../formatError';
import { type Blend, blendOf, times } from './blend';
import type { Cel, Sprite, SpriteFrame, SpriteLayer, SpriteTileset, TileMasks } from './sprite';
import { pixelsOf, valuesOf } from './unpack';

interface Picture extends Size {
  readonly pixels: Uint32Array;
}

/** A cel, or a group that is drawn apart. */
type Step =
  | { readonly layer: SpriteLayer; readonly cel: Cel; readonly tileset?: SpriteTileset }
  | { readonly layer: SpriteLayer; readonly steps: readonly Step[] };

const area = ({ width, height }: Size): number => width * height;

const shownWithin = (layers: readonly SpriteLayer[]): SpriteLayer[] =>
  layers.flatMap((layer) => (!layer.isShown ? [] : layer.children ? shownWithin(layer.children) : [layer]));

/** From the back. A cel's z-index moves it by that many layers, hidden ones too, but never behind the background. */
function stepsOf(sprite: Sprite, frame: SpriteFrame, layers: readonly SpriteLayer[]): Step[] {
  return (sprite.composesGroups ? layers : shownWithin(layers))
    .map((layer, place) => {
      const zIndex = frame.cels.get(layer.index)?.zIndex ?? 0;
      return { layer, zIndex, order: (sprite.composesGroups ? place : layer.index) + zIndex };
    })
    .sort((a, b) => +b.layer.isBackground - +a.layer.isBackground || a.order - b.order || a.zIndex - b.zIndex)
    .flatMap(({ layer }): Step[] => {
      const cel = frame.cels.get(layer.index);
      if (!layer.isShown) return [];
      if (!layer.children)
        return cel ? [{ layer, cel, tileset: sprite.tilesets.get(layer.tilesetId ?? -1) }] : [];
      const steps = stepsOf(sprite, frame, layer.children);
      return steps.length > 0 ? [{ layer, steps }] : [];
    });
}

/** How many pixels the steps unpack or fill. */
const workOf = (sprite: Sprite, steps: readonly Step[]): number =>
  steps.reduce((sum, step) => {
    if ('steps' in step) return sum + area(sprite) + workOf(sprite, step.steps);
    const tiles = step.tileset?.content;
    return sum + area(step.cel.content) + (tiles ? area(tiles) + area(sprite) : 0);
  }, 0);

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
    if (layer.isBackground) canvas.pixels.fill(palette[transparentIndex ?? -1] ?? 0);
    if (!masks) lay(canvas, { ...content, pixels: pixelsOf(content, keyed, fail) }, cel, blend, opacity);
    else if (tileset?.content) {
      const unpacked = [valuesOf(content, fail), pixelsOf(tileset.content, keyed, fail)] as const;
      lay(canvas, tilemapPicture(sprite, { ...cel, masks }, tileset, unpacked), ORIGIN, blend, opacity);
    } else fail('the tiles of one of its tilemap layers are not in the file');
  }
  return canvas;
}

/** Frames as Aseprite shows them. It fails before it unpacks any if all together would be too much. */
export function drawFrames(sprite: Sprite, frames: readonly SpriteFrame[], fail: Fail): Rgba[] {
  let work = 0;
  const plans = frames.map((frame) => {
    const steps = stepsOf(sprite, frame, sprite.layers);
    work += workOf(sprite, steps);
    if (work > LIMITS.picturePixels) fail(pastLimit('the sum of its layers', LIMITS.picturePixels, 'pixels'));
    return { steps, palette: frame.palette };
  });
  return plans.map(({ steps, palette }) => {
    const { width, height, pixels } = drawSteps(sprite, palette, steps, fail);
    return { width, height, rgba: new Uint8Array(pixels.buffer) };
  });
}
