import { grid, pixelAt } from '../picture';
import type { ExampleMap, Thing } from '../tiled/map';
import { TILES, TILEWALK } from '../tiles/sheet';
import type { Tile } from '../tiles/tile';
import { sizeOf } from './plan';

const backdrop = grid(`
  T..|......................|..T
  T..|......................|..T
  T..|......................|..T
  T..|......................|..T
  T..|>.....................|..T
  T..|.....................<|..T
  T.<|......................|..T
  T..|......................|>.T
  T..|......................|..T
  T..|>.....................|..T
  T..|.....................<|..T
  T..|......................|..T
  T^^|^^^^^^^^^^^^^^^^^^^^^^|^^T
  T::::::::::::::::::::::::::::T
  T::::::::::::::::::::::::::::T
  T::::::::::::::::::::::::::::T
  T::::::::::::::::::::::::::::T
  ==============================
  ##############################
  wwwwwwwwwwwwwwwwwwwwwwwwwwwwww
`);

const foliage = grid(`
  CCCCCCCCCCCCCCCCCCCCCCCCCCCCCC
  cccccccccccccccccccccccccccccc
  .v..v....................v..v.
  ..............................
  ..............................
  ..............................
  ..............................
  ..............................
  ..............................
  ..............................
  ..............................
  ..............................
  ..............................
  ..a...a................a...a..
  .aAa.aAa..a........a..aAa.aAa.
  .AaAaAaAaaAaa.aa.aaAaaAaAaAaA.
  uuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
`);

const LEGEND: Record<string, Tile> = {
  T: TILES.nearTrunk,
  '|': TILES.farTrunk,
  '<': TILES.farBranchLeft,
  '>': TILES.farBranch,
  '^': TILES.farPines,
  ':': TILES.deepMist,
  '=': TILES.pitRim,
  '#': TILES.pitWall,
  w: TILES.pitFloor,
  C: TILES.canopy,
  c: TILES.canopyFringe,
  v: TILES.vine,
  a: TILES.mistyPineTop,
  A: TILES.mistyPine,
  u: TILES.undergrowth,
};

const prizes = [3, 2, 1].flatMap((points, row) =>
  Array.from({ length: 10 }, (_, column): Thing => ({
    type: 'prize',
    x: 88 + column * 32,
    y: 48 + row * 24,
    properties: { points },
  })),
);

export const mushroomBear: ExampleMap = {
  ...sizeOf(backdrop),
  tileset: TILEWALK,
  layers: [
    { name: 'Ground', tileAt: (x, y) => LEGEND[pixelAt(backdrop, x, y)] ?? TILES.mist },
    { name: 'Scenery', tileAt: (x, y) => LEGEND[pixelAt(foliage, x, y)] },
    {
      name: 'Things',
      things: [
        { type: 'bear', x: 224, y: 144, width: 32, height: 32, properties: { overshoot: 10 } },
        { type: 'paddle', x: 208, y: 280, width: 64, height: 24 },
        ...prizes,
      ],
    },
  ],
};
