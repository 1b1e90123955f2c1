// The built-in sheet only ever grows by rows at its foot, so today's can stand for the one in an older project.
import {
  type FileSource,
  FormatError,
  orFormatError,
  readImage,
  readTileset,
  writeTileset,
} from '../../formats';
import { sameBytes } from '../../level/bytes';
import type { LevelImage } from '../../level/image';
import { extensionOf, type ProjectPath } from '../../level/paths';
import { wholeOf } from '../../level/geometry/plane';
import { idSpan, type Tileset } from '../../level/tileset';
import { sourceOf } from '../../project/project';
import { builtInFilesFor, isBuiltIn } from '../tilesets/builtInArt';
import { art } from '../view/art';

async function isTopOf(old: LevelImage, now: LevelImage): Promise<boolean> {
  if (old.bytes && sameBytes(old.bytes, now.bytes)) return true;
  if (old.width !== now.width || old.height > now.height) return false;
  await art.load([old, now]);
  const [before, after] = [old, now].map((image) => art.pixels(image, wholeOf(old))?.rgba);
  if (!before || !after) return false;
  // Earlier releases scaled the sheet on a canvas, which rounds the colours of a pixel the more, the clearer it is.
  const weight = (at: number): number => (at % 4 === 3 ? 255 : (before[at | 3] ?? 0));
  return before.every((value, at) => Math.abs(value - (after[at] ?? 0)) * weight(at) < 255);
}

/** Whether `now` says of the tiles of `old` just what that does. */
function saysTheSame(path: ProjectPath, old: Tileset, now: Tileset): boolean {
  const count = idSpan(old);
  const cut = { ...now, image: old.image, tiles: new Map([...now.tiles].filter(([id]) => id < count)) };
  return sameBytes(writeTileset(cut, path).bytes, writeTileset(old, path).bytes);
}

/** Whether a project's file is the built-in tileset or its image, as this release or an earlier one made it. */
export async function isShippedArt(path: ProjectPath, source: FileSource): Promise<boolean> {
  const shipped = sourceOf(isBuiltIn(path) ? await builtInFilesFor(path) : new Map());
  const bytes = shipped(path);
  if (!bytes) return false;
  if (sameBytes(bytes, source(path))) return true;
  const read = (from: FileSource): { image?: LevelImage; tileset?: Tileset } => {
    if (extensionOf(path) === 'png') return { image: readImage(path, from(path) ?? new Uint8Array()) };
    const { tileset } = readTileset(path, from);
    return { tileset, image: tileset.image };
  };
  const [old, now] = [orFormatError(() => read(source)), read(shipped)];
  if (old instanceof FormatError || !old.image || !now.image || old.image.path !== now.image.path)
    return false;
  if (old.tileset && now.tileset && !saysTheSame(path, old.tileset, now.tileset)) return false;
  return isTopOf(old.image, now.image);
}
