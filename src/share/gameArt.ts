import { isSpriteSheet } from '../level/characters/ownSprites';
import type { LevelImage } from '../level/image';
import { withImages } from '../level/images';
import { mapLayers, placedLayers } from '../level/layerTree';
import { type Level, resolveGid, type TilesetUse } from '../level/level';
import { usedGids } from '../level/cells/usedGids';
import { memoize } from '../level/memoize';
import { laterForms } from '../level/meaning/forms';
import { isAllClear } from '../level/pixels/rgba';
import { wholeOf } from '../level/geometry/plane';
import type { Colour } from '../level/properties/properties';
import { usedCharacters } from '../level/properties/statedDefaults';
import type { Art } from '../render/art';
import { pixelsOnly } from './images/pixelsOnly';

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

/** A character with nothing drawn yet is left out, so that its wearer has the built-in sprite, as in the editor. */
async function withoutUndrawn(level: Level, art: Art): Promise<Level> {
  await art.load(level.characters.flatMap(({ tileset }) => tileset.image ?? []));
  const isUndrawn = (image: LevelImage | undefined): boolean => {
    const pixels = image && art.pixels(image, wholeOf(image));
    return !!pixels && isAllClear(pixels.rgba);
  };
  return { ...level, characters: level.characters.filter(({ tileset }) => !isUndrawn(tileset.image)) };
}

type Change = (image: LevelImage) => LevelImage;

/** `change` gets only the colour keys that count: none of a collection's images. */
function withArt(level: Level, change: Change): Level {
  const changed = <Use extends Pick<TilesetUse, 'tileset'>>(use: Use): Use => {
    const { tileset } = use;
    const each: Change = (image) =>
      change(image === tileset.image ? image : { ...image, colourKey: undefined });
    return { ...use, tileset: { ...withImages(tileset, each), path: undefined, terrainSets: [] } };
  };
  return {
    ...mapLayers(level, (layer) =>
      layer.kind === 'image' && layer.image ? { ...layer, image: change(layer.image) } : layer,
    ),
    tilesets: level.tilesets.map(changed),
    characters: level.characters.map(changed),
  };
}

/**
 * Gives a function that leaves of a level's art only the pixels, under no file's name. Colour keys are cut out, since
 * a game file cannot decode an image to find them.
 */
export function artStripper(art: Art): (level: Level) => Promise<Level> {
  const versionsOf = memoize<Uint8Array, Map<Colour | undefined, Uint8Array | undefined>>(() => new Map());
  return async (whole) => {
    const level = await withoutUndrawn(whole, art);
    const used: LevelImage[] = [];
    withArt(level, (image) => (used.push(image), image));
    for (const { bytes, colourKey } of used)
      if (bytes && !versionsOf(bytes).has(colourKey))
        versionsOf(bytes).set(colourKey, await pixelsOnly(art, bytes, colourKey));
    return withArt(level, ({ bytes, colourKey, ...image }) => ({
      ...image,
      path: undefined,
      bytes: bytes && versionsOf(bytes).get(colourKey),
    }));
  };
}
