import { cell, flipped, grid, recoloured, shadow } from '../picture';

const robotHead = grid(`
  .......rr.......
  .......KK.......
  ...KKKKKKKKKK...
  ..KcWWcccccccK..
  .KKcKKKKKKKKSKK.
  KoKcKxXKKxXKSKoK
  .KKcKxxKKxxKSKK.
  ..KcKKKKKKKKSK..
  ..KSSSSSSSSSsK..
  ...KKKKKKKKKK...
`);
const robotBody = grid(`
  ...KsnnnnnnsK...
  .KKKSSSSSSSsKKK.
  KSsKSyySrSSsKsSK
  .KKKKKKKKKKKKKK.
  ..KnknknknknkK..
  ...KKKKKKKKKK...
`);

export const robot = [
  cell([shadow(16, 3), 0, 13], [robotBody, 0, 10], [robotHead]),
  cell(
    [shadow(16, 3), 0, 13],
    [recoloured(robotBody, 'nkyr', 'knry'), 0, 10],
    [recoloured(robotHead, 'r', 'y'), 0, 1],
  ),
];

export const scrap = cell(
  [shadow(16, 4), 0, 12],
  [
    grid(`
      ...........r....
      ..........K.....
      .....KKKKK......
      ..KKKcccSSKK....
      .KcccSSSSSSsK...
      .KcKSKSSKSKsK...
      .KSSKSSSSKSsKKK.
      .KSKSKSSKSKsKuoK
      .KKSSSSsssKKKKuK
      KoKKKKKKKKnsSKK.
      KuKnknKyKsSKsnKK
      KKnknkKKKnsSnKsK
      .KKKKKK..KKKK.K.
    `),
    0,
    2,
  ],
);

const transformer = grid(`
  ..KK........KK..
  .KWcK......KWcK.
  ..KnK......KnK..
  .KWcK......KWcK.
  .KKKKKKKKKKKKKK.
  KyyyyyyyyyyyyyoK
  KooooooKKKooooRK
  KoRoooKKKooooRRK
  KoRooKKKKKKooRRK
  KoRooooKKKoooRRK
  KooooooKKoooooRK
  KRRRRRRKRRRRRRRK
  .KKKKKKKKKKKKKK.
  .KnnK------KnnK.
`);
const arc = grid(`
  w....y........
  .....yWy...w..
  ...yy..Wy.y...
  ..yW....yWy...
  .............w
`);

export const hazard = [arc, flipped(arc)].map((sparks) => cell([transformer, 0, 2], [sparks, 1, 0]));
