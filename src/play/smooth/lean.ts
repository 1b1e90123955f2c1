// A body that presses against things.
import { add, grown, type Point } from '../../level/geometry/plane';
import { fieldOf, wrapCell } from '../../level/geometry/wrap';
import { SLACK } from '../arena';
import type { Cast } from '../actors/actor';
import { bump, bumpWall } from '../turns/bump';
import { type Game, TICK_MS } from '../game';
import { anyAt } from '../places/occupants';
import { bars, isPlain, thingsIn } from '../places/presence';
import { stay } from '../turns/turn';
import { type Body, boxOf, type Controls, isPlatformer } from './body';
import { type CollisionScene, piecesIn, solidsIn } from './collisionScene';
import { adriftIn, spotAt, thingsMeeting } from './contact';
import { headingOf } from './free';
import { WHOLE_CELL } from './shapes';
import { gradientAhead } from './slopes';
import { type Axis, endOf, HAIR, sweep } from './sweep';

/** Brushing past a crate does not push it: the player has to lean on it for this long. */
const LEAN_TICKS = 60 / TICK_MS;

export interface Lean {
  /** Where the thing is filed. */
  readonly cell: Point;
  readonly step: Point;
  /** The things only hang there. */
  readonly isWall?: boolean;
}

/** The thing that a body is right against, going by `step`, in line with the point `line`. */
function against(
  cast: Cast,
  game: Game,
  scene: CollisionScene,
  body: Body,
  axis: Axis,
  step: Point,
  line: Point,
): Lean | undefined {
  const { level } = cast;
  const box = boxOf(level, body);
  const ahead = add({ x: Math.floor(line.x), y: Math.floor(line.y) }, step);
  const cell = wrapCell(fieldOf(level), ahead);
  const isFilled = cell && scene.fillOf(cell) === 'solid';
  if (isFilled && Math.abs(sweep([{ ...WHOLE_CELL, ...ahead }], box, axis, step[axis])) < SLACK)
    return { cell, step };
  if (!cast.isScripted && scene.loose.length === 0) return undefined;

  const front = step[axis] > 0 ? endOf(box, axis) + HAIR : box[axis] - HAIR;
  const spot = spotAt(axis === 'x' ? { x: front, y: line.y } : { x: line.x, y: front });
  const solid = adriftIn(cast, game, spot).find(({ thing }) => bars(cast, game, thing));
  if (solid) return { cell: solid.cell, step };
  const hanging = thingsMeeting(cast, game, spot).find(({ thing }) => !isPlain(thing));
  if (!hanging || sweep(solidsIn(scene, grown(box, HAIR)), box, axis, step[axis] * HAIR) !== 0)
    return undefined;
  const isInWall = solidsIn(scene, spot).length > 0;
  return isInWall ? { cell: hanging.cell, step, isWall: !bars(cast, game, hanging.thing) } : undefined;
}

/** A body on a slope rests on its upper corner, and so meets with its feet what stands at the bottom. */
function isStoppedOnSlope(scene: CollisionScene, body: Body): boolean {
  if (!isPlatformer(scene.level) || body.footing !== 'ground' || body.velocity.x !== 0) return false;
  const box = boxOf(scene.level, body);
  return gradientAhead(piecesIn(scene, grown(box, HAIR)), box, 'y', 1) !== 0;
}

/** What the controls press the body against, in line with its centre, or on a slope with its feet. */
export function leantOn(
  cast: Cast,
  game: Game,
  scene: CollisionScene,
  body: Body,
  controls: Controls,
): Lean | undefined {
  const { level } = cast;
  const heading = isPlatformer(level) ? controls : headingOf(level, controls);
  for (const axis of ['x', 'y'] as const) {
    if (heading[axis] === 0 || 2 * Math.abs(heading[axis]) < Math.abs(axis === 'x' ? heading.y : heading.x))
      continue;
    const step = axis === 'x' ? { x: Math.sign(heading.x), y: 0 } : { x: 0, y: Math.sign(heading.y) };
    const lean = against(cast, game, scene, body, axis, step, { x: body.x, y: body.y });
    if (lean) return lean;
    if (axis === 'x' && isStoppedOnSlope(scene, body))
      return against(cast, game, scene, body, axis, step, {
        x: body.x,
        y: endOf(boxOf(level, body), 'y') - HAIR,
      });
  }
  return undefined;
}

/** The thing with general parts that has stopped a body's rise: above the middle of its head, or else a corner. */
export function headedInto(cast: Cast, game: Game, scene: CollisionScene, body: Body): Lean | undefined {
  const corner = boxOf(cast.level, body).width / 2 - HAIR;
  for (const offset of [0, -corner, corner]) {
    const line = { x: body.x + offset, y: body.y };
    const lean = against(cast, game, scene, body, 'y', { x: 0, y: -1 }, line);
    if (lean && !thingsIn(cast, game, lean.cell).every(isPlain)) return lean;
    // A wall above the middle takes the blow.
    if (
      offset === 0 &&
      solidsIn(scene, spotAt({ x: body.x, y: boxOf(cast.level, body).y - HAIR })).length > 0
    )
      break;
  }
  return undefined;
}

export function bumped(cast: Cast, game: Game, { cell, step, isWall }: Lean): Game {
  const next = (isWall ? bumpWall(cast, game, cell) : bump(cast, game, cell, step)).game;
  return next === game ? game : stay(cast, next);
}

/** A thing answers once each time that it is leant on. A crate is tried until there is room behind it. */
export function answerLean(cast: Cast, game: Game, lean: Lean, ticks: number): Game {
  if (ticks === LEAN_TICKS) return bumped(cast, game, lean);
  if (ticks < LEAN_TICKS || !anyAt(game.crates, lean.cell)) return game;
  const next = bumped(cast, game, lean);
  return next.crates !== game.crates || thingsIn(cast, game, lean.cell).every(isPlain) ? next : game;
}
