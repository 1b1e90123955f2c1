import { type ProjectPath, relativePath } from '../level/paths';
import type { Rect } from '../level/plane';

/** Where a map lies in a world, in pixels. */
export interface Placement extends Rect {
  readonly path: ProjectPath;
}

/** Tiled reads a number with a fraction as 0. */
const entryOf = (world: ProjectPath, { path, x, y, width, height }: Placement): object => ({
  fileName: relativePath(world, path),
  height: Math.round(height),
  width: Math.round(width),
  x: Math.round(x),
  y: Math.round(y),
});

/** A new `.world` file for `path`, laid out as Tiled writes one. */
export function writeWorld(path: ProjectPath, maps: readonly Placement[]): Uint8Array {
  const world = { maps: maps.map((map) => entryOf(path, map)), onlyShowAdjacentMaps: false, type: 'world' };
  return new TextEncoder().encode(`${JSON.stringify(world, undefined, 4)}\n`);
}
