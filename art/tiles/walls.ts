import { cell, CLEAR, grid, paint, type Placed, pixelAt, shadow } from '../picture';
import { EAST, NORTH, SOUTH, type Tile, WEST } from './tile';

const capstones = grid(`
  ccccccsccccccccs
  cWWcccsccWWccccs
  ccccccsccccccccs
  cccccSscccccccSs
  SSSSSSsSSSSSSSSs
  ssssssssssssssss
  cccsccccccccsccc
  cccscWWcccccscWc
  ccSscccccccSsccc
  SSSsSSSSSSSSsSSS
  ssssssssssssssss
  cccccccscccccccs
  cWWccccscWcccccs
  ccccccSsccccccSs
  SSSSSSSsSSSSSSSs
  ssssssssssssssss
`);
const face = grid(`
  sssssnsssssssnss
  sssssnsssssssnss
  nnnnnnnnnnnnnnnn
  snsssssfsnssssss
  nknnnnefenknnnnn
`);
const FACE_TOP = 9;
const FOOT = FACE_TOP + face.length;

export function wallTile(edges: number): Tile {
  const [left, right] = [edges & WEST ? -Infinity : 1, edges & EAST ? Infinity : 14];
  const inArms = (x: number, y: number, armFoot: number): boolean =>
    (x >= left && x <= right && y >= 1 && y < armFoot) ||
    (x >= 1 && x <= 14 && ((y < 1 && !!(edges & NORTH)) || (y >= armFoot && !!(edges & SOUTH))));
  const isWall = (x: number, y: number): boolean => inArms(x, y, FOOT);
  const picture = paint(16, 16, (x, y) => {
    if (inArms(x, y, FACE_TOP)) return pixelAt(capstones, x, y);
    if (isWall(x, y)) return pixelAt(face, x, y - FACE_TOP);
    if (isWall(x - 1, y) || isWall(x + 1, y) || isWall(x, y - 1) || isWall(x, y + 1)) return 'k';
    return isWall(x, y - 2) ? '-' : CLEAR;
  });
  return { picture, solid: true, terrain: { kind: 'wall', edges } };
}

const post = grid(`
  .BBBB.
  BiiAAB
  BAAaaB
  BUuuuB
  BaUUuB
  BaUUuB
  BaUbuB
  BaUUuB
  BaUUuB
  BUUuuB
  BuuubB
  .BBBB.
`);
const rails = grid(`
  BBBBBBBB
  aAAaaaAa
  uUUuuUUu
  BBBBBBBB
  aaAAaaaa
  uuUuuuUu
  BBBBBBBB
  ........
  --------
`);
const railFromAbove = ['BaUB', 'BaUB', 'BaUB', 'BaUB'];

export function fenceTile(edges: number): Tile {
  const arms: [edge: number, piece: Placed][] = [
    [NORTH, [railFromAbove, 6, 0]],
    [WEST, [rails, 0, 5]],
    [EAST, [rails, 8, 5]],
  ];
  const behindPost = arms.filter(([edge]) => edges & edge).map(([, piece]) => piece);
  const beforePost: Placed[] = edges & SOUTH ? [[railFromAbove, 6, 12]] : [];
  const picture = cell([shadow(10, 3), 3, 12], ...behindPost, [post, 5, 2], ...beforePost);
  return { picture, solid: true, terrain: { kind: 'fence', edges } };
}
