import type { LevelImage } from '../../../level/image';
import { memoize } from '../../../level/memoize';
import { idAtPlace, type SheetPlace } from '../../../level/rules/ruleSet';
import { type Tileset, tileSource } from '../../../level/tileset';
import { imageFormat } from '../../image';
import { pixelsIfPng } from '../../../level/pixels/png/decodePng';
import { ldtkColumns } from '../art';
import type { TilesetDefinition } from '../schema';

/** A larger sheet is not unpacked. Its rules then also place the tiles that others hide. */
const MOST_PIXELS = 2 ** 24;

const pixelsOf = memoize((image: LevelImage): Uint8Array | undefined =>
  image.width * image.height <= MOST_PIXELS ? pixelsIfPng(image) : undefined,
);

function looksOpaque(sheet: Tileset, place: SheetPlace): boolean {
  const id = idAtPlace(sheet, place);
  const { image, rect } = (id === undefined ? undefined : tileSource(sheet, id)) ?? {};
  if (!image?.bytes || !rect) return false;
  const rgba = pixelsOf(image);
  if (!rgba) return imageFormat(image.bytes) === 'jpeg';
  for (let y = rect.y; y < rect.y + rect.height; y++)
    for (let x = rect.x; x < rect.x + rect.width; x++)
      if (rgba[4 * (y * image.width + x) + 3] !== 255) return false;
  return true;
}

/** Whether a tile has no transparency: as LDtk noted it, or else by its pixels. */
export function isOpaque(definition: TilesetDefinition, sheet: Tileset, place: SheetPlace): boolean {
  const noted = definition.cachedPixelData?.opaqueTiles[place.row * ldtkColumns(definition) + place.column];
  return noted === undefined ? looksOpaque(sheet, place) : noted === '1';
}
