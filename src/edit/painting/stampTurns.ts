import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, type Gid, TURN_120, withFlips } from '../../level/cells/gid';
import type { Level } from '../../level/level';
import { add, boundsOf, ORIGIN, type Point, subtract } from '../../level/geometry/plane';
import { modulo } from '../../level/geometry/wrap';
import { isStaggered } from '../../level/level';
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

/** Where a square goes that turns about the square 0, 0. */
export function turnedSquare({ x, y }: Point, turn: Turn): Point {
  if (turn === 'flipX') return { x: -x, y };
  if (turn === 'flipY') return { x, y: -y };
  return turn === 'right' ? { x: -y, y: x } : { x: y, y: -x };
}

/** Where a point goes. On a staggered grid it counts half cells along the shifted lines, and lines across them. */
function turnedPoint({ orientation, staggerAxis }: Level, { x, y }: Point, turn: Turn): Point {
  if (orientation !== 'hexagonal' || turn === 'flipX' || turn === 'flipY')
    return turnedSquare({ x, y }, turn);
  const way = turn === 'right' ? 1 : -1;
  // A sixth of a turn. Lines of hexagons lie the root of 3 half cells apart.
  const [byY, byX] = staggerAxis === 'y' ? [3, 1] : [1, 3];
  return { x: (x - way * byY * y) / 2, y: (y + way * byX * x) / 2 };
}

/** Where a cell goes that turns about the cell 0, 0. */
function turnedCell(level: Level, cell: Point, turn: Turn): Point {
  if (!isStaggered(level)) return turnedPoint(level, cell, turn);
  const [across, along] = level.staggerAxis === 'y' ? (['y', 'x'] as const) : (['x', 'y'] as const);
  const lean = (at: Point): number => (at[across] & 1) * (level.staggerIndex === 'odd' ? 1 : -1);
  const to = turnedPoint(level, { ...cell, [along]: 2 * cell[along] + lean(cell) }, turn);
  return { ...to, [along]: (to[along] - lean(to)) / 2 };
}

/** Flips or turns a stamp as a whole: its tiles change places and are flipped or turned themselves. */
export function turnedStamp(level: Level, stamp: Stamp, turn: Turn): Stamp {
  const turnTile = level.orientation === 'hexagonal' ? hexagonTurn : squareTurn;
  // A staggered block is no rectangle once it is turned, so with its gaps it would grow at every turn.
  const keepsGaps = !isStaggered(level) || !stamp.gids.some(Boolean);
  const moves = stamp.gids.flatMap((gid, index) => {
    const from = add(stamp.origin ?? ORIGIN, { x: index % stamp.width, y: Math.floor(index / stamp.width) });
    return gid || keepsGaps ? { index, ...turnedCell(level, from, turn) } : [];
  });
  const box = boundsOf(moves);
  const [width, height] = [box.width + 1, box.height + 1];
  const turned = mapStamp(stamp, (gids) => {
    const fresh = new Array<Gid>(width * height).fill(0);
    for (const move of moves) {
      const [{ x, y }, gid] = [subtract(move, box), gids[move.index] ?? 0];
      fresh[y * width + x] = gid && turnTile(gid, turn);
    }
    return fresh;
  });
  return { ...turned, width, height, ...(isStaggered(level) && { origin: { x: box.x & 1, y: box.y & 1 } }) };
}
