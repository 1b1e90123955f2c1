// Where a thing is, and how fast it goes, when it need not keep to cells.
import {
  boundsOf,
  clamp,
  cornersOf,
  moved,
  type Point,
  type Rect,
  subtract,
} from '../../level/geometry/plane';
import type { Level } from '../../level/level';
import { knownClass } from '../../level/meaning/classes';
import { footprintOf } from '../../level/meaning/footprint';
import { PACE } from '../../level/meaning/settings';
import type { Thing } from '../../level/meaning/things';
import { memoize, memoizeHot } from '../../level/memoize';
import { numberProperty } from '../../level/properties/properties';
import type { Walker } from '../game';
import { cellUnder, wrapped } from './collisionScene';
import { climbingKind } from './scenery';
import { inCells, WHOLE_CELL } from './shapes';

const DEFAULT_SPEED = 2;

/** Cells a second. */
export const speedOf = memoize(({ kind, properties }: Thing): number => {
  const usual = knownClass(kind)?.properties.find(({ name }) => name === 'speed')?.fallback ?? DEFAULT_SPEED;
  return clamp(numberProperty(properties, 'speed') ?? Number(usual), 0, PACE.runSpeed.most);
});

/** Counted from its own cell. */
const ownBoxes = memoizeHot((level: Level) =>
  memoize((thing: Thing): Rect => {
    const { kind, object, box } = thing;
    const isSized = kind === 'platform' || climbingKind(level, kind) || footprintOf(level, thing);
    if (!object || !isSized || box.width * box.height === 0) return WHOLE_CELL;
    if (level.orientation === 'isometric') return footprintOf(level, thing)?.bounds ?? WHOLE_CELL;
    const bounds = boundsOf(cornersOf(box).map((corner) => inCells(level, corner)));
    // Its cell may have been wrapped into the map, and its box is not.
    const cell = { x: Math.floor(bounds.x + bounds.width / 2), y: Math.floor(bounds.y + bounds.height / 2) };
    return { ...bounds, ...subtract(bounds, cell) };
  }),
);

/** What a thing takes up on the fractional cell `at`: that cell, or the box of an object whose size counts. */
export const boxOfThing = (level: Level, thing: Thing, at: Point): Rect => moved(ownBoxes(level)(thing), at);

export const placeOf = ({ at, cell }: Walker): Point => at ?? cell;

/** A walker's `at` and `cell` for a fractional cell on any copy of the map. */
export function placed(level: Level, place: Point): { at: Point; cell: Point } {
  const centre = { x: place.x + 0.5, y: place.y + 0.5 };
  const own = wrapped(level, centre);
  if (own === centre) return { at: place, cell: cellUnder(level, own) };
  const along = (axis: 'x' | 'y'): number => place[axis] + Math.round(own[axis] - centre[axis]);
  return { at: { x: along('x'), y: along('y') }, cell: cellUnder(level, own) };
}
