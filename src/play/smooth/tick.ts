import type { Level } from '../../level/level';
import { add } from '../../level/geometry/plane';
import type { Thing } from '../../level/meaning/things';
import { memoizeHot } from '../../level/memoize';
import type { Cast } from '../actors/actor';
import { castOf } from '../cast';
import { type Facing, type Game, isHurt, TICK_MS, withEvent } from '../game';
import { payLives } from '../outcome';
import { perform } from '../phases';
import { underfoot } from '../turns/trip';
import { answer, stay } from '../turns/turn';
import { type Body, boxOf, type Controls, isPlatformer } from './body';
import { carried } from './carry';
import { clings, groundOf, stoodOn } from './contact';
import { roam } from './free';
import { answerLean, bumped, headedInto, leantOn } from './lean';
import { hasFallen, leap, pressed } from './platformer';
import { sceneOf } from './scene';
import { inWorld } from './shapes';
import { touchAt, wasCutShort } from './touch';
import { freed, type CollisionScene, wrapped } from './collisionScene';

const ROBOT_TICKS = 500 / TICK_MS;
/** A fall is checked for what it touches at least once in so many cells. */
const TOUCH_CELLS = 0.5;

const hasSlides = memoizeHot(({ actors }: Cast) => actors.some(({ slide }) => slide));

const landingsOf = memoizeHot(({ actors }: Cast) => actors.flatMap(({ land }) => land ?? []));

/** The game with other controls held. */
export function holding(level: Level, game: Game, controls: Controls): Game {
  const { player } = game;
  if (!player?.body || !isPlatformer(level)) return { ...game, controls };
  const body = pressed(sceneOf(castOf(level), game), player.body, game.controls, controls);
  return { ...game, controls, player: { ...player, body } };
}

function facingOf(level: Level, body: Body, { x, y }: Controls): Facing | undefined {
  if (body.footing === 'ladder') return 'up';
  if (!isPlatformer(level) && Math.abs(y) > Math.abs(x)) return y < 0 ? 'up' : 'down';
  return x === 0 ? undefined : x < 0 ? 'left' : 'right';
}

/** The body as it starts its own move: taken along by what has moved, and out of all that is solid. */
function readied(cast: Cast, scene: CollisionScene, before: Body, was: readonly Thing[]): Body {
  const way = carried(scene, scene.loose, boxOf(cast.level, before), before.footing);
  let body = way.x === 0 && way.y === 0 ? before : { ...before, ...add(before, way) };
  const astride = was.filter(clings).map(({ key }) => key);
  if (astride.length > 0 || body.astride)
    body = { ...body, astride: astride.length > 0 ? astride : undefined };
  return freed(scene, body);
}

/** What the body lands on has its say, and may throw it up again. */
function landed(cast: Cast, before: Game, fall: number): Game {
  let game = before;
  for (const land of landingsOf(cast)) game = land(cast, game, fall);
  return game;
}

/** The player `was` on some things before they moved. */
function movePlayer(cast: Cast, before: Game, was: readonly Thing[]): Game {
  const { level } = cast;
  const { player, controls } = before;
  if (!player?.body) return before;
  const scene = sceneOf(cast, before);
  const from = readied(cast, scene, player.body, was);
  const isSideOn = isPlatformer(level);
  const isOnSlides = hasSlides(cast) && from.footing === 'ground';
  const ground = groundOf(
    cast,
    !isOnSlides ? [] : isSideOn ? stoodOn(cast, before, boxOf(level, from)) : was,
  );
  const { body: to, jumped } = isSideOn
    ? leap(scene, from, controls, ground)
    : { body: roam(scene, from, controls, ground), jumped: false };
  const lean = leantOn(cast, before, scene, to, controls);
  const leaning = lean ? from.leaning + 1 : 0;
  const body = wrapped(level, leaning === to.leaning ? to : { ...to, leaning });
  const facing = facingOf(level, body, controls) ?? player.facing;
  const fall = to.y - from.y;

  let game: Game = { ...before, player: { key: player.key, cell: player.cell, facing, body } };
  if (jumped) game = withEvent(game, { kind: 'jump', at: inWorld(level, body) });
  if (from.footing === 'air' && to.footing === 'ground') {
    game = withEvent(game, { kind: 'land', at: inWorld(level, body) });
  }
  const moved = isSideOn ? landed(cast, game, fall) : game;
  // The actions of what was landed on may have ended the move.
  if (moved.status !== 'playing' || moved.exit || isHurt(moved)) return stay(cast, moved);

  game = moved;
  const hops = Math.max(1, Math.ceil(Math.abs(fall) / TOUCH_CELLS));
  for (let left = hops - 1, on = was; left >= 0; left--) {
    game = touchAt(cast, game, on, { x: body.x, y: body.y - (fall * left) / hops });
    if (wasCutShort(moved, game)) return game;
    if (left > 0) on = underfoot(cast, game);
  }
  if (isSideOn && hasFallen(level, body)) {
    const at = inWorld(level, { x: body.x, y: body.y - 1 });
    return payLives(cast, withEvent(game, { kind: 'hurt', at, cause: 'fall' }));
  }
  const hitCeiling = (jumped || from.velocity.y < 0) && to.footing === 'air' && to.velocity.y === 0;
  const above = cast.isScripted && hitCeiling ? headedInto(cast, game, scene, to) : undefined;
  if (above) return bumped(cast, game, above);
  return lean ? answerLean(cast, game, lean, body.leaning) : game;
}

/**
 * Moves the things by one tick, then the player by the held controls, and robots twice a second. A life that it costs
 * is paid.
 */
export function smoothTick(cast: Cast, before: Game): Game {
  const glided = perform(cast, before, 'glide');
  const settled = glided.crates === before.crates ? glided : perform(cast, glided, 'settle');
  const game = movePlayer(cast, settled, underfoot(cast, before));
  return game.lives === before.lives && game.tick % ROBOT_TICKS === 0 ? answer(cast, game) : game;
}
