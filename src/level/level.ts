import { type CustomTypes, NO_TYPES } from './properties/customTypes';
import { type Gid, withoutFlips } from './cells/gid';
import type { Layer } from './layers';
import type { ProjectPath } from './paths';
import { ORIGIN, type Point, type Size } from './geometry/plane';
import type { Classed, Colour, Spelled } from './properties/properties';
import type { RuleSetUse } from './rules/ruleSet';
import type { Tile, Tileset } from './tileset';

export const ORIENTATIONS = ['orthogonal', 'isometric', 'staggered', 'hexagonal', 'oblique'] as const;
export const RENDER_ORDERS = ['right-down', 'right-up', 'left-down', 'left-up'] as const;

export interface TilesetUse extends Spelled {
  /** The global id of the tileset's tile 0. */
  readonly firstGid: Gid;
  readonly tileset: Tileset;
}

/** A tileset of poses, and the path that a `look` names it by, or that of the class's template which it stands for. */
export interface CharacterUse {
  readonly path: ProjectPath;
  readonly tileset: Tileset;
}

/**
 * A Tiled map together with everything it refers to: tilesets, templates, images and classes. Immutable plain data.
 * `width` and `height` count cells, and do not bound an infinite map.
 */
export interface Level extends Classed, Size {
  /** Its own file. A property that names a file as plain text is relative to this. */
  readonly path?: ProjectPath;
  readonly orientation: (typeof ORIENTATIONS)[number];
  readonly renderOrder: (typeof RENDER_ORDERS)[number];
  readonly tileWidth: number;
  readonly tileHeight: number;
  readonly infinite: boolean;
  readonly hexSideLength: number;
  readonly staggerAxis: 'x' | 'y';
  readonly staggerIndex: 'odd' | 'even';
  /** On an oblique map: pixels of shift for each row (x) and each column (y). */
  readonly skew: Point;
  readonly parallaxOrigin: Point;
  readonly backgroundColour?: Colour;
  /** By rising `firstGid`. */
  readonly tilesets: readonly TilesetUse[];
  /** Bottom first. */
  readonly layers: readonly Layer[];
  readonly nextLayerId: number;
  readonly nextObjectId: number;
  /** From its Tiled project, and no part of its own file. `withTypes` sets them. */
  readonly types: CustomTypes;
  /** Those that its classes and objects name, and no part of its own file. `withCharacters` sets them. */
  readonly characters: readonly CharacterUse[];
  /** Those that its auto layers name, and no part of its own file. `withRuleSets` sets them. */
  readonly ruleSets: readonly RuleSetUse[];
}

export const DEFAULT_LEVEL: Level = {
  className: '',
  properties: [],
  orientation: 'orthogonal',
  renderOrder: 'right-down',
  width: 0,
  height: 0,
  tileWidth: 16,
  tileHeight: 16,
  infinite: false,
  hexSideLength: 0,
  staggerAxis: 'y',
  staggerIndex: 'odd',
  skew: ORIGIN,
  parallaxOrigin: ORIGIN,
  tilesets: [],
  layers: [],
  nextLayerId: 1,
  nextObjectId: 1,
  types: NO_TYPES,
  characters: [],
  ruleSets: [],
};

export interface TileRef extends TilesetUse {
  readonly id: number;
  /** Absent when the tileset says nothing about this tile. */
  readonly tile: Tile | undefined;
}

/** The tileset whose range of ids holds `gid`. The tile itself may lie past the tileset's end. */
export function resolveGid(tilesets: readonly TilesetUse[], gid: Gid): TileRef | undefined {
  const plain = withoutFlips(gid);
  let [low, high] = [0, plain === 0 ? 0 : tilesets.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((tilesets[middle]?.firstGid ?? 0) <= plain) low = middle + 1;
    else high = middle;
  }
  const use = tilesets[low - 1];
  if (!use) return undefined;
  const id = plain - use.firstGid;
  return { firstGid: use.firstGid, tileset: use.tileset, id, tile: use.tileset.tiles.get(id) };
}

export const isStaggered = ({ orientation }: Level): boolean =>
  orientation === 'staggered' || orientation === 'hexagonal';
