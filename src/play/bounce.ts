import type { Level } from '../level/level';
import type { Rect } from '../level/geometry/plane';
import { type Arena, arenaOf, SLACK } from './arena';
import { type Axis, shifted } from './smooth/sweep';

const AXES = {
  x: { side: 'width', wraps: 'wrapX' },
  y: { side: 'height', wraps: 'wrapY' },
} as const;

/** What a body bounces off. */
export interface Court {
  readonly level: Level;
  /** Its edges, where the map does not wrap. */
  readonly bounds: Rect;
  /** Whether a body would be in something solid. Absent while it passes through all of that. */
  readonly isStuck?: (body: Rect) => boolean;
}

/** The longest way that `bounce` may be asked to go, so that nothing is ever stepped over. */
export const longestHop = ({ cell }: Arena, body: Rect): number =>
  Math.min(4, cell.width, cell.height, body.width / 2, body.height / 2);

/** How much of the signed `distance` is clear, as a length. */
function clearance({ level, bounds, isStuck }: Court, body: Rect, axis: Axis, distance: number): number {
  const arena = arenaOf(level);
  const { side, wraps } = AXES[axis];
  const sign = Math.sign(distance);
  const front = body[axis] + (sign > 0 ? body[side] : 0);
  const edge = bounds[axis] + (sign > 0 ? bounds[side] : 0);
  const toEdge = arena[wraps] ? Infinity : (edge - front) * sign;
  const clear = Math.min(Math.abs(distance), toEdge);
  // A hop crosses at most one line between cells.
  const toLine = Math.ceil((front * sign - SLACK) / arena.cell[side]) * arena.cell[side] - front * sign;
  const hitsWall = toLine < clear && isStuck?.(shifted(body, axis, clear * sign));
  return Math.max(0, hitsWall ? toLine : clear);
}

/**
 * Moves a body along one axis. What is left of `distance` at a wall or an edge is travelled back. In a gap
 * that it fits exactly it neither moves nor turns.
 */
export function bounce(
  court: Court,
  body: Rect,
  axis: Axis,
  distance: number,
): { body: Rect; turned: boolean } {
  const sign = Math.sign(distance);
  const out = clearance(court, body, axis, distance);
  const stopped = shifted(body, axis, out * sign);
  const rest = Math.abs(distance) - out;
  if (rest < SLACK) return { body: stopped, turned: false };
  const back = clearance(court, stopped, axis, -rest * sign);
  return { body: shifted(stopped, axis, -back * sign), turned: back >= SLACK };
}
