// Moving along slanted edges.
import type { Rect } from '../../level/geometry/plane';
import { SLACK } from '../arena';
import {
  ACROSS,
  type Axis,
  type Course,
  endOf,
  HAIR,
  heightAt,
  intrudes,
  type Obstacle,
  shifted,
  sweep,
} from './sweep';

/** Steps of up to so many cells are walked up and down. */
export const STEP_CELLS = 0.26;
/** A slope that rises by more cells a cell is a wall. */
export const STEEPEST = 2 + HAIR;
/** In so short a stride no slope rises by more than a step. */
export const STRIDE_CELLS = 0.1;
/** So many edges are glanced off in one tick. */
const MOST_GLANCES = 4;

export const isSteep = (gradient: number): boolean => Math.abs(gradient) > STEEPEST;

/** The gradient of the edge that lies between `box` and an obstacle, or 0 if it is a level or an upright one. */
export function gradientFacing(obstacle: Obstacle, box: Rect): number {
  if (!obstacle.slant) return 0;
  const { top, bottom } = obstacle.slant;
  const [left, right] = [box.x + SLACK, endOf(box, 'x') - SLACK];
  if (endOf(box, 'y') <= heightAt(obstacle, top, top.gradient > 0 ? left : right) + 2 * SLACK)
    return top.gradient;
  const lowest = heightAt(obstacle, bottom, bottom.gradient > 0 ? right : left);
  return box.y >= lowest - 2 * SLACK ? bottom.gradient : 0;
}

/** The gradient of the gentlest slanted edge that stops `box` from going on, or 0. */
export function gradientAhead(obstacles: readonly Obstacle[], box: Rect, axis: Axis, way: number): number {
  let gentlest = 0;
  for (const obstacle of obstacles) {
    if (!obstacle.slant || Math.abs(sweep([obstacle], box, axis, way * HAIR)) === HAIR) continue;
    const gradient = gradientFacing(obstacle, box);
    if (gradient !== 0 && (gentlest === 0 || Math.abs(gradient) < Math.abs(gentlest))) gentlest = gradient;
  }
  return gentlest;
}

/** Goes up to `distance` along `axis` by following an edge of this gradient, and gives how far it came. */
export function glance(
  course: Course,
  obstacles: readonly Obstacle[],
  axis: Axis,
  distance: number,
  gradient: number,
): number {
  const side = ACROSS[axis];
  const rate = axis === 'x' ? gradient : 1 / gradient;
  const aside = sweep(obstacles, course.box, side, distance * rate);
  const along = sweep(obstacles, shifted(course.box, side, aside), axis, distance);
  // Stopped short, it goes no further aside than it needs to.
  const needed = shifted(shifted(course.box, side, along * rate), axis, along);
  const isClear = Math.abs(along * rate) < Math.abs(aside) && fitsAmong(obstacles, needed, course.box);
  if (along !== 0) course.go(side, isClear ? along * rate : aside);
  return course.go(axis, along);
}

/** Whether `box` is in nothing but what it was in `before`. */
const fitsAmong = (obstacles: readonly Obstacle[], box: Rect, before: Rect): boolean =>
  !obstacles.some((obstacle) => intrudes(obstacle, box) && !intrudes(obstacle, before));

/** Through the air by `run`, up a floor or down a ceiling that is not steep. Gives whether it came all the way. */
export function skim(course: Course, obstacles: readonly Obstacle[], run: number): boolean {
  let rest = run - course.push(obstacles, 'x', run);
  for (let count = 0; count < MOST_GLANCES && Math.abs(rest) >= SLACK; count++) {
    const gradient = gradientAhead(obstacles, course.box, 'x', Math.sign(rest));
    if (gradient === 0 || isSteep(gradient)) break;
    rest -= glance(course, obstacles, 'x', rest, gradient);
  }
  return Math.abs(rest) < SLACK;
}

/** How far down the floor is, or up, once `box` has gone `by`. Nothing where it cannot stand there. */
function floorAfter(
  solids: readonly Obstacle[],
  ledges: readonly Obstacle[],
  box: Rect,
  by: number,
): number | undefined {
  const ahead = shifted(box, 'x', by);
  const below = (floors: readonly Obstacle[], lift: number): number =>
    sweep(floors, shifted(ahead, 'y', -lift), 'y', lift + STEP_CELLS) - lift;
  // A ledge that is higher than a slope would lead is passed, not stepped onto.
  const nearest = Math.min(below(solids, STEP_CELLS), below(ledges, Math.abs(by) * STEEPEST));
  const drop = nearest > STEP_CELLS - SLACK || Math.abs(nearest) < SLACK ? 0 : nearest;
  const there = shifted(ahead, 'y', drop);
  const climbsWall = drop < 0 && isSteep(gradientAhead([...solids, ...ledges], there, 'y', 1));
  return !climbsWall && fitsAmong(solids, there, box) ? drop : undefined;
}

/** Along the ground by `run`, up and down its slopes and steps. Gives whether it came all the way. */
export function walk(
  course: Course,
  solids: readonly Obstacle[],
  ledges: readonly Obstacle[],
  run: number,
): boolean {
  const strides = Math.ceil(Math.abs(run) / STRIDE_CELLS);
  const stride = run / strides;
  for (let count = 0; count < strides; count++) {
    const { box } = course;
    let by = stride;
    let drop = floorAfter(solids, ledges, box, by);
    if (drop === undefined) {
      // Right up to a wall that stands on the slope.
      by = sweep(solids, { ...box, height: box.height - STEP_CELLS }, 'x', stride);
      drop = floorAfter(solids, ledges, box, by);
    }
    course.go('x', drop === undefined ? sweep(solids, box, 'x', stride) : by);
    course.go('y', drop ?? 0);
    if (drop === undefined || by !== stride) return false;
  }
  return true;
}
