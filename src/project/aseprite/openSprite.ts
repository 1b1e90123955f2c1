import { MOST_FRAMES } from '../../edit/characters/findFrames';
import { tagsByName } from '../../edit/characters/tags';
import { type Fail, FormatError, orFormatError, pastLimit, failIn } from '../../formats/formatError';
import { imageFormat } from '../../formats/image';
import { animationsOf } from '../../formats/images/aseprite/animations';
import { readSprite } from '../../formats/images/aseprite/readSprite';
import type { Sprite } from '../../formats/images/aseprite/sprite';
import type { Animations } from '../../level/characters/poses';
import type { LevelImage } from '../../level/image';
import type { AsepriteFile } from './link';

interface OpenSprite {
  readonly sprite: Sprite;
  readonly animations: Animations;
  readonly fail: Fail;
}

const sprites = new WeakMap<Uint8Array, Sprite>();

/** Reads a file as a character's. It unpacks no pixels, and so is quick. Throws a `FormatError`. */
export function openSprite({ path, bytes }: AsepriteFile): OpenSprite {
  const fail: Fail = failIn(path);
  const sprite = sprites.get(bytes) ?? readSprite(bytes, fail);
  sprites.set(bytes, sprite);
  for (const part of ['frames', 'tags'] as const)
    if (sprite[part].length > MOST_FRAMES) fail(pastLimit('a character', MOST_FRAMES, part));
  return { sprite, animations: animationsOf(sprite), fail };
}

/** Nothing if the file cannot be read. */
export function animationsIn(file: AsepriteFile): Animations | undefined {
  const opened = orFormatError(() => openSprite(file));
  return opened instanceof FormatError ? undefined : opened.animations;
}

/** The image's file, if a character is made of its frames. A lone frame without tags is a sheet like any other. */
export function animatedFile({ path, bytes }: LevelImage): AsepriteFile | undefined {
  if (!path || !bytes || imageFormat(bytes) !== 'aseprite') return undefined;
  const opened = orFormatError(() => openSprite({ path, bytes }));
  const isSheet =
    !(opened instanceof FormatError) && opened.sprite.frames.length + opened.sprite.tags.length === 1;
  return isSheet ? undefined : { path, bytes };
}

/** Whether the image is an Aseprite file with a tag that is named like a pose. */
export function hasPoseTags(image: LevelImage): boolean {
  const file = animatedFile(image);
  return !!file && tagsByName([...(animationsIn(file)?.keys() ?? [])]).size > 0;
}
