import { grid, pixelAt } from '../picture';
import type { ExampleMap } from '../tiled/map';
import { TILES, TILEWALK } from '../tiles/sheet';
import type { Tile } from '../tiles/tile';
import { scatter, sizeOf, thingsIn } from './plan';

const plan = grid(`
  ######################
  #....................#
  #....................#
  #....!...............#
  #........!.R.......R.#
  #....R.........!.....#
  #....................#
  #.......!............#
  #..!...........!.....#
  #....................#
  #....................#
  #.........@..........#
  #.................R..#
  #.......!......!.....#
  #..R..............!..#
  #..........!.........#
  #....................#
  #...!................#
  #........!...R.......#
  #......R..........R..#
  #....................#
  ######################
`);

const floors = [...Array.from({ length: 15 }, () => TILES.metalFloor), TILES.metalVent];

function wallAt(x: number, y: number): Tile | undefined {
  if (pixelAt(plan, x, y) !== '#') return undefined;
  return pixelAt(plan, x, y + 1) === '#' ? TILES.metalWallTop : TILES.metalWall;
}

export const robots: ExampleMap = {
  ...sizeOf(plan),
  tileset: TILEWALK,
  properties: { movement: 'grid8', seed: 1, view: 'schematic' },
  layers: [
    { name: 'Ground', tileAt: (x, y) => scatter(floors, x, y) },
    { name: 'Scenery', tileAt: wallAt },
    {
      name: 'Things',
      things: thingsIn(plan, { '@': { type: 'player' }, R: { type: 'robot' }, '!': { type: 'hazard' } }),
    },
  ],
};
