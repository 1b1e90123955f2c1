import type { LevelImage } from './image';
import { placedLayers } from './layerTree';
import type { Level } from './level';
import { memoize } from './memoize';
import type { Tile, Tileset } from './tileset';

const imagesOfTiles = memoize((tiles: Tileset['tiles']) =>
  [...tiles.values()].flatMap(({ image }) => image ?? []),
);

export const tilesetImages = memoize(({ image, tiles }: Tileset): readonly LevelImage[] => [
  ...(image ? [image] : []),
  ...imagesOfTiles(tiles),
]);

/** The tileset with its tiles' images and its sheet changed. Tiles without images stay as they are. */
export function withImages(tileset: Tileset, change: (image: LevelImage) => LevelImage): Tileset {
  const changed = (tile: Tile): Tile => (tile.image ? { ...tile, image: change(tile.image) } : tile);
  const tiles =
    imagesOfTiles(tileset.tiles).length > 0
      ? new Map([...tileset.tiles].map(([id, tile]) => [id, changed(tile)]))
      : tileset.tiles;
  return { ...tileset, image: tileset.image && change(tileset.image), tiles };
}

/** Every image that the level's tilesets, characters and image layers use. */
export function imagesOf(level: Level): LevelImage[] {
  return [
    ...[...level.tilesets, ...level.characters].flatMap(({ tileset }) => tilesetImages(tileset)),
    ...placedLayers(level).flatMap(({ layer }) => (layer.kind === 'image' ? (layer.image ?? []) : [])),
  ];
}
