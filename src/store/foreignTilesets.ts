import { readTileset } from '../formats';
import type { LevelImage } from '../level/image';
import { tilesetImages } from '../level/images';
import type { Level, TilesetUse } from '../level/level';
import { fileName, type ProjectPath, resolvePath } from '../level/paths';
import type { Tileset } from '../level/tileset';
import { sameBytes } from '../storage/disk/folder';
import { currentSource, unusedPath } from '../storage/project';
import type { State } from './store';

/** Whether each tile id shows the same picture in both. Tilesets whose pictures are missing go by their paths. */
function looksAlike(a: Tileset, b: Tileset): boolean {
  const [ours, theirs] = [tilesetImages(a), tilesetImages(b)];
  if (a.missing || b.missing || ours.some(({ bytes }) => !bytes))
    return a.path === b.path && a.name === b.name;
  const cut = ({ tileWidth, tileHeight, margin, spacing, image, tiles }: Tileset): string =>
    JSON.stringify([
      tileWidth,
      tileHeight,
      margin,
      spacing,
      image ? image.width : [...tiles.values()].map(({ id, imageRect }) => [id, imageRect]),
    ]);
  return (
    cut(a) === cut(b) &&
    ours.length === theirs.length &&
    ours.every(({ bytes }, at) => bytes && sameBytes(bytes, theirs[at]?.bytes))
  );
}

/** The level's own copy of a tileset from another map. Among those that look alike, one of the same file wins. */
export function findTileset(level: Level, tileset: Tileset): TilesetUse | undefined {
  const alike = level.tilesets.filter((use) => looksAlike(use.tileset, tileset));
  return (
    alike.find((use) => use.tileset.path === tileset.path && use.tileset.name === tileset.name) ?? alike[0]
  );
}

/** Makes tilesets from elsewhere fit for the open map. Their files go beside it, under names that overwrite nothing. */
export function broughtIn(
  { project, path: mapPath }: State,
  sameProject: boolean,
): (tileset: Tileset) => Tileset {
  const claimed = new Map(project.changes);
  function place(path: ProjectPath, bytes?: Uint8Array): ProjectPath {
    const wanted = resolvePath(mapPath, fileName(path));
    const known = { ...project, changes: new Map(claimed) };
    const free = bytes && sameBytes(bytes, currentSource(known)(wanted)) ? wanted : unusedPath(known, wanted);
    claimed.set(free, bytes ?? new Uint8Array());
    return free;
  }
  const moved = (image: LevelImage | undefined): LevelImage | undefined =>
    image?.path && image.bytes ? { ...image, path: place(image.path, image.bytes) } : image;
  return (tileset) => {
    // Within a project its file is the truth, and may have changed since the copy was made.
    if (sameProject && tileset.path && currentSource(project)(tileset.path))
      return readTileset(tileset.path, currentSource(project)).tileset;
    if (sameProject || tileset.missing) return tileset;
    const tiles = new Map(
      [...tileset.tiles].map(([id, tile]) => [id, { ...tile, image: moved(tile.image) }]),
    );
    return { ...tileset, path: tileset.path && place(tileset.path), image: moved(tileset.image), tiles };
  };
}
