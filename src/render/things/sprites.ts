import type { Rect } from '../../level/geometry/plane';
import type { Colour } from '../../level/properties/properties';
import type { Art } from '../art';
import type { Context } from '../platform';
import atlas from '../spriteAtlas.json' with { type: 'json' };

export type SpriteName = keyof typeof atlas;

export const spriteNames = (): SpriteName[] => Object.keys(atlas) as SpriteName[];

export const isSprite = (name: string): name is SpriteName => name in atlas;

/** What to draw in one of several columns: a sprite that is `whole` has ends and a middle. */
export function pieceOf(sprite: SpriteName, column: number, columns: number): SpriteName {
  if (columns === 1 || !sprite.endsWith('whole')) return sprite;
  const piece = sprite.replace('whole', column === 0 ? 'left' : column === columns - 1 ? 'right' : 'middle');
  return isSprite(piece) ? piece : sprite;
}

export const frameCount = (sprite: SpriteName): number => atlas[sprite].length;

/** Frames loop. */
export function spriteRect(sprite: SpriteName, frame = 0): Rect {
  const [x = 0, y = 0, width = 0, height = 0] = atlas[sprite][frame % frameCount(sprite)] ?? [];
  return { x, y, width, height };
}

export function drawSprite(
  context: Context,
  art: Art,
  sprite: SpriteName,
  frame: number,
  box: Rect,
  tint?: Colour,
  image = art.sprites,
): void {
  const sheet = image && art.picture(image, tint);
  const { x, y, width, height } = spriteRect(sprite, frame);
  if (sheet) context.drawImage(sheet, x, y, width, height, box.x, box.y, box.width, box.height);
}
