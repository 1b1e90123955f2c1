// Where one can go next from a cell, on foot or in flight. A node is a place and a state in one number.
import { TICK_MS } from '../../../play';
import { formsOfKind, scriptedForms } from '../../../play/places/board';
import { objectCell } from '../../../play/links';
import { isPlain } from '../../../play/places/presence';
import { CLIMB_SPEED } from '../../../play/smooth/ladders';
import { actionsOf } from '../../../level/script/script';
import type { Point } from '../../../level/geometry/plane';
import type { Thing } from '../../../level/meaning/things';
import type { Budget } from '../../budget';
import { farEnd, type LinkedMaps } from '../../linkedMaps';
import type { Reaches } from '../reach';
import type { Flight } from './flight';
import { type Ride, ridesIn } from './rides';
import { DOWN, HARM, LADDER, LEDGE, LEFT, RIGHT, SHAPED, Terrain, UP } from './terrain';

/** The states. `FLOAT` goes where no player can, so that there is a way to point to. From `AIR` on they are phases. */
export const [STAND, FLOAT, PORTAL, AIR] = [0, 1, 2, 3];
const STATES = 4096;

export const CLIMB_TICKS = 1000 / TICK_MS / CLIMB_SPEED;
/** In the ticks of running one cell. Take-offs from over the edge are dear, so that safer ways are preferred. */
const COST = { jump: 0.5, row: 0.4, wait: 0.15, overEdge: [2, 5], hop: 5, thrown: 1 };

export const nodeAt = ({ offset }: Terrain, cell: number, state: number): number =>
  (offset + cell) * STATES + state;

/** Seats are the nodes below 0. */
export const stateOf = (node: number): number => (node < 0 ? STAND : node % STATES);

export interface Seat {
  readonly ride: Ride;
  readonly stop: number;
  /** An index into the ride's seats. */
  readonly index: number;
  readonly cell: number;
}

export type Emit = (node: number, cost: number) => void;

export class Ways {
  readonly terrains: Terrain[] = [];
  readonly rides = new Map<Terrain, Ride[]>();
  readonly #seats: Seat[] = [];
  readonly #firstSeats = new Map<Ride, number>();
  /** By place. */
  readonly #seatsAt = new Map<number, number[]>();
  readonly #portals = new Map<number, { terrain: Terrain; cell: number; isSure: boolean }>();

  constructor(linked: LinkedMaps, reaches: Reaches, budget: Budget) {
    let offset = 0;
    for (const map of reaches.values()) {
      this.terrains.push(new Terrain(map, offset, budget));
      offset += map.cells.length;
    }
    for (const terrain of this.terrains) {
      this.rides.set(terrain, ridesIn(terrain));
      for (const ride of this.rides.get(terrain) ?? []) this.#addRide(ride);
      this.#addPortals(linked, terrain);
    }
  }

  #addRide(ride: Ride): void {
    this.#firstSeats.set(ride, this.#seats.length);
    for (let stop = 0; stop < ride.stops; stop++) {
      for (const [index, seat] of ride.seats.entries()) {
        const cell = ride.cellOf(stop, seat);
        const node = -this.#seats.push({ ride, stop, index, cell });
        const place = ride.terrain.offset + cell;
        if (cell >= 0) this.#seatsAt.set(place, [...(this.#seatsAt.get(place) ?? []), node]);
      }
    }
  }

  #addPortals(linked: LinkedMaps, here: Terrain): void {
    const { level, map } = here;
    const link = (thing: Thing, path: string, to: Point): void => {
      const terrain = this.terrains.find((each) => each.map.path === path);
      if (!terrain) return;
      const end = { terrain, cell: terrain.plan.indexOf(to), isSure: isPlain(thing) };
      for (const cell of here.cellsOf(thing)) this.#portals.set(here.offset + cell, end);
    };
    for (const portal of formsOfKind(level, 'portal')) {
      const end = farEnd(linked, map.path, portal);
      if (end) link(portal, end.place.path, end.cell);
    }
    for (const thing of scriptedForms(level)) {
      for (const action of actionsOf(thing.script)) {
        const cell = action.verb === 'goto' && objectCell(level, action.name);
        if (cell) link(thing, map.path, cell);
      }
    }
  }

  seatOf(node: number): Seat | undefined {
    return node < 0 ? this.#seats[-1 - node] : undefined;
  }

  seatOn(ride: Ride, stop: number, index: number): number {
    return -1 - (this.#firstSeats.get(ride) ?? 0) - (stop % ride.stops) * ride.seats.length - index;
  }

  placeOf(node: number): number {
    const seat = this.seatOf(node);
    return seat ? seat.ride.terrain.offset + Math.max(0, seat.cell) : Math.floor(node / STATES);
  }

  terrainAt(place: number): Terrain {
    const terrain = this.terrains.findLast(({ offset }) => offset <= place);
    if (!terrain) throw new Error('There is no map at this place.');
    return terrain;
  }

  /** Comes into a cell from another, in some state. */
  enter(terrain: Terrain, cell: number, state: number, cost: number, emit: Emit): void {
    if (cell < 0) return;
    const portal = this.#portals.get(terrain.offset + cell);
    if (portal) emit(nodeAt(terrain, cell, PORTAL), cost);
    if (portal?.isSure) return;
    if (state === FLOAT || !terrain.has(cell, HARM)) emit(nodeAt(terrain, cell, state), cost);
  }

  /** Walks into a cell, and stands, falls or gets on something there. */
  walk(terrain: Terrain, cell: number, cost: number, emit: Emit): void {
    if (cell < 0) return;
    if (terrain.mayHold(cell)) this.enter(terrain, cell, STAND, cost, emit);
    if (terrain.flight && !terrain.hasFloor(cell))
      this.enter(terrain, cell, AIR + terrain.flight.fall, cost, emit);
    this.#board(terrain, cell, cost, emit);
  }

  #board(terrain: Terrain, cell: number, cost: number, emit: Emit): void {
    for (const node of this.#seatsAt.get(terrain.offset + cell) ?? [])
      emit(node, cost + (this.seatOf(node)?.ride.fare ?? 0));
  }

  /** The nodes of a player who is put in a cell. */
  arrive(terrain: Terrain, cell: number, emit: Emit): void {
    if (terrain.mayHold(cell)) emit(nodeAt(terrain, cell, STAND), 0);
    if (terrain.flight && !terrain.holds(cell)) emit(nodeAt(terrain, cell, AIR + terrain.flight.fall), 0);
  }

  /** Gives each node that follows `node`, with about the ticks that it takes. */
  from(node: number, emit: Emit): void {
    const [seat, place, state] = [this.seatOf(node), this.placeOf(node), stateOf(node)];
    const terrain = this.terrainAt(place);
    const cell = place - terrain.offset;
    const portal = state === PORTAL && this.#portals.get(place);
    if (seat) this.#ride(seat, emit);
    if (seat && seat.cell < 0) return;
    if (portal) this.arrive(portal.terrain, portal.cell, emit);
    else if (state === FLOAT) this.#float(terrain, cell, emit);
    else if (!terrain.flight) this.#roam(terrain, cell, emit);
    else {
      if (state === STAND) this.#stand(terrain, terrain.flight, cell, emit);
      else this.#fly(terrain, terrain.flight, cell, state - AIR, emit);
      emit(nodeAt(terrain, cell, FLOAT), 0);
    }
  }

  #ride({ ride, stop, index }: Seat, emit: Emit): void {
    emit(this.seatOn(ride, stop + 1, index), ride.beat * ride.weight);
    for (const other of [index - 1, index + 1])
      if (ride.seats[other]) emit(this.seatOn(ride, stop, other), ride.terrain.pace);
  }

  #float(terrain: Terrain, cell: number, emit: Emit): void {
    for (const way of [LEFT, RIGHT, UP, DOWN]) {
      const next = terrain.through(cell, way);
      if (next >= 0 && (terrain.flight ?? terrain.has(next, HARM)))
        this.enter(terrain, next, FLOAT, terrain.pace, emit);
      if (next >= 0 && terrain.mayHold(next)) this.enter(terrain, next, STAND, terrain.pace, emit);
      if (next >= 0) this.#board(terrain, next, terrain.pace, emit);
    }
  }

  #roam(terrain: Terrain, cell: number, emit: Emit): void {
    const isOpen = (each: number): boolean => each >= 0 && !terrain.has(each, HARM);
    for (const way of [LEFT, RIGHT, UP, DOWN]) {
      const next = terrain.through(cell, way);
      this.walk(terrain, next, terrain.pace, emit);
      if (terrain.has(next, HARM)) emit(nodeAt(terrain, next, FLOAT), terrain.pace);
      for (const turn of way < UP && terrain.plan.ways === 8 && isOpen(next) ? [UP, DOWN] : []) {
        const corner = terrain.through(next, turn);
        const other = terrain.through(cell, turn);
        if (isOpen(other) && terrain.through(other, way) === corner)
          this.walk(terrain, corner, terrain.pace * Math.SQRT2, emit);
      }
    }
  }

  #stand(terrain: Terrain, flight: Flight, cell: number, emit: Emit): void {
    const { pace, plan } = terrain;
    const [above, below] = [terrain.through(cell, UP), terrain.through(cell, DOWN)];
    const jump = flight.jump === undefined || above < 0 ? undefined : AIR + flight.jump;
    if (jump) emit(nodeAt(terrain, cell, jump), pace * COST.jump);
    for (const way of [LEFT, RIGHT]) {
      let next = terrain.through(cell, way);
      this.walk(terrain, next, pace, emit);
      const [higher, lower] = [terrain.through(above, way), terrain.through(next, DOWN)];
      if (
        terrain.has(cell, SHAPED) ||
        (terrain.has(plan.beside(cell, way), SHAPED) && terrain.mayHold(higher))
      )
        this.walk(terrain, higher, pace, emit);
      // Under a low ceiling, a hop that begins at the very edge of a hazard still clears it.
      if (jump && terrain.has(next, HARM))
        this.enter(terrain, higher, AIR + flight.fall, pace * COST.hop, emit);
      if (terrain.has(lower, SHAPED)) this.walk(terrain, lower, pace, emit);
      for (const cost of jump ? COST.overEdge : []) {
        if (next < 0 || terrain.holds(next) || terrain.has(next, HARM)) break;
        this.enter(terrain, next, jump ?? STAND, pace * cost, emit);
        next = terrain.through(next, way);
      }
    }
    if (terrain.has(cell, LADDER)) this.walk(terrain, above, CLIMB_TICKS, emit);
    if (terrain.has(below, LEDGE) || terrain.has(cell, LADDER | SHAPED))
      this.walk(terrain, below, CLIMB_TICKS, emit);
    else if (!terrain.holds(cell)) emit(nodeAt(terrain, cell, AIR + flight.phaseIn(0, 0)), pace);
    this.#bounce(terrain, flight, cell, emit);
  }

  #bounce(terrain: Terrain, flight: Flight, cell: number, emit: Emit): void {
    const height = terrain.throws.get(cell);
    if (height)
      emit(nodeAt(terrain, cell, AIR + flight.phaseIn(Math.floor(height), 1)), terrain.pace * COST.thrown);
  }

  #fly(terrain: Terrain, flight: Flight, cell: number, phase: number, emit: Emit): void {
    const { pace } = terrain;
    const [step, next] = [flight.steps[phase], AIR + flight.after(phase)];
    if (step === 'aside') {
      emit(nodeAt(terrain, cell, next), pace * COST.wait);
      for (const way of [LEFT, RIGHT]) this.enter(terrain, terrain.through(cell, way), next, pace, emit);
    } else if (step === 'up') {
      this.enter(terrain, terrain.through(cell, UP), next, pace * COST.row, emit);
      emit(nodeAt(terrain, cell, AIR + flight.fall), pace * COST.row);
    } else {
      if (terrain.mayHold(cell)) emit(nodeAt(terrain, cell, STAND), 1);
      if (!terrain.hasFloor(cell))
        this.enter(terrain, terrain.through(cell, DOWN), next, pace * COST.row, emit);
      this.#board(terrain, cell, 1, emit);
      this.#bounce(terrain, flight, cell, emit);
    }
    if (step !== 'down' && terrain.has(cell, LADDER)) emit(nodeAt(terrain, cell, STAND), pace);
  }
}
