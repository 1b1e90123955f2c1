import { crop, enlarged, filled, grid, type Picture, stack } from '../picture';
import type { ExampleMap } from '../tiled/map';
import type { Tileset } from '../tiled/tileset';
import { TILES } from '../tiles/sheet';
import { open, solid } from '../tiles/tile';
import { wrappedAt } from './plan';

const pathRim = grid(`
  gfaaaffaaaaffag
  fa...aa....aa.f
  a.............a
  a..............
  fa.............
  fa............a
  a............af
  .............af
  ..............a
  a..............
  fa.............
  a.............a
  a............af
  fa..aa...aa..af
  gfaaffaaaffaafg
`);

const wall = grid(`
  fkkkkkkkkkkkkkf
  kcWWccsccWcccSk
  kcccccscccccSSk
  kSSSSSsSSSSSSsk
  ksssssssssssssk
  kccscWWcccscWck
  kcSsccccccsccck
  kSSsSSSSSSsSSSk
  knnnnnnnnnnnnnk
  kssssnssssnsssk
  kssssnssssnsssk
  knnnnnnnnnnnnnk
  ksnssfsnssssnsk
  knknefeknnnnknk
  ekkkkkkkkkkkkke
`);

const planks = grid(`
  BaaAaaaaaAAaaaB
  BUbUUUUuuUUUbUB
  BUUUUUUUUUUUUUB
  BuuuuuuuuuuuuuB
  fBbbbbbbbbbbbBf
  BaAAaaaaaaaAaaB
  BUbUUuuUUUUUbUB
  BUUUUUUUUUuUUUB
  BuuuuuuuuuuuuuB
  fBbbbbbbbbbbbBf
  BaaaaAAaaaaaaaB
  BUbUUUUUUuuUbUB
  BUUUuUUUUUUUUUB
  BuuuuuuuuuuuuuB
  fBbbbbbbbbbbbBf
`);

const small = (picture: Picture): Picture => crop(picture, 0, 0, 15);

/** Drawn at 15 px and doubled. */
export const WRAP_WORLD_TILES: Tileset = {
  name: 'Wrap world',
  file: 'wrap-world',
  tileSize: 30,
  columns: 5,
  tiles: [
    open(small(TILES.grass.picture)),
    open(stack(small(TILES.path.picture), [pathRim])),
    solid(wall),
    open(planks),
    open(stack(filled('g', 15), [TILES.floweryGrass.picture])),
  ].map((tile) => ({ ...tile, picture: enlarged(tile.picture, 2) })),
};

/** Tile ids, repeated four times across and three times down. */
const block = grid(`
  04000000
  21111112
  20300002
  20300002
  20321112
  24320004
  11121011
  40020040
`);

export const wrapWorld: ExampleMap = {
  width: 32,
  height: 24,
  tileset: WRAP_WORLD_TILES,
  properties: { wrap: 'both' },
  layers: [
    { name: 'Ground', tileAt: (x, y) => WRAP_WORLD_TILES.tiles[Number(wrappedAt(block, x, y))] },
    { name: 'Things', things: [{ type: 'player', x: 0, y: 0 }] },
  ],
};
