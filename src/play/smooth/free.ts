import type { Level } from '../../level/level';
import { clamp, grown, type Point } from '../../level/geometry/plane';
import { paceOf } from '../../level/meaning/settings';
import { type Body, boxOf, changed, type Controls, type Ground, ICE_SECONDS, strideOn } from './body';
import { glance, gradientAhead } from './slopes';
import { ACROSS, type Axis, Course, lengthOf, type Obstacle, sidestep } from './sweep';
import { solidsIn, TICK_SECONDS, type CollisionScene } from './collisionScene';

const SECONDS_TO_FULL_SPEED = 0.06;
/** A body that overlaps a corner by up to so many cells is led round it. */
const CORNER_CELLS = 0.5;

/** Where the controls point along the map's own axes, at most 1 long. Up is up the screen, on any map. */
export function headingOf(level: Level, { x, y }: Controls): Point {
  const scale = 1 / Math.max(1, lengthOf({ x, y }));
  if (level.orientation !== 'isometric') return { x: x * scale, y: y * scale };
  return { x: (y + x) * scale * Math.SQRT1_2, y: (y - x) * scale * Math.SQRT1_2 };
}

/** How to tilt the controls to head along `way`, which is in the map's own axes. */
export function tiltAlong(level: Level, { x, y }: Point): Point {
  if (level.orientation !== 'isometric') return { x, y };
  return { x: (x - y) * Math.SQRT1_2, y: (x + y) * Math.SQRT1_2 };
}

function accelerated(velocity: Point, wanted: Point, most: number): Point {
  const change = { x: wanted.x - velocity.x, y: wanted.y - velocity.y };
  const share = most / lengthOf(change);
  return share >= 1 ? wanted : { x: velocity.x + change.x * share, y: velocity.y + change.y * share };
}

/** Goes along one axis, along slanted walls, and round a corner if it `slips`. False where a wall stops it dead. */
export function slide(
  course: Course,
  solids: readonly Obstacle[],
  axis: Axis,
  distance: number,
  slips: boolean,
): boolean {
  const rest = distance - course.push(solids, axis, distance);
  if (rest === 0) return true;
  const gradient = gradientAhead(solids, course.box, axis, Math.sign(distance));
  if (gradient !== 0) {
    // Of the rest of the way, only the part that runs along the edge is left.
    const share = (axis === 'x' ? 1 : gradient * gradient) / (1 + gradient * gradient);
    return glance(course, solids, axis, rest * share, gradient) !== 0;
  }
  const shift = slips
    ? sidestep(solids, course.box, axis, distance, (by) => Math.abs(by) <= CORNER_CELLS)
    : 0;
  return course.go(ACROSS[axis], clamp(shift, -Math.abs(rest), Math.abs(rest))) !== 0;
}

/** One tick of a body that is seen from above. */
export function roam(
  scene: CollisionScene,
  body: Body,
  controls: Controls,
  { isSlippery, belt }: Ground,
): Body {
  const { level } = scene;
  const { runSpeed } = paceOf(level);
  const heading = headingOf(level, controls);
  const wanted = { x: heading.x * runSpeed, y: heading.y * runSpeed };
  const grip = (runSpeed * TICK_SECONDS) / (isSlippery ? ICE_SECONDS : SECONDS_TO_FULL_SPEED);
  const velocity = { ...accelerated(body.velocity, wanted, grip) };
  const course = new Course(boxOf(level, body));
  const solids = solidsIn(
    scene,
    grown(course.box, (runSpeed + lengthOf(belt)) * TICK_SECONDS + CORNER_CELLS),
  );
  for (const axis of ['x', 'y'] as const) {
    const distance = strideOn(velocity[axis], belt[axis]) * TICK_SECONDS;
    const headOn = Math.abs(heading[axis]) > 2 * Math.abs(heading[ACROSS[axis]]);
    const goesOn = slide(course, solids, axis, distance, headOn && body.leaning === 0);
    // It would otherwise stick to the wall for as long as ice takes to slow it.
    if (isSlippery && !goesOn) velocity[axis] = 0;
  }
  return changed(body, { x: body.x + course.way.x, y: body.y + course.way.y, velocity });
}
