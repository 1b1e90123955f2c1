import type { Level } from '../../level/level';
import { memoizeHot } from '../../level/memoize';
import { clamp, grown, type Point } from '../../level/geometry/plane';
import { PACE, paceOf } from '../../level/meaning/settings';
import { fieldOf } from '../../level/geometry/wrap';
import { TICK_MS } from '../game';
import { type Body, boxOf, changed, type Controls, FIRM, type Ground, ICE_SECONDS, strideOn } from './body';
import { climb, hasLadderBelow, isAtLadder } from './ladders';
import { piecesIn, TICK_SECONDS, type CollisionScene } from './collisionScene';
import { travel } from './travel';

/** A jump counts 100 ms early or late. The one more is the tick in which it happens. */
const GRACE_TICKS = 100 / TICK_MS + 1;
const SECONDS_TO_FULL_SPEED = { ground: 0.07, air: 0.12 };
/** Gravity is so many times stronger on the way up once the jump is let go. */
const CUT_SHORT = 3;
/** A fall is at most so many times as fast as a take-off. */
const TERMINAL_SHARE = 1.5;
/** A stick counts as up or down from here on, so that running with it a little askew does neither. */
const TILT = 0.6;

const isUp = ({ y }: Controls): boolean => y <= -TILT;
const isDown = ({ y }: Controls): boolean => y >= TILT;

/** In cells and seconds. Where there is no jumping, things fall as they do by default. */
export const physicsOf = memoizeHot((level: Level) => {
  const { jumpHeight, jumpTime } = paceOf(level);
  const takeOff = (2 * (jumpHeight || PACE.jumpHeight.fallback)) / jumpTime;
  return { takeOff, gravity: takeOff / jumpTime, terminal: takeOff * TERMINAL_SHARE, jumps: jumpHeight > 0 };
});

/** The speed of a fall one tick later, and the way down in that tick. */
export function fallFrom(level: Level, before: number, weight = 1): { speed: number; fall: number } {
  const { gravity, terminal } = physicsOf(level);
  const speed = Math.min(terminal, before + gravity * TICK_SECONDS * weight);
  // The mean of the two speeds follows the parabola exactly, so a jump is as high as its setting says.
  return { speed, fall: ((before + speed) / 2) * TICK_SECONDS };
}

const launched = (body: Body, speed: number): Body => ({
  ...body,
  footing: 'air',
  velocity: { x: body.velocity.x, y: -speed },
  jumpAllowed: 0,
});

/** On its way up by so many cells, whatever is held. */
export const thrown = (level: Level, body: Body, height: number): Body => ({
  ...launched(body, Math.sqrt(2 * physicsOf(level).gravity * height)),
  isThrown: true,
});

export const secondsToTop = (level: Level, { velocity }: Body): number =>
  -velocity.y / physicsOf(level).gravity;

/** As from a jump: high while the jump is held, and otherwise a third of that. */
export const bounced = (level: Level, body: Body): Body => ({
  ...launched(body, physicsOf(level).takeOff),
  isThrown: undefined,
});

/** Notes what was pressed as the controls changed, so that a tap between two ticks is not lost. */
export function pressed(scene: CollisionScene, body: Body, before: Controls, now: Controls): Body {
  const box = boxOf(scene.level, body);
  const jumps =
    (now.jump && !before.jump) || (isUp(now) && !isUp(before) && !isAtLadder(piecesIn(scene, box), box));
  return {
    ...body,
    jumpWanted: jumps ? GRACE_TICKS : body.jumpWanted,
    dropping: body.dropping || (isDown(now) && !isDown(before)),
  };
}

function grabsLadder(scene: CollisionScene, body: Body, controls: Controls): boolean {
  // The ladder that was just jumped off is not caught again at once.
  if ((controls.jump && body.velocity.y < 0) || !(isUp(controls) || isDown(controls))) return false;
  const box = boxOf(scene.level, body);
  const pieces = piecesIn(scene, grown(box, 0.1));
  return isUp(controls) ? isAtLadder(pieces, box) : hasLadderBelow(pieces, box);
}

/** One tick of running, rising or falling. */
function fly(scene: CollisionScene, body: Body, controls: Controls, ground: Ground): Body {
  const { level } = scene;
  const { runSpeed } = paceOf(level);
  const grounded = body.footing === 'ground';
  const { isSlippery, belt } = grounded ? ground : FIRM;
  const seconds = isSlippery ? ICE_SECONDS : SECONDS_TO_FULL_SPEED[grounded ? 'ground' : 'air'];
  const grip = (runSpeed * TICK_SECONDS) / seconds;
  const speedX = clamp(controls.x * runSpeed, body.velocity.x - grip, body.velocity.x + grip);
  const cut = body.velocity.y < 0 && !controls.jump && !isUp(controls) && !body.isThrown;
  const { speed, fall } = fallFrom(level, body.velocity.y, cut ? CUT_SHORT : 1);
  const { way, ranFreely, stopped } = travel(scene, boxOf(level, body), {
    run: strideOn(speedX, belt.x) * TICK_SECONDS,
    fall,
    grounded,
    drops: grounded && body.dropping,
    steer: controls.x,
  });
  // A conveyor that holds it against a wall does not keep it from gathering speed the other way.
  const isStuck = !ranFreely && speedX * (speedX + belt.x) >= 0;
  return changed(body, {
    x: body.x + way.x,
    y: body.y + way.y,
    velocity: { x: isStuck ? 0 : speedX, y: stopped ? 0 : speed },
    footing: stopped && fall > 0 ? 'ground' : 'air',
  });
}

/** One tick of a body that is seen from the side. */
export function leap(
  scene: CollisionScene,
  before: Body,
  controls: Controls,
  ground = FIRM,
): { body: Body; jumped: boolean } {
  const { level } = scene;
  const { takeOff, jumps } = physicsOf(level);
  const jumped = jumps && before.jumpWanted > 0 && before.jumpAllowed > 0;
  const start = jumped ? launched(before, takeOff) : before;
  const climbs = !jumped && (start.footing === 'ladder' || grabsLadder(scene, start, controls));
  const moved = climbs ? climb(scene, start, controls) : fly(scene, start, controls, ground);
  const body =
    moved.isThrown && (climbs || moved.velocity.y >= 0) ? { ...moved, isThrown: undefined } : moved;
  const leftFooting = before.footing !== 'air' && before.jumpAllowed > 0 && !jumped;
  const countDown = (ticks: number): number => (jumped ? 0 : Math.max(0, ticks - 1));
  const jumpAllowed = body.footing !== 'air' || leftFooting ? GRACE_TICKS : countDown(before.jumpAllowed);
  return {
    jumped,
    body: changed(body, { jumpAllowed, jumpWanted: countDown(before.jumpWanted), dropping: false }),
  };
}

/** Whether a body has dropped out of sight, past a bottom edge that does not wrap. */
export function hasFallen(level: Level, body: Point): boolean {
  const { y, height, wrapY } = fieldOf(level);
  return !wrapY && boxOf(level, body).y >= y + height;
}
