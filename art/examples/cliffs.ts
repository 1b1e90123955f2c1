import { grid, pixelAt } from '../picture';
import type { ExampleMap } from '../tiled/map';
import { TILES, TILEWALK } from '../tiles/sheet';
import type { Tile } from '../tiles/tile';
import { sizeOf, thingsIn, wrappedAt } from './plan';

// # earth, @ the player, * bamboo, G the goal; the tables below name the rest.
const plan = grid(`
  ....................................................
  ..........<>......................<>................
  .<>....................<>........................<>.
  ............................................,.G.A...
  ...................<>.......................######..
  .........................................*..######..
  ......................................<>---...v.v...
  ....()*,..................,()".*.A.A................
  ...######................H###########---............
  ...######................H###########...............
  --..v..v.................H###########---...........-
  .....................*...H###########...............
  ---......................H:::::::::::---..........--
  .........................H:::::::::::......*........
  ,.b.@.".*.,.....".,A.^..,H:::*:::^:::.".,.---...().A
  ############..###########################......#####
  ############..###########################......#####
  ############..###########################......#####
  ############..###########################......#####
  ############..###########################......#####
  ############..###########################......#####
  ############..###########################......#####
  ############..###########################......#####
`);

const GROUND: Record<string, Tile> = {
  H: TILES.ladder,
  '-': TILES.platform,
  '^': TILES.spikes,
};

const SCENERY: Record<string, Tile> = {
  '<': TILES.cloudLeft,
  '>': TILES.cloudRight,
  '(': TILES.sideCherryLeft,
  ')': TILES.sideCherryRight,
  A: TILES.sidePine,
  b: TILES.shrub,
  ',': TILES.blooms,
  '"': TILES.blades,
  v: TILES.vine,
};

/** What stands in the cell above a trunk. */
const CROWNS: Record<string, Tile> = {
  '(': TILES.sideCherryTopLeft,
  ')': TILES.sideCherryTopRight,
  A: TILES.sidePineTop,
};

const { width, height } = sizeOf(plan);
const FADE_ROW = 8;
const SURF_ROW = height - 4;

/** Nearest first: the column to the right of each summit, and its row. */
const PEAKS = [
  [14, 10],
  [43, 9],
  [5, 11],
  [24, 12],
  [50, 12],
] as const;

function skyAt(x: number, y: number): Tile {
  if (y >= SURF_ROW) return TILES.mountainShade;
  return y < FADE_ROW ? TILES.highSky : y === FADE_ROW ? TILES.skyFade : TILES.sky;
}

function mountainAt(x: number, y: number, [column, row]: (typeof PEAKS)[number]): Tile | undefined {
  const across = ((x - column + 1.5 * width) % width) - width / 2;
  const out = across < 0 ? -1 - across : across;
  if (out > y - row) return undefined;
  if (y === row) return across < 0 ? TILES.peakLeft : TILES.peakRight;
  if (out === y - row) return across < 0 ? TILES.slopeLeft : TILES.slopeRight;
  return across < 0 ? TILES.deepMist : TILES.mountainShade;
}

const mountainsAt = (x: number, y: number): Tile[] => PEAKS.flatMap((peak) => mountainAt(x, y, peak) ?? []);

const isFilled = (tile: Tile): boolean => tile === TILES.deepMist || tile === TILES.mountainShade;

const isEarth = (x: number, y: number): boolean => y >= height || wrappedAt(plan, x, y) === '#';

const isCave = (x: number, y: number): boolean =>
  [wrappedAt(plan, x, y), wrappedAt(plan, x, y - 1)].includes(':') || wrappedAt(plan, x, y + 1) === ':';

function earthAt(x: number, y: number): Tile {
  const [left, middle, right] = !isEarth(x, y - 1)
    ? [TILES.earthTopLeft, TILES.earthTop, TILES.earthTopRight]
    : isEarth(x, y + 1)
      ? [TILES.earthLeft, TILES.earth, TILES.earthRight]
      : [TILES.earthBottomLeft, TILES.earthBottom, TILES.earthBottomRight];
  return !isEarth(x - 1, y) ? left : isEarth(x + 1, y) ? middle : right;
}

function sceneryAt(x: number, y: number): Tile | undefined {
  if (isCave(x, y)) return TILES.cave;
  return SCENERY[pixelAt(plan, x, y)] ?? CROWNS[pixelAt(plan, x, y + 1)];
}

export const cliffs: ExampleMap = {
  width,
  height,
  tileset: TILEWALK,
  properties: { lives: 5, movement: 'platformer', wrap: 'x' },
  layers: [
    { name: 'Sky', tileAt: (x, y) => mountainsAt(x, y).find(isFilled) ?? skyAt(x, y) },
    { name: 'Mountains', tileAt: (x, y) => mountainsAt(x, y)[0] },
    { name: 'Scenery', tileAt: sceneryAt },
    { name: 'Ground', tileAt: (x, y) => (isEarth(x, y) ? earthAt(x, y) : GROUND[pixelAt(plan, x, y)]) },
    {
      name: 'Things',
      things: thingsIn(plan, { '@': { type: 'player' }, G: { type: 'goal' }, '*': { type: 'pickup' } }),
    },
    { name: 'Sea', tileAt: (x, y) => (y < SURF_ROW ? undefined : y === SURF_ROW ? TILES.surf : TILES.sea) },
  ],
};
