import { grid, symmetric } from '../picture';

// Both bears tumble, so they are round, evenly lit and cast no shadow.
export const bear = symmetric(
  grid(`
    ................
    .....BBBB..BBBBB
    ....BUUUUBBUUUUU
    ...BUUppuUUUUUUU
    ...BUppuUUUUUUUU
    ...BUpuUUUUUUUUU
    ....BuUUUUUUUUUU
    ...BBuUUUUWKUUUU
    ..BbuUUUUUKKUUii
    ..BbuUUUUUKKUiKK
    .BubuUUppUUUiiiK
    .BubuUUppUUUiBiB
    BuubuuUUUUUUiiBr
    BuUubuuUUUUUAiir
    BuUUubbuuuuuuAAA
    BuUUUUubbbbbbbbb
    BuUUUUUUUUubAAAA
    BuuUUUUUUUUibAii
    BuuuuUUUUUUUbiii
    BubbbuuuuuuibAii
    BbuuubbbbbbbAiii
    .BuBBBBBuuAAiiii
    .BBUUUUUBuAiiiii
    ..BUiUiUiBAiiiii
    ..BUUUUUUUBAiiiA
    ..BUUipppUBAAiii
    ...BUppppUBuAAAA
    ...BuUpppUBuuuAA
    ....BuUUUuBuuuuu
    .....BBBBBbbbbbb
    .........BBBbbbb
    ............BBBB
  `),
);

export const smallBear = symmetric(
  grid(`
    ..BB.BBB
    .BUUBUUU
    .BUpUUUU
    .BuUUUUU
    BuUUKUUU
    BuUUKUiK
    BuUpUiii
    BbuUUUiB
    BubbuuuA
    BuUUUbbb
    BuuUUUbi
    BbBBbbii
    .BUUUBii
    .BUppBAA
    ..BUUBuu
    ...BBBBB
  `),
);
