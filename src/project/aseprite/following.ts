import type { Draft } from '../../edit/characters/guess';
import { posesFrom, withTagLinks } from '../../edit/characters/tags';
import { withPoses } from '../../edit/characters/writePoses';
import { posesOf } from '../../level/characters/poses';
import { tilesetImages } from '../../level/images';
import { fileName } from '../../level/paths';
import { idSpan, type Tileset, withRealSize } from '../../level/tileset';
import { type Document, tilesetDocument } from '../documents';
import { type Project, spellingIn, unusedPath } from '../project';
import type { Transaction } from '../transaction';
import { type Follower, hasOwnArt, withAseprite } from './link';
import { openSprite } from './openSprite';

/** The character on the sheet of `fresh`, with all that the user has said of it and of the tiles that are left. */
export function followed({ tileset: old, file }: Omit<Follower, 'path'>, fresh: Tileset): Tileset {
  const { sprite, animations } = openSprite(file);
  const { image, tileWidth, tileHeight } = fresh;
  const own = [...posesOf(old)].map(
    ([pose, frames]) => [pose, frames.filter(({ tileId }) => tileId < sprite.frames.length)] as const,
  );
  const poses = posesFrom(animations, new Map(own), old.properties);
  const span = idSpan(fresh);
  const tiles = [...old.tiles.values()]
    .filter(({ id }) => id < span)
    .map((tile) => {
      const animation = tile.animation.filter(({ tileId }) => tileId < span);
      return [tile.id, { ...tile, animation, image: undefined, imageRect: undefined }] as const;
    });
  const tileset: Tileset = {
    ...withRealSize(old),
    ...{ image, tileWidth, tileHeight, margin: 0, spacing: 0 },
    tiles: new Map(tiles),
    tileOffset: tileHeight === old.tileHeight ? old.tileOffset : fresh.tileOffset,
    properties: withTagLinks(old.properties, poses, animations),
  };
  return withAseprite(withPoses(tileset, poses), file);
}

/**
 * Brings a character up to date with its file, from which `draft` was made. Its sheet is written over only if that loses
 * nothing; otherwise it gets a new one, and the old one stays in the project.
 */
export function following(project: Project, follower: Follower, { tileset: fresh }: Draft): Transaction {
  const { path, tileset: old, file } = follower;
  const { path: wanted = '', bytes = new Uint8Array() } = fresh.image ?? {};
  const keepsOld = hasOwnArt(old);
  const present = tilesetImages(old)[0]?.path;
  const sheet = present && !keepsOld ? spellingIn(project, present) : unusedPath(project, wanted);
  const tileset = followed(follower, { ...fresh, image: fresh.image && { ...fresh.image, path: sheet } });
  return {
    documents: new Map<string, Document>([
      [sheet, { bytes }],
      [path, tilesetDocument(tileset)],
    ]),
    // Undoing just this would only make it follow again.
    step: { label: `Follow ${fileName(file.path)}`, isPassive: !keepsOld },
  };
}
