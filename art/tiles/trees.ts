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
  ....GGGG.....
  ..GGGLLGGff..
  .GGLLGGGGGff.
  .GGLGGGfGGfff
  GGGGGGGGffffe
  fGGfGGfffGffe
  ffGffffffffee
  effffGffeffe.
  .effefffeeee.
  ..eeeefee.e..
  ....e.ee.....
`);
export const plainLeaves = recoloured(litLeaves, 'LGfe', 'Gfed');
export const shadedLeaves = recoloured(litLeaves, 'LGfe', 'fedd');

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

const crown = outlined(
  stack(
    filled(CLEAR, 32),
    [shadedLeaves, 10, 13],
    [shadedLeaves, 17, 12],
    [shadedLeaves, 3, 12],
    [shadedLeaves, 18, 8],
    [plainLeaves, 1, 8],
    [plainLeaves, 10, 9],
    [plainLeaves, 16, 3],
    [litLeaves, 3, 4],
    [litLeaves, 9, 1],
  ),
  'D',
);

/** 2x2 cells. */
export const oak = stack(filled(CLEAR, 32), [shadow(28, 8), 2, 24], [trunk, 9, 21], [crown]);
export const cherry = recoloured(oak, 'LGfedD', 'WWpprR');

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
