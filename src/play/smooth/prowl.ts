// Enemies that walk and chase in real time. They have the player's size, and meet the level as it does.
import { add, grown, moved, type Point, type Rect } from '../../level/geometry/plane';
import { fieldOf, wayBetween, wrapCell } from '../../level/geometry/wrap';
import type { Thing } from '../../level/meaning/things';
import { SLACK } from '../arena';
import type { Cast } from '../actors/actor';
import type { Game, Walker } from '../game';
import { directionOf } from '../moves';
import { bodyOn, bodyPose, boxOf, isPlatformer } from './body';
import { carried } from './carry';
import { type CollisionScene, freed, piecesIn, solidsIn, TICK_SECONDS } from './collisionScene';
import { wayFacing } from './follow';
import { slide } from './free';
import { ledgesOf } from './ladders';
import { fallFrom } from './platformer';
import { gradientAhead, isSteep, STEEPEST, STEP_CELLS } from './slopes';
import { isHazardIn, stroll } from './stroll';
import { Course, HAIR, lengthOf, shifted, sweep } from './sweep';
import { placed, speedOf } from './thingBox';
import { travel } from './travel';

/** A walker turns when so much of it is ahead of its centre and over a drop or a hazard. */
const TOE_CELLS = 0.3;

interface Prowler {
  readonly self: Walker;
  readonly thing: Thing;
  readonly start: Rect;
  /** The way to the player, if it chases. */
  readonly prey?: Point;
}

/** How far a walker comes in a tick, and how it then faces and falls. */
type Stride = Pick<Walker, 'way' | 'fall'> & { readonly by: Point };

function isHazardAt(cast: Cast, game: Game, { x, y }: Point): boolean {
  const cell = wrapCell(fieldOf(cast.level), { x: Math.floor(x), y: Math.floor(y) });
  return cell !== undefined && isHazardIn(cast, game, cell);
}

const toeOf = (box: Rect, way: Point): Point => ({
  x: box.x + box.width / 2 + way.x * TOE_CELLS,
  y: box.y + box.height / 2 + way.y * TOE_CELLS,
});

/** Whether the floor ends ahead of a standing box. On a slope the box rests on one corner, well above the other. */
function isAtLedge(scene: CollisionScene, box: Rect, way: Point): boolean {
  const toe = { x: toeOf(box, way).x - HAIR, y: box.y, width: 2 * HAIR, height: box.height - STEP_CELLS };
  const deepest = 2 * STEP_CELLS + box.width * STEEPEST;
  const pieces = piecesIn(scene, { ...box, height: toe.height + deepest });
  const floors = [...pieces.filter(({ kind }) => kind === 'solid'), ...ledgesOf(pieces)];
  const descents = floors.map(({ slant }) => way.x * (slant?.top.gradient ?? 0));
  const depth = 2 * STEP_CELLS + box.width * Math.max(0, ...descents.filter((each) => !isSteep(each)));
  const clear = sweep(floors, toe, 'y', depth);
  return clear === depth || isSteep(gradientAhead(floors, shifted(toe, 'y', clear), 'y', 1));
}

function fromTheSide(
  cast: Cast,
  game: Game,
  scene: CollisionScene,
  { self, thing, start, prey }: Prowler,
): Stride {
  const grounded = self.fall === undefined;
  const ride = carried(scene, scene.loose, start, grounded ? 'ground' : 'air');
  const box = moved(start, ride);
  const stride = speedOf(thing) * TICK_SECONDS;
  const way = (prey && wayFacing(cast.level, prey)) ?? self.way ?? { x: directionOf(thing).x || 1, y: 0 };
  const balks = (toward: Point): boolean =>
    grounded && (isHazardAt(cast, game, toeOf(box, toward)) || (!prey && isAtLedge(scene, box, toward)));
  const halts = stride === 0 || balks(way);
  const run = halts || (!prey && !grounded) ? 0 : way.x * Math.min(stride, Math.abs(prey?.x ?? stride));
  const { speed, fall } = fallFrom(cast.level, self.fall ?? 0);
  const { way: by, ranFreely, stopped } = travel(scene, box, { run, fall, grounded });
  const back = { x: -way.x, y: 0 };
  const turns = !prey && stride > 0 && grounded && stopped && (halts || !ranFreely) && !balks(back);
  return { by: add(ride, by), way: turns ? back : way, fall: stopped ? undefined : speed };
}

function fromAbove(
  cast: Cast,
  game: Game,
  scene: CollisionScene,
  { self, thing, start, prey }: Prowler,
): Stride {
  const way = (prey && wayFacing(cast.level, prey)) ?? self.way ?? directionOf(thing);
  const toward = prey ?? way;
  const share = Math.min(1, (speedOf(thing) * TICK_SECONDS) / Math.max(SLACK, lengthOf(toward)));
  const course = new Course(moved(start, carried(scene, scene.loose, start, 'ground')));
  const solids = solidsIn(scene, grown(course.box, 1));
  let isBlocked = false;
  for (const axis of ['x', 'y'] as const) {
    const distance = toward[axis] * share;
    if (distance === 0) continue;
    if (isHazardAt(cast, game, toeOf(course.box, { x: 0, y: 0, [axis]: Math.sign(distance) })))
      isBlocked = true;
    else if (prey) slide(course, solids, axis, distance, axis === (way.x === 0 ? 'y' : 'x'));
    else isBlocked ||= course.push(solids, axis, distance) !== distance;
  }
  const by = { x: course.box.x - start.x, y: course.box.y - start.y };
  return { by, way: isBlocked && !prey ? { x: 0 - way.x, y: 0 - way.y } : way };
}

/** One tick of an enemy that `chases` the player, or else walks to and fro. */
export function prowl(
  cast: Cast,
  game: Game,
  scene: CollisionScene,
  self: Walker,
  thing: Thing,
  chases: boolean,
): Walker {
  const { level } = cast;
  const strolled =
    !chases && isPlatformer(level) && stroll(cast, game, scene, self, speedOf(thing) * TICK_SECONDS);
  if (strolled) return strolled;
  const at = self.at ?? bodyPose(level, freed(scene, bodyOn(level, self.cell))).cell;
  const body = bodyOn(level, at);
  const prey = chases ? wayBetween(fieldOf(level), body, game.player?.body ?? body) : undefined;
  const prowler = { self, thing, start: boxOf(level, body), prey };
  const { by, way, fall } = isPlatformer(level)
    ? fromTheSide(cast, game, scene, prowler)
    : fromAbove(cast, game, scene, prowler);
  const next = placed(level, add(at, by));
  return { key: self.key, cell: next.cell, at: next.at, way, fall };
}
