import { DEFAULT_TILE_LAYER } from '../../src/level/layers';
import { DEFAULT_TILE } from '../../src/level/tileset';
import { startGame, step } from '../../src/play';
import { gridOf, properties, TILESET } from '../support/levels';

export const TICK = { kind: 'tick' };

export const play = (level, moves, game = startGame(level)) =>
  [...moves].reduce((next, move) => step(level, next, { kind: 'move', move }), game);

/** The games after each of `count` ticks. */
export function run(level, count, game = startGame(level)) {
  return Array.from({ length: count }, () => (game = step(level, game, TICK)));
}

export const wait = (level, count, game) => run(level, count, game).at(-1);

export const xy = ({ x, y }) => [x, y];

export const robotCells = (game) => game.robots.map(({ cell }) => xy(cell));

export const openRows = (width, height) => Array(height).fill(' '.repeat(width));

/** An object for `asciiLevel`, placed in pixels. */
export const thing = (className, x, y, values = {}, size = {}) => ({
  className,
  x,
  y,
  properties: properties(values),
  ...size,
});

const PAINTS = { '@': 'player', G: 'goal', '*': 'pickup', R: 'robot', '!': 'hazard', B: 'bear', P: 'prize' };

/** Adds a layer with the marks of `rows` as painted tiles. */
export function withPainted(level, rows) {
  const tiles = Object.values(PAINTS).map((className, id) => [id, { ...DEFAULT_TILE, id, className }]);
  const gidOf = (mark) => (PAINTS[mark] ? 100 + Object.keys(PAINTS).indexOf(mark) : 0);
  const cells = gridOf(rows.map((row) => [...row].map(gidOf)));
  return {
    ...level,
    tilesets: [...level.tilesets, { firstGid: 100, tileset: { ...TILESET, tiles: new Map(tiles) } }],
    layers: [...level.layers, { ...DEFAULT_TILE_LAYER, id: 3, name: 'Painted', cells }],
  };
}
