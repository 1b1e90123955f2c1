import { cell, crop, grid, shadow } from '../picture';

export const boulder = cell(
  [shadow(16, 5), 0, 11],
  [
    grid(`
      .....kkkkk......
      ...kkcccSSkk....
      ..kcWccSSSSsk...
      ..kccccSSSSssk..
      .kcccSSSSSsSsnk.
      .kScSSSSSsnssnk.
      kSSSSSSSssnssnnk
      kSSSsSSssnssnnnk
      ksSsssssssssnnnk
      kfssfsssnnnnnnk.
      .kefenennnnnkk..
      ..kkkkkkkkkk....
    `),
    0,
    3,
  ],
);

const pebble = grid(`
  .nnn..
  ncSSn.
  nSSsn-
  -nnn--
`);
export const pebbles = cell([pebble, 2, 4], [pebble, 8, 9], [['cS', 'sn'], 11, 4], [['cS', 'sn'], 4, 12]);

export const sign = cell(
  [shadow(10, 3), 3, 13],
  [
    grid(`
      ......BBBB......
      .BBBBBBUuBBBBBB.
      BiAAAAAAAAAAAAaB
      BAaaaaaaaabaaaUB
      BAabbbbbbbbbaaUB
      BAaaaaaaaabaaaUB
      BaaUUaaaaaaaUUUB
      BuuuuuuuuuuuuuuB
      .BBBBBBBBBBBBBB.
      ......BbbB......
      ......BUuB......
      ......BUuB......
      .....eBUuBe.....
      ......eBBe......
    `),
    0,
    1,
  ],
);

export const pillar = cell(
  [shadow(16, 4), 0, 12],
  [
    grid(`
      .kkkkkkkkkk.
      kcWWcccccSSk
      kcccccccSSsk
      kSSSSSssssnk
      .kknnnnnnkk.
      ..kcScSsnk..
      ..kcScSsnk..
      ..kcSfSsnk..
      ..kcffSsnk..
      .kkfSeSsnkk.
      kcceccSSSSsk
      kSSSsssssnnk
      kssssnnnnnnk
      .kkkkkkkkkk.
    `),
    2,
    1,
  ],
);

/** Old paving, with the ground showing between the stones. */
export const flagstones = grid(`
  .cccccS...cccS..
  ccSSSSSS.cSSSSS.
  cSSSSSSS.cSSSSS.
  SSSSSSSS.SSSSSS.
  SSSSSSSs.sSSSSs.
  sSSSSSs...ssss..
  .sssss..........
  .......cccccS...
  .ccS..cSSSSSSSS.
  cSSSS.cSSSSSSSS.
  cSSSS.SSSSSsSSS.
  SSSSS.SSSSsSSSS.
  SSSSS.SSSSSSSSs.
  sSSSs.sSSSSSSs..
  .sss...ssssss...
  ................
`);

export const steppingStones = cell(
  [crop(flagstones, 0, 0, 9, 7), 1, 1],
  [crop(flagstones, 9, 0, 7, 6), 8, 9],
);
