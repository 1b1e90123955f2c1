// Earth seen from the side, and what lies in it, grows on it and hangs from it.
import {
  cell,
  CLEAR,
  flipped,
  grid,
  paint,
  type Picture,
  pixelAt,
  type Placed,
  recoloured,
  repaint,
  stack,
} from '../picture';
import { ladder, platform, turf } from '../tiles/sideView';
import { depthIn, type Joins, ripple } from './blob';

const clod = ['.UU.', 'UaUU', 'UUUb', '.bb.'];
const crumb = ['UU.', '.bb'];
export const SOILS = [
  cell([clod, 9, 8], [crumb, 2, 11], [['bb'], 4, 3], [['U'], 12, 3], [['b'], 6, 7]),
  cell([crumb, 10, 12], [crumb, 3, 4], [['U'], 5, 10], [['bb'], 10, 6], [['b'], 2, 13]),
  cell([['.cS.', 'SSsn', '.nnb'], 3, 10], [crumb, 9, 3], [['U'], 12, 10], [['b'], 4, 5]),
];

/** How many pixels below the top of the turf a pixel is, if turf lies above it. */
function belowTurf(joins: Joins, x: number, y: number): number {
  if (!joins(0, -1)) {
    let top = 0;
    while (depthIn(joins, x, top, 0, 4) < 0) top++;
    return y - top;
  }
  // At the foot of a wall the turf runs a little way into it.
  const way = x < 8 ? -1 : 1;
  const reach = x < 8 ? x : 15 - x;
  return joins(way, 0) && !joins(way, -1) && reach < 4 ? y + 2 + reach + (reach >> 1) : Infinity;
}

export function earthOf(joins: Joins, soil: Picture): Picture {
  const isEarth = (x: number, y: number): boolean =>
    depthIn(joins, x, y, 0, 4) > 0 &&
    (joins(0, 1) || y < 16 - Number('0000111000012100'[x & 15])) &&
    (joins(x < 8 ? -1 : 1, 0) || Math.min(x, 15 - x) >= Number('0000000001110000'[y & 15]));
  return paint(16, 16, (x, y) => {
    if (!isEarth(x, y)) return CLEAR;
    const isNearAir = (by: number): boolean =>
      !isEarth(x - by, y) || !isEarth(x + by, y) || !isEarth(x, y + by) || !isEarth(x, y - by);
    const blade = pixelAt(turf, x, belowTurf(joins, x, y));
    if (blade !== CLEAR && blade !== 'b') return isNearAir(1) ? 'd' : blade;
    if (isNearAir(1)) return 'B';
    if (blade === 'b' || !isEarth(x + 2, y) || !isEarth(x, y + 2) || !isEarth(x, y + 3)) return 'b';
    if (!isEarth(x - 2, y)) return 'U';
    const depth = depthIn(joins, x, joins(0, -1) ? y : y - 1, 0, 9) + 1.6 * ripple(x, y);
    const speck = pixelAt(soil, x, y);
    if (depth < 11.5 || (depth < 13.5 && (x + y) % 2 === 0)) return speck === CLEAR ? 'u' : speck;
    return speck === 'U' || speck === 'a' ? 'u' : speck === 'n' ? 'B' : 'b';
  });
}

const rock = grid(`
  ..BBBBB..
  .BSSSssB.
  BSSssssnB
  BsssssnnB
  BnssnnnkB
  .BBnnkkB.
  ...BBBB..
`);
const pebble = ['.ss.', 'ssnB', '.BB.'];
export const BURIED = [
  cell([rock, 2, 3], [pebble, 11, 11]),
  cell([pebble, 3, 3], [pebble, 9, 6], [pebble, 4, 11]),
  cell([recoloured(rock, 'Ssnk', 'Uubb'), 5, 7]),
  cell([recoloured(rock, 'Ssnk', 'Uubb'), 1, 1], [pebble, 10, 10]),
];
export const FOSSILS = [
  cell([['aa......aa', 'aAAAAAAAAa', 'aaBBBBBBaa', 'BB......BB'], 3, 6]),
  cell([['..aAAa..', '.ABBBBa.', 'ABaAaBUB', 'ABABUBUB', 'aBaBBUB.', '.BBaUB..', 'aAaBB...'], 4, 4]),
];

const standing = (picture: Picture, x = 0): Placed => [picture, x, 16 - picture.length];
const tuft = grid(`
  ..f....
  f.e..f.
  e.ef.e.
  .eeeed.
`);
const sprig = ['f..', '.ef', '.e.'];
export const TUFTS = [
  cell(standing(tuft, 2), standing(sprig, 12)),
  cell(standing(sprig, 3), standing(flipped(tuft), 8)),
  cell(standing(sprig, 7)),
];
const flower = ['.y.', 'yoy', '.y.', '.ef', 'fe.', '.e.'];
export const FLOWERS = [
  cell(standing(flower, 3), standing(flower.slice(0, 5), 9), standing(sprig, 12)),
  cell(standing(recoloured(flower, 'yo', 'mP'), 9), standing(tuft, 1)),
];
export const stone = cell(standing(['..kkkk..', '.kcSSsk.', 'kSSSssnk', 'kSsssnnk'], 3), standing(sprig, 11));
export const toadstool = cell(standing(['.BBB.', 'BrWrB', 'BRRRB', '.BiB.', '.BiB.'], 8), standing(sprig, 3));

const root = grid(`
  .BbB.
  .BbB.
  .BbB.
  ..BbB
  ..Bb.
  .Bb.B
  .B...
  .B...
  ..B..
`);
const rootlet = ['Bb', 'Bb', '.B', '.B', 'B.'];
const vine = grid(`
  ..d..
  .fd..
  fed..
  ..df.
  ..def
  .d...
  fd...
  ed...
  .df..
  .def.
  ..d..
  .Gf..
  .fe..
`);
/** They hang where the underside of the earth is lowest. */
export const ROOTS = [
  cell([root, 6], [rootlet, 3]),
  cell([rootlet, 8], [rootlet.slice(2), 2]),
  cell([vine, 7]),
  cell([vine.slice(0, 5), 1], [flipped(root), 6]),
];

export const ladderTop = stack(ladder, [['...BB......BB...', '..BiAB....BiAB..']]).map((row, y) =>
  y === 0 ? '...BB......BB...' : row,
);

const plank = platform.map((row, y) => (y < 5 ? row : CLEAR.repeat(16)));
const strut = ['ubBBubB', 'bBBubB.', 'BBubB..', 'BubB...', 'ubB....', 'bB.....', 'B......'];
export type PlankEnd = 'open' | 'wall' | 'more';
function withLeftEnd(picture: Picture, end: PlankEnd): Picture {
  if (end === 'wall') return stack(picture, [strut, 0, 5]);
  if (end === 'more') return picture;
  return repaint(picture, (colour, x, y) => (x > 0 || y > 4 ? colour : y % 4 ? 'B' : CLEAR));
}
export const plankOf = (left: PlankEnd, right: PlankEnd): Picture =>
  withLeftEnd(
    flipped(withLeftEnd(flipped(left === 'wall' || right === 'wall' ? plank : platform), right)),
    left,
  );
