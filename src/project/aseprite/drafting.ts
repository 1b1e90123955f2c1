import { type Draft, guessFor, withPixelsPerCell } from '../../edit/characters/guess';
import { inkOf } from '../../edit/characters/ink';
import { posesFrom } from '../../edit/characters/tags';
import { asSeen } from '../../edit/tilesets/guess';
import { frameSheet } from '../../formats/images/aseprite/frameSheet';
import { writePng } from '../../formats/images/writePng';
import { pixelsPerCell } from '../../level/characters/poses';
import { withoutExtension } from '../../level/paths';
import { rasterOf } from '../../level/pixels/raster';
import { DEFAULT_TILESET } from '../../level/tileset';
import type { AsepriteFile } from './link';
import { openSprite } from './openSprite';

/** A character with a tile for each of the file's frames, for cells of `cell` pixels. It is slow, so a worker calls it. */
export function draftFromAseprite(file: AsepriteFile, cell: number): Draft {
  const { sprite, animations, fail } = openSprite(file);
  const { width, height, rgba } = frameSheet(sprite, fail);
  const bytes = writePng(rasterOf({ width, height, rgba }));
  const image = { path: `${withoutExtension(file.path)}-frames.png`, bytes, width, height };
  const tileset = { ...DEFAULT_TILESET, image, tileWidth: sprite.width, tileHeight: sprite.height };
  const ink = inkOf(asSeen({ width, height, rgba }), undefined);
  const draft = guessFor(ink, tileset, cell, posesFrom(animations));
  // The artist chose the canvas, so a slim figure on one that fills a cell is not enlarged.
  const isEnlarged = sprite.width >= cell && (pixelsPerCell(draft.tileset) ?? cell) < cell;
  return isEnlarged ? { ...draft, tileset: withPixelsPerCell(draft.tileset, cell) } : draft;
}

export const ASEPRITE_METHODS = {
  draft: ({ file, cell }: { file: AsepriteFile; cell: number }): Draft => draftFromAseprite(file, cell),
};
