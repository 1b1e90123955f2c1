import { centreOf, clamp, grown, type Rect } from '../../level/geometry/plane';
import { SLACK } from '../arena';
import { type Body, boxOf, type Controls } from './body';
import type { Piece } from './scenery';
import { endOf, HAIR, intrudes, shifted, sweep } from './sweep';
import { piecesIn, TICK_SECONDS, type CollisionScene } from './collisionScene';

/** Cells a second, whichever way. */
export const CLIMB_SPEED = 5;
/** A ladder can be held from so many cells beside it. */
const ARM_CELLS = 0.15;

/** The ladders within arm's length of the middle of `box`. */
function laddersAt(pieces: readonly Piece[], box: Rect): Piece[] {
  const arms = { x: centreOf(box).x - ARM_CELLS, y: box.y, width: 2 * ARM_CELLS, height: box.height };
  return pieces.filter((piece) => piece.kind === 'ladder' && intrudes(piece, arms));
}

export const isAtLadder = (pieces: readonly Piece[], box: Rect): boolean => laddersAt(pieces, box).length > 0;

/** Whether a ladder leads down from the height `y`, below `box`. */
export const hasLadderBelow = (pieces: readonly Piece[], box: Rect, y = endOf(box, 'y')): boolean =>
  isAtLadder(pieces, { ...box, y, height: HAIR });

/** What holds a body from above only: one-way platforms, floors, and the top of each ladder. */
export function ledgesOf(pieces: readonly Piece[]): Piece[] {
  const isCovered = (ladder: Piece): boolean => {
    const above = { ...ladder, y: ladder.y - HAIR, height: HAIR };
    return pieces.some((piece) => piece.kind === 'ladder' && intrudes(piece, above));
  };
  return pieces.filter((piece) => (piece.kind === 'ladder' ? !isCovered(piece) : piece.kind !== 'solid'));
}

/** One tick on a ladder. The body lets go at its top, at its foot and beside it. */
export function climb(scene: CollisionScene, body: Body, controls: Controls): Body {
  const start = boxOf(scene.level, body);
  const pieces = piecesIn(scene, grown(start, 0.5));
  const solids = pieces.filter(({ kind }) => kind === 'solid');
  const held = laddersAt(pieces, grown(start, 0, HAIR));
  const stride = CLIMB_SPEED * TICK_SECONDS;

  // It is drawn in line with the rungs, so that it fits through a hole as wide as the ladder.
  const inLine = held.map((ladder) => {
    const play = Math.max(0, ladder.width - 1) / 2;
    return clamp(body.x, centreOf(ladder).x - play, centreOf(ladder).x + play) - body.x;
  });
  const [pull = 0] = inLine.sort((a, b) => Math.abs(a) - Math.abs(b));
  const drift = controls.x * stride || (controls.y === 0 ? 0 : clamp(pull, -stride, stride));
  const across = sweep(solids, start, 'x', drift);
  const box = shifted(start, 'x', across);

  const toTop = Math.min(...held.map(({ y }) => y)) - endOf(box, 'y');
  const wanted = Math.max(controls.y * stride, Math.min(toTop, 0));
  const floors = wanted > 0 ? ledgesOf(pieces).filter(({ y }) => !hasLadderBelow(pieces, box, y)) : [];
  const down = sweep([...solids, ...floors], box, 'y', wanted);
  const end = shifted(box, 'y', down);
  const atFoot = wanted > 0 && down < wanted && !hasLadderBelow(pieces, end);
  const holds = isAtLadder(pieces, grown(end, 0, wanted > 0 ? HAIR : 0));
  const atTop = controls.y < 0 && Math.abs(down - toTop) < SLACK;
  const footing = atFoot || atTop ? 'ground' : holds ? 'ladder' : 'air';
  const velocity = { x: controls.x * CLIMB_SPEED, y: footing === 'ground' ? 0 : down / TICK_SECONDS };
  return { ...body, x: body.x + across, y: body.y + down, velocity, footing };
}
