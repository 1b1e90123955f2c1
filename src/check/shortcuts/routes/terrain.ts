// One map as whole cells, with doubts in the player's favour. It guides a search, and proves nothing.
import { grown, moved, type Point, type Rect } from '../../../level/geometry/plane';
import type { Level } from '../../../level/level';
import { CLASSES } from '../../../level/meaning/classes';
import { type Thing, thingsOf } from '../../../level/meaning/things';
import { flagProperty, numberProperty } from '../../../level/properties/properties';
import { paceOf } from '../../../level/meaning/settings';
import { type Cast, castOf, isPlatformer, isSmooth } from '../../../play';
import { lineFor } from '../../../play/actors/paths';
import { bars, isPlain } from '../../../play/places/presence';
import { climbingKind, sceneryIn } from '../../../play/smooth/scenery';
import { WHOLE_CELL } from '../../../play/smooth/shapes';
import { HAIR, intrudes } from '../../../play/smooth/sweep';
import type { Budget } from '../../budget';
import { type FloorPlan, opposite, WALL } from '../../floorPlan';
import { ticksPerCell } from '../../realTime/actions';
import type { Reach } from '../reach';
import { Flight } from './flight';

/** The first four of `WAYS`. The bit `1 << way` of a cell says that this side of it is closed. */
export const [LEFT, RIGHT, UP, DOWN] = [0, 1, 2, 3];
const CLOSED = 15;
/** It can be stood on, and dropped through. */
export const LEDGE = 16;
export const LADDER = 32;
export const HARM = 64;
/** It has a slope or another shape, on which one may stand within the cell. */
export const SHAPED = 128;
/** A thing here may be stood on while it is there. */
export const FICKLE = 256;
const KNOWN = 512;

const HIGHEST_THROW = 64;

/** For each side, three lines from there almost to the middle of a cell. */
const PROBES: readonly Rect[][] = [LEFT, RIGHT, UP, DOWN].map((way) =>
  [0.15, 0.5, 0.85].map((lane) => {
    const from = way % 2 === 0 ? 0.01 : 0.51;
    return way < UP
      ? { x: from, y: lane, width: 0.48, height: HAIR }
      : { x: lane, y: from, width: HAIR, height: 0.48 };
  }),
);

function sceneryBits(level: Level, cell: Point): number {
  const box = grown(moved(WHOLE_CELL, cell), -0.01);
  const pieces = sceneryIn(level, box).filter((piece) => intrudes(piece, box));
  let bits = 0;
  for (const { kind, slant } of pieces) {
    if (kind === 'ladder') bits |= LADDER | LEDGE;
    else if (kind !== 'solid') bits |= slant ? LEDGE | SHAPED : LEDGE;
  }
  const solids = pieces.filter(({ kind }) => kind === 'solid');
  if (solids.length === 0) return bits;
  for (const [way, probes] of PROBES.entries())
    if (probes.every((probe) => solids.some((solid) => intrudes(solid, moved(probe, cell)))))
      bits |= 1 << way;
  return (bits & CLOSED) === CLOSED ? bits : bits | SHAPED;
}

/** How high a thing throws a player who comes down on it. */
function throwOf(level: Level, { kind, properties }: Thing): number {
  if (kind === 'enemy') return flagProperty(properties, 'stomp') ? paceOf(level).jumpHeight : 0;
  if (kind !== 'spring') return 0;
  const height = numberProperty(properties, 'height') ?? CLASSES.spring.properties[0].fallback;
  return Math.min(HIGHEST_THROW, height);
}

export class Terrain {
  readonly level: Level;
  readonly cast: Cast;
  readonly plan: FloorPlan;
  /** Ticks to run one cell. */
  readonly pace: number;
  /** Only where there is gravity. */
  readonly flight: Flight | undefined;
  /** By cell, how high the player can be thrown from there. */
  readonly throws = new Map<number, number>();
  readonly #bits: Uint16Array;

  /** A cell is an index of the floor plan. With `offset` added it is a place, which no other map has. */
  constructor(
    readonly map: Reach,
    readonly offset: number,
    readonly budget: Budget,
  ) {
    const level = (this.level = map.level);
    this.cast = castOf(level);
    this.plan = map.plan;
    this.pace = ticksPerCell(level);
    this.#bits = new Uint16Array(this.plan.cells.length);
    for (const thing of thingsOf(level)) this.#add(thing);
    const highest = [...this.throws.values()].reduce((a, b) => Math.max(a, b), 0);
    this.flight = isPlatformer(level) ? new Flight(level, highest) : undefined;
  }

  /** Whether it has something to push and climb on, which opens ways that the route map does not know. */
  get hasSteps(): boolean {
    return !!this.flight && this.map.game.crates.length > 0;
  }

  cellsOf(thing: Thing, at = thing.cell): number[] {
    return this.plan.indexesOf(thing, at, this.budget);
  }

  #add(thing: Thing): void {
    const { level, cast } = this;
    const actor = cast.actorOf(thing);
    const climbed = thing.script && climbingKind(level, thing.kind);
    const isSolid = bars(cast, this.map.game, thing);
    const height = isPlatformer(level) ? throwOf(level, thing) : 0;
    let bits = 0;
    if (thing.kind === 'hazard' && isPlain(thing)) bits = HARM;
    else if (lineFor(level, thing)) bits = 0;
    else if (isSolid || actor.isFloor || climbed) bits = climbed === 'ladder' ? FICKLE | LADDER : FICKLE;
    if (bits === 0 && height <= 0) return;
    for (const cell of this.cellsOf(thing)) {
      this.#bits[cell] = (this.#bits[cell] ?? 0) | bits;
      // One that is solid or sunken throws from its top.
      const top = isSolid || this.plan.has(cell, WALL) ? this.plan.beside(cell, UP) : cell;
      if (height > 0) this.throws.set(top, height);
    }
  }

  bitsAt(cell: number): number {
    let bits = this.#bits[cell];
    if (bits === undefined) return 0;
    if (bits & KNOWN) return bits;
    const { level, plan } = this;
    bits |=
      KNOWN | (isSmooth(level) ? sceneryBits(level, plan.cellAt(cell)) : plan.has(cell, WALL) ? CLOSED : 0);
    // What lies still on a hazard bridges it, and what is solid cannot be touched.
    const isBridged = (): boolean =>
      !this.flight && this.cast.fixedIn(plan.cellAt(cell)).some((thing) => this.cast.actorOf(thing).shelters);
    if (bits & HARM && ((bits & CLOSED) === CLOSED || isBridged())) bits &= ~HARM;
    return (this.#bits[cell] = bits);
  }

  has(cell: number, bits: number): boolean {
    return (this.bitsAt(cell) & bits) !== 0;
  }

  /** The next cell that way, or -1 if a wall or an edge is between. */
  through(cell: number, way: number): number {
    const next = cell < 0 || this.has(cell, 1 << way) ? -1 : this.plan.beside(cell, way);
    return next < 0 || this.has(next, 1 << opposite(way)) ? -1 : next;
  }

  /** Whether a fall ends in this cell, whatever becomes of things. */
  hasFloor(cell: number): boolean {
    const below = this.plan.beside(cell, DOWN);
    return this.has(cell, 1 << DOWN) || this.has(below, (1 << UP) | LEDGE);
  }

  /** Whether the player can stay in this cell, whatever becomes of things. */
  holds(cell: number): boolean {
    return !this.flight || this.hasFloor(cell) || this.has(cell, LADDER | SHAPED);
  }

  mayHold(cell: number): boolean {
    return this.holds(cell) || this.has(this.plan.beside(cell, DOWN), FICKLE);
  }
}
