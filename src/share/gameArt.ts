import { imageFormat } from '../formats/image';
import { isSpriteSheet } from '../level/characters/ownSprites';
import type { LevelImage } from '../level/image';
import { imagesOf, withImages } from '../level/images';
import { mapLayers, placedLayers } from '../level/layerTree';
import { type Level, resolveGid, type TilesetUse } from '../level/level';
import { usedGids } from '../level/cells/usedGids';
import { laterForms } from '../level/meaning/forms';
import { usedCharacters } from '../level/properties/statedDefaults';
import type { Art } from '../render/art';
import { PNG_SIGNATURE_BYTES, pngChunks } from '../level/pixels/png/chunks';

const withoutBytes = (image: LevelImage): LevelImage => ({ ...image, bytes: undefined, path: undefined });

/** The level without the art that play never shows: unused tilesets' images, unused characters, and hidden image layers. */
export function withoutUnseenArt(level: Level): Level {
  const gids = [...usedGids(level), ...laterForms(level).map(({ gid }) => gid)];
  const used = new Set(gids.map((gid) => resolveGid(level.tilesets, gid)?.firstGid));
  const hidden = new Set(placedLayers(level).flatMap(({ layer, visible }) => (visible ? [] : layer.id)));
  return {
    ...mapLayers(level, (layer) =>
      layer.kind === 'image' && hidden.has(layer.id) ? { ...layer, image: undefined } : layer,
    ),
    // A game has its sprites apart from its levels.
    characters: usedCharacters(level).filter((use) => !isSpriteSheet(use)),
    tilesets: level.tilesets.map((use) =>
      used.has(use.firstGid)
        ? use
        : { ...use, tileset: { ...withImages(use.tileset, withoutBytes), path: undefined, missing: false } },
    ),
  };
}

const PNG_PIXEL_CHUNKS = ['IHDR', 'PLTE', 'tRNS', 'IDAT', 'IEND'];

function barePng(file: Uint8Array): Uint8Array {
  const bare = new Uint8Array(file);
  let length = PNG_SIGNATURE_BYTES;
  for (const { name, whole } of pngChunks(file)) {
    if (!PNG_PIXEL_CHUNKS.includes(name)) continue;
    bare.set(whole, length);
    length += whole.length;
    if (name === 'IEND') break;
  }
  return bare.slice(0, length);
}

/**
 * An image file as a PNG of nothing but its pixels, or nothing if it cannot be decoded. Whatever else the file
 * holds, such as where a photograph was taken, stays at home.
 */
export async function pixelsOnly(art: Art, bytes: Uint8Array): Promise<Uint8Array | undefined> {
  const image = { bytes, width: 0, height: 0 };
  await art.load([image]);
  const picture = art.picture(image);
  if (!picture) return undefined;
  if (imageFormat(bytes) === 'png') return barePng(bytes);
  const context = art.platform.createContext(picture.width, picture.height);
  context.drawImage(picture, 0, 0);
  return art.platform.encode(context);
}

/** Gives a function that leaves of a level's art only the pixels, under no file's name. */
export function artStripper(art: Art): (level: Level) => Promise<Level> {
  const stripped = new Map<Uint8Array | undefined, Uint8Array | undefined>();
  const swapped = (image: LevelImage): LevelImage => ({
    ...image,
    path: undefined,
    bytes: stripped.get(image.bytes),
  });
  const bare = <Use extends Pick<TilesetUse, 'tileset'>>(use: Use): Use => ({
    ...use,
    tileset: { ...withImages(use.tileset, swapped), path: undefined, terrainSets: [] },
  });
  return async (level) => {
    for (const { bytes } of imagesOf(level))
      if (bytes && !stripped.has(bytes)) stripped.set(bytes, await pixelsOnly(art, bytes));
    return {
      ...mapLayers(level, (layer) =>
        layer.kind === 'image' && layer.image ? { ...layer, image: swapped(layer.image) } : layer,
      ),
      tilesets: level.tilesets.map(bare),
      characters: level.characters.map(bare),
    };
  };
}
