// Things that carry the player along a line, as a ring of stops with a few seats at each.
import { add, type Point } from '../../../level/geometry/plane';
import { modulo, wrapCell } from '../../../level/geometry/wrap';
import type { Thing } from '../../../level/meaning/things';
import { type Game, isSmooth, TICK_MS, type Walker } from '../../../play';
import { lineFor } from '../../../play/actors/paths';
import { walkerWithKey } from '../../../play/places/crowd';
import { type Line, pointAlong } from '../../../play/smooth/line';
import { pieceOf } from '../../../play/smooth/scene';
import { boxOfThing, speedOf } from '../../../play/smooth/thingBox';
import type { Terrain } from './terrain';

const MOST_SEATS = 20_000;
/** A longer lap counts as this long. */
const MOST_FARE = 1500;
/** Waiting and riding count for less than running, so that a search does not dawdle. */
const RIDE_WEIGHT = 0.6;

export class Ride {
  /** About a cell apart, there and back. */
  readonly stops: number;
  /** Ticks from one stop to the next. */
  readonly beat: number;
  /** What getting on costs in an estimate: the longest wait. */
  readonly fare: number;
  /** What a tick of waiting or riding costs in an estimate. */
  readonly weight: number;
  /** Where the middle of a seated player is, from the middle of the thing. */
  readonly seats: Point[] = [];
  readonly #lap: number;

  constructor(
    readonly terrain: Terrain,
    readonly thing: Thing,
    readonly line: Line,
  ) {
    this.#lap = line.closed ? line.length : 2 * line.length;
    this.stops = 2 * Math.ceil(this.#lap / 2);
    this.beat = ((this.#lap / this.stops / speedOf(thing)) * 1000) / TICK_MS;
    this.fare = Math.min(MOST_FARE, RIDE_WEIGHT * this.beat * this.stops);
    this.weight = this.fare / (this.beat * this.stops);
    const { width, height } = boxOfThing(terrain.level, thing, thing.cell);
    const spread = (size: number): number[] => {
      const count = Math.min(16, Math.max(1, Math.round(size)));
      return Array.from({ length: count }, (_, index) => ((index + 0.5) / count - 0.5) * size);
    };
    for (const y of terrain.flight ? [-height / 2 - 0.5] : spread(height))
      for (const x of spread(width)) this.seats.push({ x, y });
  }

  /** -1 off the map. */
  cellOf(stop: number, seat: Point): number {
    const { plan } = this.terrain;
    const way = (stop * this.#lap) / this.stops;
    const { x, y } = add(pointAlong(this.line, way > this.line.length ? this.#lap - way : way), seat);
    const cell = wrapCell(plan.field, { x: Math.floor(x), y: Math.floor(y) });
    return cell ? plan.indexOf(cell) : -1;
  }

  walkerIn(game: Game): Walker | undefined {
    const { cast } = this.terrain;
    for (const list of cast.lists) {
      const walker = walkerWithKey(cast, game[list], this.thing.key);
      if (walker) return walker;
    }
    return undefined;
  }

  /** The fractional stop at which it is. */
  stopOf({ patrol }: Walker): number {
    const way = !patrol ? 0 : patrol.heading === 1 ? patrol.along : this.#lap - patrol.along;
    return modulo((way * this.stops) / this.#lap, this.stops);
  }
}

export function ridesIn(terrain: Terrain): Ride[] {
  const { cast, level, map } = terrain;
  return [...cast.movers.values()].flatMap((thing) => {
    const line = lineFor(level, thing);
    const { harm, shelters } = cast.actorOf(thing);
    const carries = shelters ?? (terrain.flight && pieceOf(cast, map.game, thing, thing));
    if (!line || harm || !carries || speedOf(thing) <= 0 || (!isSmooth(level) && line.length < 1)) return [];
    const ride = new Ride(terrain, thing, line);
    return ride.stops * ride.seats.length <= MOST_SEATS ? ride : [];
  });
}
