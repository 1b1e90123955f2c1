// While rules are worked out, each value is a bit, and a condition gives the bits that it allows in each nearby cell.
import type { Point } from '../../level/geometry/plane';
import { RULE_LIMITS } from '../../level/rules/ruleSet';

const RADIUS = RULE_LIMITS.pattern >> 1;

/** A nearby cell's index in the widest pattern. */
export type Spot = number;

export const spotOf = (x: number, y: number): Spot => (y + RADIUS) * RULE_LIMITS.pattern + x + RADIUS;

export const wayTo = (spot: Spot): Point => ({
  x: (spot % RULE_LIMITS.pattern) - RADIUS,
  y: Math.floor(spot / RULE_LIMITS.pattern) - RADIUS,
});

export const isInReach = ({ x, y }: Point): boolean => Math.max(Math.abs(x), Math.abs(y)) <= RADIUS;

/** Up, right, down, left. */
export const SIDES = [spotOf(0, -1), spotOf(1, 0), spotOf(0, 1), spotOf(-1, 0)];
/** Each lies between the side of its index and the next. */
export const CORNERS = [spotOf(1, -1), spotOf(1, 1), spotOf(-1, 1), spotOf(-1, -1)];

/** Every value, also those that the example does not have. */
export const ANY = -1;

/** A cell that it does not name may hold anything. */
export type Condition = ReadonlyMap<Spot, number>;

export const allowed = (condition: Condition, spot: Spot): number => condition.get(spot) ?? ANY;

export function withBits(condition: Condition, spot: Spot, bits: number): Condition {
  const changed = new Map(condition).set(spot, bits);
  if (bits === ANY) changed.delete(spot);
  return changed;
}

export const narrowed = (condition: Condition, spot: Spot, bits: number): Condition =>
  withBits(condition, spot, allowed(condition, spot) & bits);

export function canBothHold(a: Condition, b: Condition): boolean {
  for (const [spot, bits] of a) if (!(bits & allowed(b, spot))) return false;
  return true;
}

export const implies = (narrow: Condition, wide: Condition): boolean =>
  [...wide].every(([spot, bits]) => !(allowed(narrow, spot) & ~bits));

export type Mirror = 'x' | 'y';

export function mirroredSpot(spot: Spot, axis: Mirror): Spot {
  const { x, y } = wayTo(spot);
  return axis === 'x' ? spotOf(-x, y) : spotOf(x, -y);
}

export const mirroredCondition = (condition: Condition, axis: Mirror): Condition =>
  new Map([...condition].map(([spot, bits]) => [mirroredSpot(spot, axis), bits]));

/** A cell's outline: the low four bits are its open `SIDES`, and the next four its inner `CORNERS`. */
export type Shape = number;

export const sidesOf = (shape: Shape): Shape => shape & 15;

export function shapeOf(isOpen: (spot: Spot) => boolean): Shape {
  const sides = SIDES.reduce((bits, spot, at) => bits | (Number(isOpen(spot)) << at), 0);
  const isInner = (spot: Spot, at: number): boolean =>
    !(sides & ((1 << at) | (1 << ((at + 1) % 4)))) && isOpen(spot);
  return CORNERS.reduce((bits, spot, at) => bits | (Number(isInner(spot, at)) << (at + 4)), sides);
}

/** In the order in which their rules are tried. */
export const SHAPE_KINDS = [
  'single blocks',
  'thin ledges',
  'pillars',
  'corners',
  'edges',
  'inner corners',
  'middle',
] as const;

export function kindOf(shape: Shape): (typeof SHAPE_KINDS)[number] {
  const sides = sidesOf(shape);
  if (sides === 15) return 'single blocks';
  if ((sides & 5) === 5) return 'thin ledges';
  if ((sides & 10) === 10) return 'pillars';
  if (sides) return sides & (sides - 1) ? 'corners' : 'edges';
  return shape ? 'inner corners' : 'middle';
}
