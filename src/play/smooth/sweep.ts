import type { Point, Rect } from '../../level/geometry/plane';
import { SLACK } from '../arena';

export type Axis = 'x' | 'y';

/** A straight edge of an obstacle: how far below its top left corner it starts, and how far it drops a cell. */
export interface Edge {
  readonly from: number;
  readonly gradient: number;
}

/** A box, or the part of it that lies between two edges. */
export interface Obstacle extends Rect {
  readonly slant?: { readonly top: Edge; readonly bottom: Edge };
}

/** Near enough to be in contact, and well above rounding. */
export const HAIR = 0.001;

export const ACROSS = { x: 'y', y: 'x' } as const;

/** Unlike `Math.hypot`, it gives the same bits in every browser. */
export const lengthOf = ({ x, y }: Point): number => Math.sqrt(x * x + y * y);

const startOf = (box: Rect, axis: Axis): number => (axis === 'x' ? box.x : box.y);

export const endOf = (box: Rect, axis: Axis): number =>
  axis === 'x' ? box.x + box.width : box.y + box.height;

export const shifted = ({ x, y, width, height }: Rect, axis: Axis, by: number): Rect =>
  axis === 'x' ? { x: x + by, y, width, height } : { x, y: y + by, width, height };

export const sharesLane = (a: Rect, b: Rect, axis: Axis): boolean =>
  axis === 'x'
    ? a.x < b.x + b.width - SLACK && b.x < a.x + a.width - SLACK
    : a.y < b.y + b.height - SLACK && b.y < a.y + a.height - SLACK;

export const heightAt = (obstacle: Rect, { from, gradient }: Edge, x: number): number =>
  obstacle.y + from + gradient * (x - obstacle.x);

/** From where to where along `axis` an obstacle lies in the lane that `box` would move in. */
export function spanOf(obstacle: Obstacle, box: Rect, axis: Axis): [number, number] | undefined {
  const side = axis === 'x' ? 'y' : 'x';
  if (!sharesLane(box, obstacle, side)) return undefined;
  let start = startOf(obstacle, axis);
  let end = endOf(obstacle, axis);
  if (!obstacle.slant) return [start, end];
  const { top, bottom } = obstacle.slant;
  const [near, far] = [box[side] + SLACK, endOf(box, side) - SLACK];
  if (axis === 'y') {
    const [left, right] = [Math.max(near, obstacle.x), Math.min(far, endOf(obstacle, 'x'))];
    return [
      heightAt(obstacle, top, top.gradient > 0 ? left : right),
      heightAt(obstacle, bottom, bottom.gradient > 0 ? right : left),
    ];
  }
  const crossing = ({ from, gradient }: Edge, y: number): number =>
    obstacle.x + (y - obstacle.y - from) / gradient;
  if (top.gradient < 0) start = Math.max(start, crossing(top, far));
  if (top.gradient > 0) end = Math.min(end, crossing(top, far));
  if (bottom.gradient > 0) start = Math.max(start, crossing(bottom, near));
  if (bottom.gradient < 0) end = Math.min(end, crossing(bottom, near));
  return start <= end ? [start, end] : undefined;
}

/** Whether they do more than touch. */
export function intrudes(obstacle: Obstacle, box: Rect): boolean {
  if (!sharesLane(obstacle, box, 'x') || !sharesLane(obstacle, box, 'y')) return false;
  const span = obstacle.slant && spanOf(obstacle, box, 'y');
  return !span || (span[0] < endOf(box, 'y') - SLACK && box.y < span[1] - SLACK);
}

/** How much of the signed `distance` is clear, however long it is. What `box` is in already does not stop it. */
export function sweep(obstacles: readonly Obstacle[], box: Rect, axis: Axis, distance: number): number {
  let clear = Math.abs(distance);
  for (const obstacle of obstacles) {
    const span = spanOf(obstacle, box, axis);
    if (!span) continue;
    const gap = distance > 0 ? span[0] - endOf(box, axis) : startOf(box, axis) - span[1];
    // Twice the slack, so that rounding never lets a box that does not intrude pass.
    if (gap >= -2 * SLACK && gap < clear) clear = gap < SLACK ? 0 : gap;
  }
  return clear === 0 ? 0 : clear * Math.sign(distance);
}

/** A box on its way through one tick. */
export class Course {
  /** How far it has come. */
  readonly way = { x: 0, y: 0 };

  constructor(public box: Rect) {}

  go(axis: Axis, by: number): number {
    if (axis === 'x') this.way.x += by;
    else this.way.y += by;
    this.box = shifted(this.box, axis, by);
    return by;
  }

  /** Goes as much of `distance` as is clear, and gives that. */
  push(obstacles: readonly Obstacle[], axis: Axis, distance: number): number {
    return this.go(axis, sweep(obstacles, this.box, axis, distance));
  }
}

/** The shifts along `axis` that put `box` just beside one of the obstacles, shortest first. */
export const shiftsBeside = (obstacles: readonly Obstacle[], box: Rect, axis: Axis): number[] =>
  obstacles
    .flatMap((obstacle) => {
      const [start, end] = spanOf(obstacle, box, axis) ?? [obstacle[axis], endOf(obstacle, axis)];
      return [start - endOf(box, axis), end - box[axis]];
    })
    .sort((a, b) => Math.abs(a) - Math.abs(b));

/** The shortest `allowed` sidestep after which a blocked move gets past the corner that stopped it, or 0. */
export function sidestep(
  obstacles: readonly Obstacle[],
  box: Rect,
  axis: Axis,
  distance: number,
  allowed: (shift: number) => boolean,
): number {
  const side = ACROSS[axis];
  const before = Math.abs(sweep(obstacles, box, axis, distance));
  const helps = (shift: number): boolean =>
    Math.abs(sweep(obstacles, box, side, shift) - shift) < SLACK &&
    Math.abs(sweep(obstacles, shifted(box, side, shift), axis, distance)) > before + SLACK;
  return shiftsBeside(obstacles, box, side).find((shift) => allowed(shift) && helps(shift)) ?? 0;
}
