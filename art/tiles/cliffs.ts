import {
  cell,
  CLEAR,
  filled,
  flipped,
  grid,
  paint,
  type Picture,
  recoloured,
  repaint,
  stack,
  widthOf,
} from '../picture';
import { bush } from './plants';
import { earth, earthLeft } from './sideView';
import * as trees from './trees';

// A coast seen from the side: its sky, mountains and sea, and what grows on its cliffs.

/** A picture that was made to be seen from above, without its shadow and standing on its bottom edge. */
function planted(picture: Picture): Picture {
  const bare = recoloured(picture, '-', CLEAR);
  const gap = bare.length - 1 - bare.findLastIndex((row) => /[^.]/.test(row));
  return stack(filled(CLEAR, widthOf(bare), bare.length), [bare, 0, gap]);
}

export const cherry = planted(trees.cherry);
export const pine = planted(trees.pine);
export const shrub = planted(bush);

export const blades = cell([
  grid(`
    ...f.........
    f..f.......f.
    .f.e.f...f.e.
    .efee.....ee.
  `),
  1,
  12,
]);

export const blooms = cell([
  grid(`
    ..p..........
    .pyp......W..
    ..p......WyW.
    ..e...r...W..
    f.e..ryr..e.f
    .fe...r...ef.
    ..e...e...e..
  `),
  1,
  9,
]);

const spike = grid(`
  ...KK...
  ..KWsK..
  ..KWsK..
  ..KcsK..
  .KWcsnK.
  .KcSsnK.
  .KcSsnK.
  KcSSsnnK
  KSSssnnK
  KRrrrRRK
`);
export const spikes = cell([spike, 0, 6], [spike, 8, 6]);

export const highSky = filled('x');
/** Ever thinner lines of the high sky over the low. */
export const skyFade = paint(16, 16, (_, y) => ([0, 1, 2, 4, 5, 8, 12].includes(y) ? 'x' : 'X'));

export const mountainShade = filled('j');
export const slopeLeft = paint(16, 16, (x, y) => (x + y >= 15 ? 'H' : CLEAR));
export const slopeRight = recoloured(flipped(slopeLeft), 'H', 'j');

const snowed = (slope: Picture, snow: string): Picture =>
  repaint(slope, (colour, x, y) => (colour !== CLEAR && y < 10 + Math.abs((x % 6) - 3) ? snow : colour));
export const peakLeft = snowed(slopeLeft, 'W');
export const peakRight = snowed(slopeRight, 'c');

export const sea = stack(filled('v'), [['wwww'], 2, 4], [['www'], 10, 11]);
export const surf = stack(filled('w'), [
  grid(`
    WWW..........WWW
    xxWWW......WWWxx
    ..xxWWWWWWWWxx..
    ....xxxxxxxx....
  `),
  0,
  0,
]).map((row, y) => (y < 2 ? row.replaceAll('w', CLEAR) : [11, 14, 15].includes(y) ? 'v'.repeat(16) : row));

export const cave = recoloured(earth, 'uUab', 'BbbK');

/** `x` cuts the earth away. */
const underside = grid(`
  b......bb......b
  bbb..bbbbbb..bbb
  BbbbbbBBBbbbbbBB
  xBBBBBxxxBBBBBxx
`);
const corner = grid(`
  Bb....
  xBb...
  xBbb..
  xxBbb.
  xxxBBb
  xxxxxB
`);
const cut = (picture: Picture): Picture => recoloured(picture, 'x', CLEAR);

export const earthBottom = cut(stack(earth, [underside, 0, 12]));
export const earthBottomLeft = cut(stack(earthLeft, [underside, 0, 12], [corner, 0, 10]));
export const earthBottomRight = flipped(earthBottomLeft);
