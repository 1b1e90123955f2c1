import { cell, grid, paint, type Picture, recoloured, shadow, stack, symmetric } from '../picture';

export const crate = grid(`
  .BBBBBBBBBBBBBB.
  BiAAAAAAAAAAAAaB
  BAaaaaaaaaaaaaUB
  BuuuuuuuuuuuuuuB
  BabaaaaaaaaaabUB
  BaUbbbbbbbbbbUUB
  BaUbuubuubaaUUuB
  BaUbuubuaaUUbUuB
  BaUbuuaaUUbubUuB
  BaUbaaUUbbuubUuB
  BaUaUUbuubuubUuB
  BaUaaaaaaaaaaUuB
  BUbUUUUUUUUUUbuB
  BuuuuuuuuuuuuuuB
  -BBBBBBBBBBBBBB-
  .--------------.
`);

export const crateOnTarget = stack(recoloured(crate, 'BbuUaAi', 'DdefGLW'), [
  grid(`
    .......DD.
    ......DWWD
    .DD..DWWWD
    DWWDDWWWD.
    DWWWWWWD..
    .DWWWWD...
    ..DWWD....
    ...DD.....
  `),
  3,
  4,
]);

const targetQuarter = grid(`
  ........
  ........
  .....bbb
  ...bbyyy
  ...byybb
  ..byyb..
  ..byb..b
  ..byb.by
`);
export const target = symmetric([...targetQuarter, ...targetQuarter.toReversed()]);

// The key and the door are tinted by multiplying, so they hold only greys.
export const key = cell(
  [shadow(12, 3), 2, 13],
  [
    grid(`
      ..KKKK..........
      .KWWWWK.........
      KWWccWWKKKKKKKK.
      KWcKKWWWWWWWWWWK
      KWcKKWcSSSWcSWcK
      KWWWWWcKKKWcKWcK
      .KccccK..KSSKSSK
      ..KKKK....KK.KK.
    `),
    0,
    3,
  ],
);

export const door = symmetric(
  grid(`
    ..KKKKKK
    .KssnsSS
    KsSsKKKK
    KnsKWWSW
    KsKnnnnn
    KsKWWcSW
    KnKWccSW
    KsKWccWW
    KsKWccWK
    KnKWcWKK
    KsKWccWK
    KsKWccWK
    KnKnnnnn
    KsKWccSW
    KsKSSSsS
    KKKKKKKK
  `),
);

const portalRing = symmetric(
  grid(`
    .....KKK
    ...KKmmm
    ..KmmpWW
    .Kmmp...
    .Kmp....
    Kmp.....
    Kmp.....
    KmW.....
    KmW.....
    Kmp.....
    Kmp.....
    .Kmp....
    .KMmp...
    ..KMmppp
    ..-KKMMM
    ...--KKK
  `),
);

/** Two spiral arms, which repeat after half a turn. */
function swirl(turn: number): Picture {
  return paint(16, 16, (x, y) => {
    const radius = Math.hypot(x - 7.5, y - 7.5);
    if (radius > 6.5) return '.';
    if (radius < 1) return 'W';
    const arm = Math.sin(2 * (Math.atan2(y - 7.5, x - 7.5) - turn * Math.PI) + radius * 1.3);
    return arm > 0.75 ? 'x' : arm > 0 ? 'm' : 'M';
  });
}

export const portal = [0, 0.25, 0.5, 0.75].map((turn) => stack(swirl(turn), [portalRing]));
