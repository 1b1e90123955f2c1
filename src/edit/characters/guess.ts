import { type Poses, posesOf } from '../../level/characters/poses';
import type { LevelImage } from '../../level/image';
import { withProperty } from '../../level/properties/properties';
import { DEFAULT_TILESET, type Tileset, tileSource } from '../../level/tileset';
import type { Pixels } from '../tilesets/guess';
import { sliced } from '../tilesets/slicing';
import { findFrames } from './findFrames';
import { cutInto } from './frames';
import { guessPoses } from './guessPoses';
import { backgroundOf, drawnWithin, type Ink, inkOf } from './ink';

/** A character in the making. `withPoses` makes one tileset of the two. */
export interface Draft {
  readonly tileset: Tileset;
  readonly poses: Poses;
}

export const draftOf = (tileset: Tileset): Draft => ({ tileset, poses: posesOf(tileset) });

export const withPixelsPerCell = (tileset: Tileset, value: number): Tileset => ({
  ...tileset,
  properties: withProperty(tileset.properties, { name: 'pixelsPerCell', type: 'int', value }),
});

/** A figure stays at the map's own scale, or a half or double of that, while it is about a cell wide. */
function fittingPixels(figureWidth: number, cell: number): number {
  let pixels = cell;
  while (figureWidth > 1.6 * pixels) pixels *= 2;
  while (figureWidth <= 0.5 * pixels && pixels % 2 === 0) pixels /= 2;
  return pixels;
}

/** The poses of a tileset that is cut from `ink`, where its feet are, and its size for cells of `cell` pixels. */
export function guessFor(ink: Ink, tileset: Tileset, cell: number, poses = guessPoses(ink, tileset)): Draft {
  const idle = [...poses].filter(([name]) => name.startsWith('idle'));
  const standing = (idle.length > 0 ? idle : [...poses]).flatMap(([, [first]]) => {
    const rect = first && tileSource(tileset, first.tileId)?.rect;
    const figure = rect && drawnWithin(ink, rect);
    return figure ? { width: figure.width, below: rect.y + rect.height - figure.y - figure.height } : [];
  });
  if (standing.length === 0) return { tileset, poses };
  const tileOffset = { x: 0, y: Math.min(...standing.map(({ below }) => below)) };
  const pixels = fittingPixels(Math.max(...standing.map(({ width }) => width)), cell);
  return { tileset: withPixelsPerCell({ ...tileset, tileOffset }, pixels), poses };
}

/** All that a sprite sheet's pixels suggest, for a map whose cells are `cell` pixels wide. */
export function guessCharacter(image: LevelImage, pixels: Pixels, cell: number): Draft {
  const colourKey = backgroundOf(pixels);
  const ink = inkOf(pixels, colourKey);
  const found = findFrames(ink);
  const tileset = Array.isArray(found)
    ? cutInto({ ...image, colourKey }, found, DEFAULT_TILESET)
    : sliced(image, { tileWidth: found.width, tileHeight: found.height, margin: 0, spacing: 0, colourKey });
  return guessFor(ink, tileset, cell);
}
