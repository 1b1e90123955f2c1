import { geometryOf } from '../../level/geometry';
import type { Level } from '../../level/level';
import { centreOf, clamp, moved, ORIGIN, type Rect } from '../../level/geometry/plane';
import { wayBetween } from '../../level/geometry/wrap';
import { arenaOf, collide, keptInside, moverOf, placed, SLACK } from '../arena';
import { thingsOfKind } from '../places/board';
import { stayed } from '../edit';
import type { Direction, Game, Mover } from '../game';
import type { Actor } from './actor';
import { INERT } from './shortcuts';

type Paddle = Mover;

declare module '../game' {
  interface Game {
    readonly paddles: readonly Paddle[];
    readonly steering: Direction;
  }
}

/** In pixels a tick. It is steered faster where it would not keep up with a bear. */
const STEERING_SPEED = 4;
const SIDEWAYS_BY_QUARTER = [-1, -0.5, 0.5, 1];

export const steeringSpeed = ({ bears }: Game): number =>
  bears.reduce((most, { traits }) => Math.max(most, 2 * traits.speed), STEERING_SPEED);

function slid(level: Level, paddle: Paddle, x: number): Paddle {
  const next = placed(level, paddle, keptInside(arenaOf(level), moved(paddle.body, { x, y: 0 })));
  return Math.abs(next.body.x - paddle.body.x) < SLACK ? paddle : next;
}

function slideAll(level: Level, game: Game, distanceFor: (paddle: Paddle) => number): Game {
  const paddles = game.paddles.map((each) => slid(level, each, distanceFor(each)));
  return paddles.every((each, index) => each === game.paddles[index]) ? game : { ...game, paddles };
}

/** Brings the paddles' centres to `worldX`, or as near as the edges allow. */
export function aim(level: Level, game: Game, worldX: number): Game {
  if (!Number.isFinite(worldX)) return game;
  const geometry = geometryOf(level);
  const slope = geometry.toWorld({ x: 1, y: 0 }).x - geometry.toWorld(ORIGIN).x;
  return slideAll(level, game, ({ box }) => (worldX - centreOf(box).x) / slope);
}

/**
 * If a paddle catches a falling `body`: the share of its speed that goes sideways. A paddle that comes from
 * the side still catches it, until its centre is below the paddle.
 */
export function rebound(level: Level, game: Game, body: Rect): number | undefined {
  const arena = arenaOf(level);
  for (const { body: paddle } of game.paddles) {
    const { x, y } = wayBetween(arena, centreOf(paddle), centreOf(body));
    if (y > paddle.height / 2 || !collide(arena, paddle, body)) continue;
    return SIDEWAYS_BY_QUARTER[clamp(Math.floor((4 * x) / paddle.width + 2), 0, 3)];
  }
  return undefined;
}

function firstPaddles(level: Level): Paddle[] {
  const movers = thingsOfKind(level, 'paddle').map((thing) => moverOf(level, thing));
  return movers.map((mover) => placed(level, mover, keptInside(arenaOf(level), mover.body)));
}

export const paddle: Actor = {
  ...INERT,
  state: { paddles: [], steering: 0 },
  carried: ['steering'],
  start: ({ level }, game) => ({ ...game, paddles: firstPaddles(level) }),
  revise(edit, game) {
    const paddles = firstPaddles(edit.after).map((fresh) => {
      const old = stayed(edit, fresh.key) && game.paddles.find(({ key }) => key === fresh.key);
      return old ? slid(edit.after, fresh, centreOf(old.body).x - centreOf(fresh.body).x) : fresh;
    });
    return { ...game, paddles };
  },
  tick({ level }, game) {
    if (game.steering === 0) return game;
    return slideAll(level, game, () => game.steering * steeringSpeed(game));
  },
};
