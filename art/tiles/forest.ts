import {
  cell,
  crop,
  filled,
  flipped,
  grid,
  paint,
  type Picture,
  type Placed,
  recoloured,
  stack,
} from '../picture';
import { earthTop } from './sideView';
import { litLeaves, pine, plainLeaves, shadedLeaves } from './trees';

// A side-on backdrop. None of it blocks, and the distance is pale so that sprites stand out against it.

/** Repeats pieces a tile to the left and right, so that the tile joins itself. */
function repeating(...pieces: [Picture, number, number][]): Placed[] {
  return pieces.flatMap(([picture, x, y]) => [-16, 0, 16].map((shift): Placed => [picture, x + shift, y]));
}

export const mist = filled('h');
export const deepMist = filled('H');
export const farPines = stack(mist, [recoloured(pine, 'DdefG', 'HHHHH'), 0, -4], [filled('H', 16, 3), 0, 13]);
export const nearPine = recoloured(pine, 'DdefGBbu-', 'jjjjHjjj.');

export const canopy = cell(
  [filled('d')],
  ...repeating([shadedLeaves, 0, 7], [shadedLeaves, 8, 2], [plainLeaves, 1, -3]),
);
export const canopyFringe = cell(
  [filled('d', 16, 3)],
  ...repeating([shadedLeaves, 8, -2], [shadedLeaves, 0, 4], [plainLeaves, 3, -3]),
);
export const undergrowth = cell(
  [filled('e', 16, 6), 0, 10],
  ...repeating([plainLeaves, 8, 0], [litLeaves, 0, 2], [plainLeaves, 7, 8]),
);

export const farTrunk = paint(16, 16, (x, y) => ((x === 3 && y < 7) || (x === 9 && y > 9) ? 'h' : 'H'));

export const farBranch = stack(mist, [
  grid(`
    ......HH..HHH...
    .....HHHHHHHHH..
    ....HHhHHHHhHHH.
    ....HHHHHHHHHHH.
    .....HHHHHHHHH..
    ......HHH.HH....
    .....HHH........
    ...HHHH.........
    HHHHHH..........
    HHHH............
    HH..............
  `),
  0,
  2,
]);
export const farBranchLeft = flipped(farBranch);

export const nearTrunk = grid(`
  BuUUuuubuuubbbbB
  BuUUuuubuuubbbbB
  BuUuuuubuuuubbbB
  BuUuuuuuuuuubbbB
  BuUuubuuuuuubbbB
  BuUuubuuubuubBbB
  BuUUubuuubuubBbB
  BuUUubuuubuubBbB
  BuUUuuuuubuubbbB
  BuuUuuuuubuubbbB
  BuuUuuuuuuubbbbB
  BuuUuuuuuuubbbbB
  BuUUuuuuuuubbbbB
  BuUUuuubuuubBbbB
  BuUUuuubuuubBbbB
  BuUUuuubuuubbbbB
`);

export const pitRim = stack(earthTop, [
  grid(`
    b....bb....b...b
    bb..bbbb..bbb.bb
    bbbbbbbbbbbbbbbb
    bbbbbbbbbbbbbbbb
  `),
  0,
  12,
]);
export const pitWall = grid(`
  bbbbbbbbbbbbbbbb
  bbBbbbbbbBbbbbbb
  bBBbbbBbbBBbbbBb
  BBBBbBBBbBBBbBBB
  BBBBbBBBBBBBBBBB
  BBBBBBBBBBBBBBBB
  BBBBBBBKBBBBBKBB
  BKBBBBBKBBBBKKBB
  BKKBBBKKKBBBKKKB
  KKKKBBKKKKBKKKKK
  KKKKBKKKKKBKKKKK
  KKKKKKKKKKKKKKKK
  KKKKKKKKKKKKKKKK
  KKKKKKKKKKKKKKKK
  KKKKKKKKKKKKKKKK
  KKKKKKKKKKKKKKKK
`);

const thorn = grid(`
  ...s...
  ...s...
  ..snk..
  ..snk..
  ..nnk..
  .snnkk.
  .nnnkk.
  .nnkkk.
  nnnkkkk
  nnkkkkk
`);
export const pitFloor = stack(filled('K'), [thorn, 0, 6], [crop(thorn, 0, 0, 7, 7), 8, 9]);

export const vine = cell([
  grid(`
    ...d...
    ...dGf.
    .fGdfe.
    .efd...
    ...d...
    ....d..
    ....dGf
    ..fGdfe
    ..efd..
    ...d...
    ..pPp..
    ..qpq..
    ...q...
  `),
  3,
  0,
]);
