import type { LevelImage } from '../image';
import type { Level } from '../level';
import type { ProjectPath } from '../paths';

/** The path of the sprite sheet that Tilewalk ships, which no file of a project can have. */
export const SHIPPED_SPRITES: ProjectPath = 'tilewalk:sprites.png';

/** The class of the tileset that holds a project's copy of that sheet. The class's own `look` brings it to every map. */
export const SPRITES_CLASS = 'tilewalk-sprites';

export const isSpriteSheet = ({ tileset }: Level['characters'][number]): boolean =>
  tileset.className === SPRITES_CLASS;

/** The project's copy of the built-in sprites, if it has one. */
export function ownSprites({ characters }: Level): LevelImage | undefined {
  const image = characters.find(isSpriteSheet)?.tileset.image;
  return image?.bytes && image;
}
