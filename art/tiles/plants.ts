import { cell, filled, flipped, grid, recoloured, shadow, stack } from '../picture';

const blades = grid(`
  f.f
  .f.
`);
const tallBlades = grid(`
  ..G..
  G.f.G
  f.f.f
  .fff.
`);
const clover = grid(`
  .G.
  GfG
`);

export const grass = stack(filled('g'), [['f'], 3, 4], [['G'], 11, 2], [['f.f'], 10, 11], [['G'], 4, 13]);
export const tuftyGrass = stack(filled('g'), [tallBlades, 2, 3], [blades, 11, 6], [tallBlades, 8, 11]);
export const cloverGrass = stack(
  filled('g'),
  [clover, 9, 2],
  [clover, 12, 5],
  [blades, 3, 7],
  [clover, 6, 12],
);
export const sparseGrass = stack(filled('g'), [blades, 6, 5], [['G'], 13, 12], [['f'], 2, 11]);

const daisy = grid(`
  ..W..
  .WyW.
  .fWf.
  ..e..
`);
const bloom = grid(`
  .p.p.
  ppWpp
  .pyp.
  pprpp
  .fef.
  ..e..
`);
const tulip = grid(`
  .r.r.
  .ror.
  .RrR.
  f.e.f
  .eee.
`);
const lavender = grid(`
  .m.
  mpm
  mmM
  .M.
  fe.
  .e.
`);

const bigDaisy = grid(`
  ..WW..
  WWiiWW
  WWyyWW
  eWWWWe
  .WeeW.
  ..ef..
`);

export const floweryGrass = stack(
  filled('g'),
  [daisy, 1, 2],
  [bloom, 9, 4],
  [daisy, 3, 10],
  [blades, 11, 13],
);
export const daisies = cell([bigDaisy, 1, 4], [daisy, 9, 0], [daisy, 9, 10]);
export const buttercups = flipped(recoloured(daisies, 'Wiy', 'yyo'));
export const tulips = cell([tulip, 2, 2], [recoloured(tulip, 'roR', 'pWr'), 10, 4], [tulip, 5, 10]);
export const lavenders = cell([lavender, 2, 4], [lavender, 7, 1], [lavender, 12, 5], [lavender, 7, 9]);

export const tuft = cell([
  grid(`
    ....G.....
    .G..Gf..G.
    .fG.fe.Gf.
    ..fGfeGfe.
    G.efefefe.
    .feeeeeedf
    ..------..
  `),
  3,
  6,
]);

const toadstool = grid(`
  ..BBB..
  .BrWrB.
  BWrrrWB
  BRRRRRB
  .BBiBB.
  .-BiB-.
  ..---..
`);
export const toadstools = cell([toadstool, 1, 3], [recoloured(toadstool, 'rR', 'ou'), 8, 8]);

const pad = grid(`
  ..ffff..
  .fGGGff.
  fGGfff..
  fGffe...
  effffffe
  .eeeeee.
  ..vvvv..
`);
const lotus = grid(`
  ..W..
  pWpWp
  ppypp
  .rpr.
`);
export const lilyPads = cell([pad, 1, 1], [flipped(pad), 7, 8]);
export const lilyFlower = cell([pad, 4, 6], [lotus, 5, 4]);

export const reeds = grid(`
  ................
  .......G........
  ......ub........
  ...G..ub........
  ..ub..ub....G...
  ..ub..bb...ub...
  ..ub...e...ub...
  ..bb.G.e...bb...
  ...e.f.e.G.e....
  .G.e.f.e.f.e..G.
  ..fe..fe.fe..f..
  ..fe..fefee.f...
  ...ed.edfedfe...
  ..xddxeddddexx..
  ...xxxxddxxx....
  ................
`);

export const bush = cell(
  [shadow(16, 5), 0, 11],
  [
    grid(`
      .....DDDDD......
      ...DDfGGffDDD...
      ..DfGGGfffeffD..
      .DfGGfffpefGfeD.
      .DfGfffeeeffeeD.
      DeffpefGGfeeepdD
      DeefeefGffeeeddD
      DefGfeeffeedeedD
      DdeffeeeepddeddD
      .DdeeddeddddddD.
      ..DDddddddddDD..
      ....DDDDDDDD....
    `),
    0,
    3,
  ],
);
