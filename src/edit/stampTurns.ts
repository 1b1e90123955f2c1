import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, type Gid, TURN_120, withFlips } from '../level/gid';
import type { Level } from '../level/level';
import type { Point, Size } from '../level/plane';
import { modulo } from '../level/wrap';
import { Refusal } from './refusal';
import { mapStamp, type Stamp } from './stamp';

export type Turn = 'flipX' | 'flipY' | 'right' | 'left';

function squareTurn(gid: Gid, turn: Turn): Gid {
  const [x, y, diagonal] = [(gid & FLIP_X) !== 0, (gid & FLIP_Y) !== 0, (gid & FLIP_DIAGONAL) !== 0];
  const [newX, newY, newDiagonal] = {
    flipX: [!x, y, diagonal],
    flipY: [x, !y, diagonal],
    right: [!y, x, !diagonal],
    left: [y, !x, !diagonal],
  }[turn];
  return withFlips(gid, (newX ? FLIP_X : 0) | (newY ? FLIP_Y : 0) | (newDiagonal ? FLIP_DIAGONAL : 0));
}

/** A hexagon is flipped first and then turned by up to three sixths; flipping both ways is three more. */
function hexagonTurn(gid: Gid, turn: Turn): Gid {
  const before = (gid & FLIP_DIAGONAL ? 1 : 0) + (gid & TURN_120 ? 2 : 0);
  const sixths = modulo({ flipX: -before, flipY: -before, right: before + 1, left: before - 1 }[turn], 6);
  const mirror = { flipX: FLIP_X, flipY: FLIP_Y, right: 0, left: 0 }[turn];
  const flips = (gid ^ mirror ^ (sixths >= 3 ? FLIP_X | FLIP_Y : 0)) & (FLIP_X | FLIP_Y);
  return withFlips(gid, flips | ([0, FLIP_DIAGONAL, TURN_120][sixths % 3] ?? 0));
}

/** The cell of the old stamp that a cell of the turned one comes from. */
function sourceOf({ width, height }: Size, { x, y }: Point, turn: Turn): Point {
  return {
    flipX: { x: width - 1 - x, y },
    flipY: { x, y: height - 1 - y },
    right: { x: y, y: height - 1 - x },
    left: { x: width - 1 - y, y: x },
  }[turn];
}

/** Flips or turns a stamp as a whole: its tiles change places and are flipped or turned themselves. */
export function turnedStamp({ orientation }: Level, stamp: Stamp, turn: Turn): Stamp {
  if ((orientation === 'hexagonal' || orientation === 'staggered') && stamp.gids.length > 1) {
    throw new Refusal('On a staggered grid only a single tile can be flipped or turned.');
  }
  const turnTile = orientation === 'hexagonal' ? hexagonTurn : squareTurn;
  const [width, height] =
    turn === 'right' || turn === 'left' ? [stamp.height, stamp.width] : [stamp.width, stamp.height];
  const turned = mapStamp(stamp, (gids) =>
    gids.map((_, index) => {
      const from = sourceOf(stamp, { x: index % width, y: Math.floor(index / width) }, turn);
      const gid = gids[from.y * stamp.width + from.x] ?? 0;
      return gid && turnTile(gid, turn);
    }),
  );
  return { ...turned, width, height };
}
