// The tiles that have a meaning of their own in automapping rules, in the order of their ids.
import { filled, grid, outlined, paint, type Picture, recoloured, stack } from '../picture';

const NEGATE = grid(`
  ..WWWW..
  .W....W.
  W....W.W
  W...W..W
  W..W...W
  W.W....W
  .W....W.
  ..WWWW..`);

const IGNORE = grid(`
  ........
  ........
  ........
  WW.WW.WW
  WW.WW.WW
  ........
  ........
  ........`);

const EMPTY = grid(`
  WW....WW
  WWW..WWW
  .WWWWWW.
  ..WWWW..
  ..WWWW..
  .WWWWWW.
  WWW..WWW
  WW....WW`);

const OTHER = grid(`
  ..WWWW..
  .WW..WW.
  .....WW.
  ....WW..
  ...WW...
  ........
  ...WW...
  ...WW...`);

/** A frame and a sign, so that the tile under it still shows. */
function framed(sign: Picture, colour: string): Picture {
  const frame = paint(16, 16, (x, y) => (Math.min(x, y, 15 - x, 15 - y) === 0 ? colour : '-'));
  return stack(frame, [outlined(stack(filled('.'), [recoloured(sign, 'W', colour), 4, 4]), 'K')]);
}

const TILES = [
  framed(NEGATE, 'o'),
  framed(IGNORE, 'c'),
  framed(filled('W', 8), 'G'),
  framed(EMPTY, 'r'),
  framed(OTHER, 'x'),
];

export const SPECIAL_TILES = stack(
  filled('.', 16 * TILES.length, 16),
  ...TILES.map((tile, at) => [tile, 16 * at] as const),
);
