import { cell, CLEAR, filled, grid, outlined, recoloured, shadow, stack } from '../picture';

export const smallTree = cell(
  [shadow(14, 4), 1, 12],
  [
    grid(`
      .....DDDDDD.....
      ...DDfGGGffDD...
      ..DfGGLGGfffeD..
      .DfGGGGffGGfeeD.
      .DfGGffefGffeeD.
      DeffffeeeffeeedD
      DefGGfeeeeeefedD
      DeeffeefGfeeeddD
      DdeeeeeeffedddDD
      .DddeeddeeddddD.
      ..DDddddddddDD..
      ....DDBbbBDD....
      ......BubB......
      .....BuubbB.....
      .....BBBBBB.....
    `),
  ],
);

/** Crowns are heaps of this clump, darker towards the bottom right. */
export const litLeaves = grid(`
  ....GG.GG....
  ..GGGLGGGGf..
  .GGLLGGLGGff.
  .GGGGGGGGGGf.
  GGLGGGGfGGfff
  fGGGfGGffffff
  ffGfffffGffef
  efffffffffffe
  .effeffeffee.
  .deeeffeeeed.
  ..dd.eeed.d..
  .....dd......
`);
export const plainLeaves = recoloured(litLeaves, 'LGfe', 'Gfed');
export const shadedLeaves = recoloured(litLeaves, 'LGfed', 'feddD');

const trunk = grid(`
  ...BBBBBBBB...
  ...BbbbbbbB...
  ...BbbbbbbB...
  ...BubbubbB...
  ...BUuuubbB...
  ...BUubuubB...
  ..BUuubuubbB..
  .BUuuuuuububB.
  BuubBBuubBBbbB
  .BBB..BBB..BB.
`);

export const crown = outlined(
  stack(
    filled(CLEAR, 32),
    [shadedLeaves, 10, 14],
    [shadedLeaves, 17, 12],
    [shadedLeaves, 3, 12],
    [shadedLeaves, 18, 8],
    [plainLeaves, 1, 10],
    [plainLeaves, 11, 11],
    [plainLeaves, 17, 4],
    [litLeaves, 2, 4],
    [litLeaves, 10, 1],
  ),
  'D',
);

/** 2x2 cells. */
export const oak = stack(filled(CLEAR, 32), [shadow(28, 8), 2, 24], [trunk, 9, 21], [crown]);
export const cherry = recoloured(oak, 'LGfedD', 'WPPpqR');

/** 1x2 cells. */
export const pine = stack(
  filled(CLEAR, 16, 32),
  [shadow(16, 5), 0, 27],
  [
    grid(`
      .......DD.......
      ......DfeD......
      ......DfeD......
      .....DfGedD.....
      .....DfeedD.....
      ....DfGeeddD....
      ...DfffeeeddD...
      ...DefedeeddD...
      ....DddDddDD....
      ....DeedddDD....
      ...DfffeeeddD...
      ..DfGfeeeedddD..
      .DfffefeeeedddD.
      .DefedeededdDdD.
      ..DDdDddDddDDD..
      ...DeeddddddD...
      ..DfffeeeedddD..
      .DfGffefeeedddD.
      DfGfefeeeeeddddD
      DffedfeedeeddDdD
      DeedDeddDeddDDdD
      .DDD.DDDDDDD.DD.
      ......BbbB......
      ......BubB......
      .....BuubbB.....
      .....BBBBBB.....
    `),
    0,
    5,
  ],
);

export const stump = cell(
  [shadow(16, 5), 0, 11],
  [
    grid(`
      ...BBBBBBBB...
      ..BAiiiiiAAB..
      .BAiaUUUUaAaB.
      .BAiUAiAaUAaB.
      .BuAAaUUaAabB.
      .BUuaaaaaaubB.
      .BUuubuuububB.
      .BUuubuUububB.
      BUuubuuUuubbbB
      BuuBBbuubBBbbB
      .BB..BBBB..BB.
    `),
    1,
    4,
  ],
);
