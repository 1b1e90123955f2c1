// What a person can do to bring a paddle under a bear.
import { geometryOf } from '../../../level/geometry';
import { centreOf } from '../../../level/geometry/plane';
import { wayBetween } from '../../../level/geometry/wrap';
import type { Level } from '../../../level/level';
import type { Game, Input } from '../../../play';
import type { Bear } from '../../../play/actors/bear';
import { steeringSpeed } from '../../../play/actors/paddle';
import { arenaOf, keptInside } from '../../../play/arena';
import type { Mover } from '../../../play/game';

/** Inputs, by the number of ticks that pass before each. */
export type Gesture = ReadonlyMap<number, Input>;

/** Where a bear may come down, in paddle's widths from its centre: on the middle of each quarter. */
const QUARTERS = [-3 / 8, -1 / 8, 1 / 8, 3 / 8];
/** A hand moves the pointer so many times as fast as keys move the paddle. */
const POINTER_SPEEDUP = 4;
/** Between two reports of a moving pointer. */
const POINTER_TICKS = 2;

/** Whether a bear comes down at the height of `paddle` in the next tick, so that it may be caught. */
export function isDue(level: Level, { body, velocity, inPit }: Bear, paddle: Mover): boolean {
  if (inPit || velocity.y <= 0) return false;
  const { y } = wayBetween(arenaOf(level), centreOf(paddle.body), centreOf(body));
  return y + velocity.y > -(paddle.body.height + body.height) / 2 && y <= paddle.body.height / 2;
}

const steered = (way: number, ticks: number): Gesture =>
  new Map<number, Input>([
    [0, { kind: 'steer', direction: way < 0 ? -1 : 1 }],
    [ticks, { kind: 'steer', direction: 0 }],
  ]);

function pointed(level: Level, paddle: Mover, way: number, speed: number): Gesture {
  const { x, y } = centreOf(paddle.body);
  const reports = Math.ceil(Math.abs(way) / (speed * POINTER_TICKS));
  return new Map(
    Array.from({ length: reports }, (_, index): [number, Input] => {
      const place = geometryOf(level).toWorld({ x: x + (way * (index + 1)) / reports, y });
      return [index * POINTER_TICKS, { kind: 'aim', x: Math.round(place.x) }];
    }),
  );
}

/**
 * The ways to meet `bear`, as it will be when it is due at `paddle` after so many `ticks`: to stay, to catch it on
 * each part of the paddle, and to let it pass. Keys do it where they can, and otherwise the pointer.
 */
export function gesturesFor(level: Level, game: Game, paddle: Mover, bear: Bear, ticks: number): Gesture[] {
  const arena = arenaOf(level);
  const { width } = paddle.body;
  const speed = steeringSpeed(game);
  const rim = (width + bear.body.width / 2) / 2;
  const offsets = [
    ...QUARTERS.map((share) => share * width),
    // A catch on the rim saves the time that it takes to get to another bear.
    ...(game.bears.length > 1 ? [-rim, rim] : []),
    ...(arena.wrapY || game.paddles.length > 1 ? [-2 * rim - speed, 2 * rim + speed] : []),
  ];
  const toBear = wayBetween(arena, centreOf(paddle.body), centreOf(bear.body)).x + bear.velocity.x;
  const ways = offsets.map(
    (offset) => keptInside(arena, { ...paddle.body, x: paddle.body.x + toBear - offset }).x - paddle.body.x,
  );
  const moves = [...new Set(ways)].flatMap((way) => {
    const held = Math.round(Math.abs(way) / speed);
    // Where there is a walker, the keys are its.
    const keysWillDo =
      !game.player && held <= ticks + 1 && Math.abs(held * speed - Math.abs(way)) < width / 8;
    if (keysWillDo) return held > 0 ? [steered(way, held)] : [];
    return [pointed(level, paddle, way, POINTER_SPEEDUP * speed)];
  });
  return [new Map(), ...moves];
}

export const usesPointer = (gesture: Gesture): boolean => gesture.get(0)?.kind === 'aim';
