// Things that follow a line in real time.
import { add, centreOf, type Point } from '../../level/geometry/plane';
import { fieldOf, wayBetween } from '../../level/geometry/wrap';
import type { Level } from '../../level/level';
import type { Thing } from '../../level/meaning/things';
import { SLACK } from '../arena';
import type { Cast } from '../actors/actor';
import type { Game, Walker } from '../game';
import { boxOf, isPlatformer } from './body';
import { crushes } from './carry';
import { type CollisionScene, TICK_SECONDS } from './collisionScene';
import { advanced, type Line, nearestOn, pointAlong } from './line';
import { pieceOf } from './scene';
import { lengthOf } from './sweep';
import { boxOfThing, placed, placeOf, speedOf } from './thingBox';

/** Rounding must not make a level line uneven. */
const tidy = (value: number): number => (Math.abs(value) < SLACK / 100 ? 0 : value);

/** The step that is nearest to a movement. Seen from the side, nothing faces up or down. */
export function wayFacing(level: Level, { x, y }: Point): Point | undefined {
  if (!isPlatformer(level) && Math.abs(y) > Math.abs(x)) return { x: 0, y: Math.sign(y) };
  return x === 0 ? undefined : { x: Math.sign(x), y: 0 };
}

/**
 * One tick straight to the line, or along it, with the thing's centre. It passes through walls. Something solid pushes
 * the player, and turns back where there is no room for that.
 */
export function follow(
  cast: Cast,
  game: Game,
  scene: () => CollisionScene,
  self: Walker,
  thing: Thing,
  line: Line,
): Walker {
  const { level } = cast;
  const from = placeOf(self);
  const centre = centreOf(boxOfThing(level, thing, from));
  const wayTo = (along: number): Point => wayBetween(fieldOf(level), centre, pointAlong(line, along));
  const stride = speedOf(thing) * TICK_SECONDS;
  // An edit may have shortened the line.
  const known = self.patrol && self.patrol.along <= line.length ? self.patrol : undefined;
  const before = known ?? { along: nearestOn(level, line, centre), heading: 1 };
  const astray = lengthOf(wayTo(before.along));
  const patrol = astray > SLACK ? before : advanced(line, before, stride);
  const { x, y } = wayTo(patrol.along);
  const share = astray > stride ? stride / astray : 1;
  const drift = { x: tidy(x * share), y: tidy(y * share) };
  const way = wayFacing(level, drift) ?? self.way;
  const { at, cell } = placed(level, add(from, drift));
  const next = { key: self.key, at, cell, patrol, way, drift };

  const body = game.player?.body;
  const piece = body && pieceOf(cast, game, next, thing);
  if (!body || piece?.kind !== 'solid' || !crushes(scene(), piece, boxOf(level, body), body.footing))
    return next;
  const heading = before.heading === 1 ? -1 : 1;
  return { ...self, at: from, drift: undefined, patrol: { along: before.along, heading } };
}
