import type { Size } from '../../../level/geometry/plane';
import { LIMITS } from '../../../level/limits';
import { type Fail, pastLimit } from '../../formatError';
import { readSprite } from './readSprite';
import type { Cel, Sprite, SpriteFrame, SpriteLayer, SpriteTileset } from './sprite';

/** A cel, or a group that is drawn apart. */
export type Step =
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
const workOf = (sprite: Sprite, steps: readonly Step[], fail: Fail): number =>
  steps.reduce((sum, step) => {
    if ('steps' in step) return sum + area(sprite) + workOf(sprite, step.steps, fail);
    const tiles = step.tileset?.content;
    if (step.cel.masks && !tiles) fail('the tiles of one of its tilemap layers are not in the file');
    const backdrop = step.layer.isBackground && sprite.transparentIndex !== undefined ? area(sprite) : 0;
    return sum + backdrop + area(step.cel.content) + (tiles ? area(tiles) + area(sprite) : 0);
  }, 0);

interface FramePlan extends Pick<SpriteFrame, 'palette'> {
  readonly steps: readonly Step[];
}

/** What to draw for each frame. It fails if something is lacking, or all together would be too much. */
export function planFrames(sprite: Sprite, frames: readonly SpriteFrame[], fail: Fail): FramePlan[] {
  let work = 0;
  return frames.map((frame) => {
    const steps = stepsOf(sprite, frame, sprite.layers);
    work += workOf(sprite, steps, fail);
    if (work > LIMITS.picturePixels) fail(pastLimit('the sum of its layers', LIMITS.picturePixels, 'pixels'));
    return { steps, palette: frame.palette };
  });
}

/** Fails with whatever can be told to keep a file from being an image, without unpacking its pixels. */
export function checkAseprite(file: Uint8Array, fail: Fail): void {
  const sprite = readSprite(file, fail);
  planFrames(sprite, sprite.frames.slice(0, 1), fail);
}
