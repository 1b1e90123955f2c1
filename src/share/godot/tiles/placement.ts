import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, flipsOf, type Gid, TURN_120 } from '../../../level/cells/gid';
import type { Point, Size } from '../../../level/geometry/plane';
import type { Level } from '../../../level/level';
import { scaleIn } from '../../engine/tileLayers';
import type { AtlasTile } from './atlases';
import type { Grid } from './grid';

/** Godot's three flips, lowest bit first. Like Tiled, it transposes before it mirrors. */
export const [FLIP_H, FLIP_V, TRANSPOSE] = [1, 2, 4];

/** `isExact` is false for a hexagon's turn by 60 or 120 degrees, which is dropped. A half turn is both flips. */
export function flipsFor(level: Level, gid: Gid): { flips: number; isExact: boolean } {
  const mirrors = (gid & FLIP_X ? FLIP_H : 0) | (gid & FLIP_Y ? FLIP_V : 0);
  if (level.orientation !== 'hexagonal')
    return { flips: mirrors | (gid & FLIP_DIAGONAL ? TRANSPOSE : 0), isExact: true };
  const turn = flipsOf(gid) & (FLIP_DIAGONAL | TURN_120);
  const isHalf = turn === (FLIP_DIAGONAL | TURN_120);
  return { flips: isHalf ? mirrors ^ (FLIP_H | FLIP_V) : mirrors, isExact: isHalf || turn === 0 };
}

/** Godot puts the middle of a tile's region on that of its cell, less this. Tiled stands it on the bottom left. */
export function textureOrigin(
  { box: cell }: Grid,
  { look, box }: AtlasTile,
  region: Size,
  flips: number,
): Point {
  const { tileOffset } = look.tileset;
  const scale = scaleIn(look, box);
  const spare = { x: (region.width - box.width) / 2, y: (region.height - box.height) / 2 };
  const [width, height, spareX, spareY] =
    flips & TRANSPOSE ? [box.height, box.width, spare.y, spare.x] : [box.width, box.height, spare.x, spare.y];
  return {
    x: (cell.width - width) / 2 - tileOffset.x * scale.x - (flips & FLIP_H ? -spareX : spareX),
    y: (height - cell.height) / 2 - tileOffset.y * scale.y - (flips & FLIP_V ? -spareY : spareY),
  };
}
