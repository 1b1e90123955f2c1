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
    ...BBuUUUUKKUUUU
    ..BbuUUUUKWKUUii
    ..BbuUUUUKKKUiKK
    .BubuUUUUUKUiiiK
    .BubuUpppUUUiBiB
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
    ..BBB...
    .BUUUBBB
    .BUpUUUU
    .BUUUUUU
    .BuUKUUU
    BbuUKUiK
    BbupUiii
    BubuUUir
    BUUbbuuu
    BuUUUUbA
    BbuuuubA
    .BBBBbAi
    .BUUUBAi
    ..BppBuA
    ...BBBuu
    .....BBB
  `),
);
