import { cell, grid, shadow, symmetric } from '../picture';

const head = symmetric(
  grid(`
    ..BB....
    .BobB...
    .BopoBBB
    .Boooooo
    .Boooooo
    BoooKooo
    BWooKooo
    BWWpWWoK
    .BBWWWWW
    ...BBBBB
  `),
);
const body = grid(`
  ....BvwwwwvB....
  ...BwwwyywwwB...
  ..BoBwwwwwwBoB..
  ...BBvwwwwvBB...
  ....BbbBBbbB....
  .....BB..BB.....
`);
const tail = grid(`
  ...BB.
  ..BWWB
  .BoWWB
  BooooB
  BoooB.
  .BBB..
`);

export const fox = [0, 1].map((nod) =>
  cell([shadow(12, 3), 2, 13], [tail, 10, 9 - nod], [body, 0, 10], [head, 0, nod]),
);
