import type { Level } from '../../level/level';
import { memoizeHot } from '../../level/memoize';
import { clamp, ORIGIN, type Point, type Rect, type Size } from '../../level/geometry/plane';
import { movementOf, PACE } from '../../level/meaning/settings';

/** What the player holds down. `x` and `y` run from -1 to 1, rightward and downward on the screen. */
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
  /** Seen from above, it is always on the ground. */
  readonly footing: 'ground' | 'air' | 'ladder';
  /** For so many more ticks a jump is wanted. */
  readonly jumpWanted: number;
  /** For so many more ticks it can jump from the footing that it left. */
  readonly jumpAllowed: number;
  /** Down was pressed since the last tick. */
  readonly dropping: boolean;
  /** For how many ticks it has pressed against a thing that blocks. */
  readonly leaning: number;
  /** It is on its way up from a spring, which letting go does not cut short. */
  readonly isThrown?: true;
  /** The keys of the things that it is on until it is wholly clear of them. */
  readonly astride?: readonly string[];
}

/** What the things under a body do to its movement. */
export interface Ground {
  readonly isSlippery: boolean;
  /** Cells a second that are added to its own. */
  readonly belt: Point;
}

export const FIRM: Ground = { isSlippery: false, belt: ORIGIN };

/** On ice, full speed takes so long to reach and to lose. */
export const ICE_SECONDS = 0.7;

/** A speed with a conveyor's added. Nothing goes so fast that it could skip a cell in a tick. */
export const strideOn = (speed: number, belt: number): number =>
  belt === 0 ? speed : clamp(speed + belt, -PACE.runSpeed.most, PACE.runSpeed.most);

/** Smaller than a cell, so that a gap of one cell needs no exact aim. */
const FROM_ABOVE: Size = { width: 0.7, height: 0.7 };
const FROM_THE_SIDE: Size = { width: 0.7, height: 0.85 };

export const isPlatformer = memoizeHot((level: Level): boolean => movementOf(level) === 'platformer');

export const isSmooth = memoizeHot(
  (level: Level): boolean => isPlatformer(level) || movementOf(level) === 'free',
);

const sizeOf = (level: Level): Size => (isPlatformer(level) ? FROM_THE_SIDE : FROM_ABOVE);

/** How far below its cell's centre a resting body's own centre is. */
const sagOf = (level: Level): number => (isPlatformer(level) ? (1 - FROM_THE_SIDE.height) / 2 : 0);

/** What collides, in cells. */
export function boxOf(level: Level, { x, y }: Point): Rect {
  const { width, height } = sizeOf(level);
  return { x: x - width / 2, y: y - height / 2, width, height };
}

/** At rest on a cell. */
export function bodyOn(level: Level, cell: Point): Body {
  return {
    x: cell.x + 0.5,
    y: cell.y + 0.5 + sagOf(level),
    velocity: ORIGIN,
    footing: 'ground',
    jumpWanted: 0,
    jumpAllowed: 0,
    dropping: false,
    leaning: 0,
  };
}

/** `{ ...body, ...changes }`, for where that is done on every tick: naming the fields is several times faster. */
export const changed = (body: Body, changes: Partial<Omit<Body, 'isThrown' | 'astride'>>): Body => ({
  x: changes.x ?? body.x,
  y: changes.y ?? body.y,
  velocity: changes.velocity ?? body.velocity,
  footing: changes.footing ?? body.footing,
  jumpWanted: changes.jumpWanted ?? body.jumpWanted,
  jumpAllowed: changes.jumpAllowed ?? body.jumpAllowed,
  dropping: changes.dropping ?? body.dropping,
  leaning: changes.leaning ?? body.leaning,
  isThrown: body.isThrown,
  astride: body.astride,
});

/** `cell` is fractional: the body is drawn where a walker on that cell would be. */
export function bodyPose(level: Level, body: Body): { cell: Point; walking: boolean } {
  const { x, y, velocity, footing } = body;
  return {
    cell: { x: x - 0.5, y: y - 0.5 - sagOf(level) },
    walking: footing !== 'air' && (velocity.x !== 0 || velocity.y !== 0),
  };
}
