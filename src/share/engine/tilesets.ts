import type { TilesetUse } from '../../level/level';
import { ORIGIN } from '../../level/plane';
import { sheetLayout, type Tile, type Tileset, tileSource } from '../../level/tileset';
import { unusedName } from '../../level/wording';
import type { ImageFolder } from './images';

/** Without the spelling of its file, a tile says `type` for its class, which is all that Phaser reads. */
const respelled = (tile: Tile): Tile => ({
  ...tile,
  asRead: undefined,
  image: undefined,
  imageRect: undefined,
});

/** Phaser wants the margin on all four sides of a sheet, and nothing left over. */
async function exactSheet(tileset: Tileset, images: ImageFolder): Promise<Tileset | undefined> {
  const { columns, rows } = sheetLayout(tileset);
  if (!tileset.image || columns * rows === 0) return undefined;
  const side = (count: number, tile: number): number =>
    2 * tileset.margin + count * (tile + tileset.spacing) - tileset.spacing;
  const part = { ...ORIGIN, width: side(columns, tileset.tileWidth), height: side(rows, tileset.tileHeight) };
  const image = await images.add(tileset.image, part);
  const tiles = [...tileset.tiles.values()].filter(({ id }) => id < columns * rows);
  return image && { ...tileset, image, tiles: new Map(tiles.map((tile) => [tile.id, respelled(tile)])) };
}

/** A tile that shows part of an image gets an image of its own. */
async function wholeImages(tileset: Tileset, images: ImageFolder): Promise<Tileset | undefined> {
  const tiles = new Map<number, Tile>();
  for (const tile of tileset.tiles.values()) {
    const source = tileSource(tileset, tile.id);
    const image = source && (await images.add({ ...source.image, colourKey: undefined }, source.rect));
    if (image) tiles.set(tile.id, { ...respelled(tile), image });
  }
  return tiles.size > 0 ? { ...tileset, tiles } : undefined;
}

/** The tilesets that have art, embedded and under names that differ, since Phaser finds them by name. */
export async function engineTilesets(
  uses: readonly TilesetUse[],
  images: ImageFolder,
): Promise<TilesetUse[]> {
  const kept: TilesetUse[] = [];
  for (const { firstGid, tileset: given } of uses) {
    const tileset = await (given.image ? exactSheet : wholeImages)(given, images);
    if (!tileset) continue;
    const name = unusedName(
      given.name || 'tileset',
      kept.map((use) => use.tileset),
    );
    kept.push({
      firstGid,
      tileset: { ...tileset, name, path: undefined, asRead: undefined, terrainSets: [] },
    });
  }
  return kept;
}
