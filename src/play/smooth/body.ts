import type { Level } from '../../level/level';
import type { Point } from '../../level/plane';
import { movementOf } from '../../level/settings';

/** What the player holds down. `x` and `y` run from -1 to 1. */
export interface Controls {
  readonly x: number;
  readonly y: number;
  readonly jump: boolean;
}

export const NO_CONTROLS: Controls = { x: 0, y: 0, jump: false };

/** A player who moves smoothly. Its centre counts in cells: 3.5 is the middle of column 3. */
export interface Body extends Point {
  /** Cells a second. */
  readonly velocity: Point;
}

export const isSmooth = (level: Level): boolean => ['free', 'platformer'].includes(movementOf(level));

/** At rest on a cell. */
export function bodyOn(_level: Level, cell: Point): Body {
  return { x: cell.x + 0.5, y: cell.y + 0.5, velocity: { x: 0, y: 0 } };
}

/** `cell` is fractional: the body is drawn where a walker on that cell would be. */
export function bodyPose(_level: Level, body: Body): { cell: Point; walking: boolean } {
  return { cell: { x: body.x - 0.5, y: body.y - 0.5 }, walking: body.velocity.x !== 0 };
}
