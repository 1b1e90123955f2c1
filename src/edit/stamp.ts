import type { Gid } from '../level/gid';
import type { Point, Size } from '../level/plane';
import { modulo } from '../level/wrap';

/** The tiles that the brush holds, row by row. A 0 leaves its cell alone. */
export interface Stamp extends Size {
  readonly gids: readonly Gid[];
}

export const singleTile = (gid: Gid): Stamp => ({ width: 1, height: 1, gids: [gid] });

/** The stamp repeats without end from its top left corner at 0, 0. */
export const stampTile = ({ width, height, gids }: Stamp, { x, y }: Point): Gid =>
  gids[modulo(y, height) * width + modulo(x, width)] ?? 0;
