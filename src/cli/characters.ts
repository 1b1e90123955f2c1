import { type FileSource, Loader } from '../formats';
import { withCharacters } from '../formats/tiled/characters';
import { tilesetImages } from '../level/images';
import type { Level } from '../level/level';
import type { Tileset } from '../level/tileset';
import { draftFromAseprite } from '../project/aseprite/drafting';
import { followed } from '../project/aseprite/following';
import { asepriteOf, hasOwnArt, isBehind } from '../project/aseprite/link';

function upToDate(tileset: Tileset, files: FileSource): Tileset {
  const file = asepriteOf(files, tileset);
  if (!file || !isBehind({ tileset, file }) || hasOwnArt(tileset)) return tileset;
  const fresh = draftFromAseprite(file, tileset.tileWidth).tileset;
  const image = fresh.image && { ...fresh.image, path: tilesetImages(tileset)[0]?.path };
  return followed({ tileset, file }, { ...fresh, image });
}

/** The level with its characters. Those whose Aseprite files have changed are as the page would make them. */
export function withCurrentCharacters(given: Level, files: FileSource): Level {
  const level = withCharacters(given, new Loader(files));
  const characters = level.characters.map((use) => ({ ...use, tileset: upToDate(use.tileset, files) }));
  return { ...level, characters };
}
