import { grid, pixelAt } from '../picture';
import type { ExampleMap } from '../tiled/map';
import { TILEWALK } from '../tiles/sheet';
import { edgeTile, grassAt, sizeOf, thingsIn } from './plan';

const plan = grid(`
  ########
  #G#.@..#
  #..#.#.#
  #....#.#
  #.#.##.#
  #.#....#
  ########
`);

const isWall = (x: number, y: number): boolean => pixelAt(plan, x, y) === '#';

export const pandaMaze: ExampleMap = {
  ...sizeOf(plan),
  tileset: TILEWALK,
  layers: [
    { name: 'Ground', tileAt: grassAt },
    { name: 'Scenery', tileAt: (x, y) => (isWall(x, y) ? edgeTile('wall', isWall, x, y) : undefined) },
    { name: 'Things', things: thingsIn(plan, { '@': { type: 'player' }, G: { type: 'goal' } }) },
  ],
};
