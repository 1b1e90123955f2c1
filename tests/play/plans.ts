import { DEFAULT_TILE_LAYER } from '../../src/level/layers';
import { DEFAULT_TILE } from '../../src/level/tileset';
import { asciiLevel, gridOf, properties, TILESET } from '../support/levels';
import { thing, xy } from './driver';

/** Marks besides those of `asciiLevel`. A key is a small letter and its door the capital. */
const MARKS = {
  $: ['crate'],
  x: ['target'],
  k: ['key'],
  K: ['door'],
  y: ['key', { color: 'yellow' }],
  Y: ['door', { color: 'yellow' }],
  N: ['npc', { text: 'Hello' }],
  W: ['npc', { text: 'Wandering', wander: true }],
};

/** An object on a cell. */
export const on = (className, x, y, values = {}, more = {}) => thing(className, x * 16, y * 16, values, more);

/** A level whose marks are objects. Their ids come from their cells, so that two plans make an edit. */
export function objectLevel(rows, settings = {}, more = []) {
  const marked = rows.flatMap((row, y) =>
    [...row].flatMap((mark, x) => (MARKS[mark] ? on(MARKS[mark][0], x, y, MARKS[mark][1]) : [])),
  );
  const given = more.map((object, index) => ({ id: index + 1, ...object }));
  const level = asciiLevel(rows, settings, [...marked, ...given]);
  const [ground, things] = level.layers;
  const firstGiven = things.objects.length - given.length;
  const objects = things.objects.map((object, index) =>
    index >= firstGiven ? object : { ...object, id: 1000 + object.y * 1000 + object.x },
  );
  return { ...level, layers: [ground, { ...things, objects }] };
}

/** The same, with `MARKS` painted into a layer of walls. Those that bar the way are solid tiles too. */
export function paintedLevel(rows, settings = {}, more = []) {
  const bare = rows.map((row) => [...row].map((mark) => (MARKS[mark] ? ' ' : mark)).join(''));
  const level = objectLevel(bare, settings, more);
  const tiles = Object.values(MARKS).map(([className, values], id) => {
    const solid = ['crate', 'door', 'npc'].includes(className);
    return [id, { ...DEFAULT_TILE, id, className, properties: properties({ ...values, solid }) }];
  });
  const gidOf = (mark) => (MARKS[mark] ? 100 + Object.keys(MARKS).indexOf(mark) : 0);
  const cells = gridOf(rows.map((row) => [...row].map(gidOf)));
  return {
    ...level,
    tilesets: [...level.tilesets, { firstGid: 100, tileset: { ...TILESET, tiles: new Map(tiles) } }],
    layers: level.layers.toSpliced(1, 0, { ...DEFAULT_TILE_LAYER, id: 3, name: 'Walls', cells }),
  };
}

/** A line through the middles of cells. */
export const line = (kind, ...cells) => ({
  x: 8,
  y: 8,
  shape: { kind, points: cells.map(([x, y]) => ({ x: x * 16, y: y * 16 })) },
});

export const at = (game) => xy(game.player.cell);

export const cellsOf = (walkers) => walkers.map(({ cell }) => xy(cell));

export const kinds = (game) => game.events.map(({ kind }) => kind);
