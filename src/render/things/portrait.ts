// Pictures of a level's own heroes and characters, for cards, buttons and title screens.
import { characterOf, characterOfKind } from '../../level/characters/characters';
import { poseFor, posesOf } from '../../level/characters/poses';
import { boundsOf, type Point, type Rect } from '../../level/geometry/plane';
import type { LevelImage } from '../../level/image';
import type { Level } from '../../level/level';
import { THING_KINDS } from '../../level/meaning/kinds';
import { thingsOf } from '../../level/meaning/things';
import { type Tileset, tileSource } from '../../level/tileset';
import type { Art } from '../art';
import type { Context } from '../platform';
import { looksOf } from '../tiles/looks';
import { SPRITES } from './spriteOf';
import type { SpriteName } from './sprites';

export interface Portrait {
  readonly image: LevelImage;
  readonly rect: Rect;
}

export function portraitOfCharacter(tileset: Tileset | undefined): Portrait | undefined {
  const pose = tileset && poseFor(posesOf(tileset), { action: 'idle', facing: 'down', side: 'right' });
  return pose && tileSource(tileset, pose.frames[0]?.tileId ?? -1);
}

/** What the level has in place of a built-in sprite, if anything. The panda's is the player's look, or else its tile. */
export function portraitFor(level: Level, sprite: SpriteName): Portrait | undefined {
  const kind = sprite.startsWith('panda') ? 'player' : THING_KINDS.find((each) => SPRITES[each] === sprite);
  const hero = kind === 'player' ? thingsOf(level).find((thing) => thing.kind === kind) : undefined;
  const character = hero ? characterOf(level, hero) : kind && characterOfKind(level, kind);
  return portraitOfCharacter(character) ?? (hero && looksOf(level.tilesets)(hero.gid));
}

/** On a canvas just large enough for what is drawn, at the art's own size in pixels. */
export function drawPortrait(art: Art, { image, rect }: Portrait): Context['canvas'] {
  const picture = art.picture(image);
  const rgba = art.pixels(image, rect)?.rgba ?? [];
  const ends: Point[] = [];
  for (let y = 0; y < rect.height; y++) {
    const row = Array.from({ length: rect.width }, (_, x) => rgba[4 * (y * rect.width + x) + 3]);
    if (row.some(Boolean))
      ends.push({ x: row.findIndex(Boolean), y }, { x: row.findLastIndex(Boolean) + 1, y: y + 1 });
  }
  const { x, y, width, height } = ends.length > 0 ? boundsOf(ends) : { ...rect, x: 0, y: 0 };
  const context = art.platform.createContext(width, height);
  if (picture) context.drawImage(picture, -rect.x - x, -rect.y - y);
  return context.canvas;
}
