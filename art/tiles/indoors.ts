import { filled, grid, recoloured, stack } from '../picture';

export const dungeonFloor = grid(`
  sssssssnsssssssn
  sSSssssnsssssssn
  sSsssssnsssssssn
  sssssssnsssssssn
  sssssssnsssSsssn
  sssssssnsssssssn
  ssssssnnsssssssn
  nnnnnnnnnnnnnnnn
  sssnsssssssnssss
  sssnsSsssssnssss
  sssnsssssssnssss
  sssnsssssssnssss
  sssnsssssssnsSss
  sssnsssssssnssss
  ssnnsssssssnnsss
  nnnnnnnnnnnnnnnn
`);

export const mossyFloor = stack(dungeonFloor, [
  grid(`
    .....e....n.
    .....e...n..
    ....fee..n..
    .eeeefeee...
    ee...e......
    f.......n...
    .......n.n..
  `),
  2,
  4,
]);

const brickCourses = grid(`
  UuuuuuuBUUuuuuuB
  uuuuuubBuuuuuubB
  bbbbbbbBbubbbbbB
  BBBBBBBBBBBBBBBB
  uuuBUuuuuuuBUuuu
  uubBuuuubuuBuuuu
  bbbBbbbbbbbBbbbb
  BBBBBBBBBBBBBBBB
`);
export const brickWall = [...brickCourses, ...brickCourses];
export const darkBrickWall = recoloured(brickWall, 'UubB', 'nkkK');

const bracket = grid(`
  KKKKKK
  KSssnK
  .KsnK.
  .KsnK.
  ..KK..
`);
export const flames = [
  grid(`
    ..r...
    ..or..
    .roor.
    royyor
    oyWWyo
    ryWWyr
  `),
  grid(`
    ...r..
    .r.o..
    .ooyr.
    royyor
    oyyWyo
    ryWWyr
  `),
] as const;
export const torchWall = stack(darkBrickWall, [bracket, 5, 8], [flames[0], 5, 2]);
export const torchWallFlicker = stack(darkBrickWall, [bracket, 5, 8], [flames[1], 5, 2]);

const rivet = ['S'];
export const metalFloor = stack(
  filled('S'),
  [filled('c', 15)],
  [['WWW', 'W..', 'W..']],
  [rivet, 2, 2],
  [rivet, 12, 2],
  [rivet, 2, 12],
  [rivet, 12, 12],
);

const slot = ['SSSSSSS', 'WWWWWWW'];
export const metalVent = stack(metalFloor, [slot, 4, 4], [slot, 4, 7], [slot, 4, 10]);

export const metalWall = grid(`
  sssssssssssssssk
  snnnnnnnnnnnnnnk
  snSnnnnnnnnnnSnk
  snknnnnnnnnnnknk
  snnnnkkkkkknnnnk
  snnnnssssssnnnnk
  snSnnnnnnnnnnSnk
  snknnnnnnnnnnknk
  snnnnnnnnnnnnnnk
  kkkkkkkkkkkkkkkk
  KKKKKKKKKKKKKKKK
  yyyKKKKyyyyKKKKy
  yyKKKKyyyyKKKKyy
  oKKKKooooKKKKooo
  kkkkkkkkkkkkkkkk
  KKKKKKKKKKKKKKKK
`);

/** For a wall that goes on below, where its front is hidden. */
export const metalWallTop = [
  ...metalWall.slice(0, 6),
  ...metalWall.slice(4, 6),
  ...metalWall.slice(4, 6),
  ...metalWall.slice(4, 6),
  ...metalWall.slice(6, 10),
];
