// Where on the route map a player is, who need not keep to cells.
import { centreOf, grown, overlaps, type Point } from '../../../level/geometry/plane';
import { wayBetween } from '../../../level/geometry/wrap';
import type { Game } from '../../../play';
import { type Body, boxOf } from '../../../play/smooth/body';
import { cellUnder, copiesIn } from '../../../play/smooth/collisionScene';
import { endOf, HAIR, lengthOf } from '../../../play/smooth/sweep';
import { boxOfThing, placeOf } from '../../../play/smooth/thingBox';
import type { Flight } from './flight';
import { DOWN, LEFT, RIGHT, type Terrain, UP } from './terrain';
import { AIR, CLIMB_TICKS, type Emit, nodeAt, STAND, type Ways } from './ways';

const fraction = (value: number): number => value - Math.floor(value);

function seats(ways: Ways, terrain: Terrain, game: Game, body: Body, emit: Emit): void {
  const { level, flight, pace, plan } = terrain;
  const box = boxOf(level, body);
  const soles = flight ? { ...box, y: endOf(box, 'y'), height: 0.1 } : grown(box, -0.1);
  for (const ride of ways.rides.get(terrain) ?? []) {
    const walker = ride.walkerIn(game);
    const own = walker && boxOfThing(level, ride.thing, placeOf(walker));
    if (!own || !(overlaps(own, soles) || copiesIn(level, [own], soles).length > 0)) continue;
    const [stop, way] = [ride.stopOf(walker), wayBetween(plan.field, centreOf(own), body)];
    for (const [index, seat] of ride.seats.entries()) {
      const aside = pace * lengthOf({ x: way.x - seat.x, y: flight ? 0 : way.y - seat.y });
      emit(
        ways.seatOn(ride, Math.floor(stop) + 1, index),
        aside + ride.beat * ride.weight * (1 - fraction(stop)),
      );
    }
  }
}

function fromAbove(ways: Ways, terrain: Terrain, cell: number, body: Point, emit: Emit): void {
  const [x, y] = [fraction(body.x) - 0.5, fraction(body.y) - 0.5];
  const ticksTo = (across: number, along: number): number =>
    terrain.pace * lengthOf({ x: across - Math.abs(x), y: along - Math.abs(y) });
  const [sideways, onwards] = [x < 0 ? LEFT : RIGHT, y < 0 ? UP : DOWN];
  const [across, along] = [terrain.through(cell, sideways), terrain.through(cell, onwards)];
  ways.enter(terrain, across, STAND, ticksTo(1, 0), emit);
  ways.enter(terrain, along, STAND, ticksTo(0, 1), emit);
  if (along >= 0) ways.enter(terrain, terrain.through(across, onwards), STAND, ticksTo(1, 1), emit);
  emit(nodeAt(terrain, cell, STAND), ticksTo(0, 0));
}

function fromTheSide(ways: Ways, terrain: Terrain, flight: Flight, body: Body, emit: Emit): void {
  const { level, plan, pace } = terrain;
  const feet = endOf(boxOf(level, body), 'y') - HAIR;
  const cell = plan.indexOf(cellUnder(level, { x: body.x, y: feet }));
  const [offset, height] = [fraction(body.x) - 0.5, 1 - fraction(feet)];
  const beside = terrain.through(cell, offset < 0 ? LEFT : RIGHT);
  const [toOwn, toBeside] = [pace * Math.abs(offset), pace * (1 - Math.abs(offset))];
  if (body.footing === 'air') {
    const state = AIR + flight.phaseOf(height, body.velocity.y);
    emit(nodeAt(terrain, cell, state), toOwn);
    ways.enter(terrain, beside, state, toBeside, emit);
  } else {
    const climbed = body.footing === 'ladder' ? height * CLIMB_TICKS : 0;
    ways.arrive(terrain, cell, (node) => emit(node, toOwn + climbed));
    ways.walk(terrain, beside, toBeside + climbed, (node, cost) => node >= 0 && emit(node, cost));
    if (climbed) ways.walk(terrain, terrain.through(cell, UP), toOwn + CLIMB_TICKS - climbed, emit);
  }
  if (body.jumpAllowed === 0 || flight.jump === undefined) return;
  // It may jump from over an edge, and for a moment after it has left one.
  const isSinking = body.footing === 'air' && height > 0.5;
  const jumps = [
    { from: cell, ticks: toOwn },
    { from: beside, ticks: toBeside },
  ];
  for (const { from, ticks } of jumps) {
    const top = isSinking ? terrain.through(from, UP) : from;
    if (top >= 0 && terrain.through(top, UP) >= 0)
      emit(nodeAt(terrain, top, AIR + flight.jump), ticks + pace);
  }
}

/** Gives the nodes that the player is at or between, each with the ticks to get there. */
export function footholds(ways: Ways, terrain: Terrain, game: Game, emit: Emit): void {
  if (!game.player) return;
  const { body } = game.player;
  const cell = terrain.plan.indexOf(game.player.cell);
  if (body?.footing === 'ground') seats(ways, terrain, game, body, emit);
  if (!body) emit(nodeAt(terrain, cell, STAND), 0);
  else if (terrain.flight) fromTheSide(ways, terrain, terrain.flight, body, emit);
  else fromAbove(ways, terrain, cell, body, emit);
}
