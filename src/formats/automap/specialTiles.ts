import { strToU8 } from 'fflate';
import type { ProjectPath } from '../../level/paths';
import { DEFAULT_TILE, DEFAULT_TILESET, type Tileset } from '../../level/tileset';
import png from './specialTiles.json' with { type: 'json' };

/** In the order of their tiles' ids. */
export const MATCH_TYPES = ['Negate', 'Ignore', 'NonEmpty', 'Empty', 'Other'] as const;

const SIDE = 16;

/** Stands for the tileset that Tiled has built in for rule maps. */
export const SPECIAL_TILES: Tileset = {
  ...DEFAULT_TILESET,
  path: ':/automap-tiles.tsx',
  name: 'Special tiles',
  tileWidth: SIDE,
  tileHeight: SIDE,
  renderSize: 'grid',
  fillMode: 'preserve-aspect-fit',
  image: { width: SIDE * MATCH_TYPES.length, height: SIDE, bytes: strToU8(atob(png), true) },
  tiles: new Map(
    MATCH_TYPES.map((value, id) => [
      id,
      { ...DEFAULT_TILE, id, properties: [{ name: 'MatchType', type: 'string', value }] },
    ]),
  ),
};

const UNDER_URL: Tileset = { ...SPECIAL_TILES, path: 'qrc:/automap-tiles.tsx' };

export const builtInTileset = (path: ProjectPath | undefined): Tileset | undefined =>
  [SPECIAL_TILES, UNDER_URL].find((tileset) => tileset.path === path);
