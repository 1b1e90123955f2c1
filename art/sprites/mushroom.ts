import { grid, stack, symmetric } from '../picture';

const body = symmetric(
  grid(`
    ........BBBBBBBBBBBBBBBBBBBBBBBB
    .....BBBrooooooooooooooooooooooo
    ...BBrroooorrrrrrrrrrrrrrrrrrrrr
    ..Brrroorrrrrrrrrrrrrrrrrrrrrrrr
    .Brrrrrrrrrrrrrrrrrrrrrrrrrrrrrr
    .Brrrrrrrrrrrrrrrrrrrrrrrrrrrrrr
    Brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr
    BRrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr
    BRRrrrrrrrrrrrrrrrrrrrrrrrrrrrrr
    BRRRRrrrrrrrrrrrrrrrrrrrrrrrrrrr
    .BRRRRRRRRRRRRRRRRRRRRRRRRRRRRRR
    ..BBBRRRRRRRRRRRRRRRRRRRRRRRRRRR
    .....BBBBBUaUaUaUaUaUuBBBBBBBBBB
    ..........BBBBBBUaUaUuBaaaaaaaaa
    ................BBBBBBBAAAAAAAAA
    ......................BAiiiiiiii
    ......................BAiiiiiiii
    .....................BAiiiiKKiii
    .....................BAiiiiKKiii
    .....................BAiippiiiBi
    .....................BAiiiiiiiiB
    .....................BaAiiiiiiii
    ......................BaAAAAAAAA
    .......................BBBBBBBBB
  `),
);

const bigSpot = grid(`
  ..WWWW..
  .WWWWWW.
  WWWWWWWW
  iWWWWWWi
  .iiiiii.
`);
const smallSpot = grid(`
  .WWW.
  WWWWW
  .iii.
`);

export const mushroom = stack(
  body,
  [smallSpot, 4, 5],
  [bigSpot, 13, 3],
  [smallSpot, 25, 6],
  [bigSpot, 34, 2],
  [smallSpot, 45, 6],
  [bigSpot, 52, 3],
);
