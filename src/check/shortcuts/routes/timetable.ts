// A route counts the longest wait for each platform. Close to one, the real wait is known.
import FlatQueue from 'flatqueue';
import { modulo } from '../../../level/geometry/wrap';
import type { Game } from '../../../play';
import type { Budget } from '../../budget';
import type { Route } from './planner';
import type { Ride } from './rides';
import type { RouteMap } from './routeMap';
import type { Terrain } from './terrain';
import { AIR, FLOAT, stateOf, type Ways } from './ways';

/** How far from a stop the real wait counts, in the ticks of running one cell. */
const APPROACH_CELLS = 13;
/** An approach takes about this share of its cost, and of two that catch the same platform the shorter is better. */
const SHARE = { time: 0.65, cost: 0.6 };

/** Time passes in the air too, but it is safer to wait on one's feet. */
const HOP_TICKS = 12;

/** A way to get on. */
interface Boarding {
  readonly ride: Ride;
  readonly stop: number;
  /** The number of its node. */
  readonly seat: number;
  readonly approach: number;
}

export class Timetable {
  /** By the number of a node. */
  readonly #boardings = new Map<number, Boarding[]>();

  constructor(
    readonly ways: Ways,
    readonly map: RouteMap,
    budget: Budget,
  ) {
    for (const ride of [...ways.rides.values()].flat())
      for (let stop = 0; stop < ride.stops; stop++) budget.spend(4 * this.#addStop(ride, stop));
  }

  /** Gives from how many nodes it can be approached. */
  #addStop(ride: Ride, stop: number): number {
    const { ways, map } = this;
    const { starts, ends, costs } = map.back;
    const queue = new FlatQueue<{ number: number; seat: number }>();
    const done = new Set<number>();
    for (const index of ride.seats.keys()) {
      const seat = map.numbers.get(ways.seatOn(ride, stop, index));
      if (seat !== undefined) queue.push({ number: seat, seat }, -ride.fare);
    }
    for (let approach = queue.peekValue(); approach !== undefined; approach = queue.peekValue()) {
      const { number, seat } = queue.pop() ?? { number: 0, seat: 0 };
      if (done.size === done.add(number).size) continue;
      if (number !== seat) {
        const boardings = this.#boardings.get(number) ?? [];
        boardings.push({ ride, stop, seat, approach });
        this.#boardings.set(number, boardings);
        if (ways.seatOf(map.nodes[number] ?? 0)) continue;
      }
      for (let edge = starts[number] ?? 0; edge < (starts[number + 1] ?? 0); edge++) {
        const [from, total] = [ends[edge] ?? 0, approach + (costs[edge] ?? 0)];
        const node = map.nodes[from] ?? 0;
        if (done.has(from) || total > APPROACH_CELLS * ride.terrain.pace) continue;
        if (stateOf(node) !== FLOAT && ways.seatOf(node)?.ride !== ride)
          queue.push({ number: from, seat }, total);
      }
    }
    return done.size;
  }

  /** The ticks of `route` by the next platform that can be caught from a node, which is itself `before` ticks away. */
  ticksFrom(number: number, before: number, terrain: Terrain, game: Game, route: Route): number {
    let least = Infinity;
    const isAloft = game.player?.body?.footing === 'air';
    const flies = stateOf(this.map.nodes[number] ?? 0) >= AIR;
    for (const { ride, stop, seat, approach } of this.#boardings.get(number) ?? []) {
      const walker = ride.terrain === terrain && ride.walkerIn(game);
      if (!walker) continue;
      const slack = ride.beat / 2 + terrain.pace;
      // In doubt, one who is already in the air has not missed it.
      const arrival =
        SHARE.time * (before + approach) - (isAloft || !terrain.flight ? slack : 0.7 * terrain.pace);
      const wait = modulo((stop - ride.stopOf(walker)) * ride.beat - arrival, ride.beat * ride.stops);
      // Nobody waits in the air.
      if (flies && wait > 3 * slack) continue;
      const onward = route.costs[seat] ?? Infinity;
      least = Math.min(
        least,
        ride.weight * Math.max(0, arrival + wait) + SHARE.cost * (before + approach) + onward,
      );
    }
    return least + (isAloft ? HOP_TICKS : 0);
  }
}
