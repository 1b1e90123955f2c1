import { add, type Point } from '../level/plane';
import { shortestWay, type Topology, wayBetween } from '../level/wrap';
import { type Bear, type Game, type GameEvent, type Move, STRIDES } from '../play';
import type { Effect, Facing, Pose } from '../render/things/pose';

/** How long a step takes on screen, and so how often a held key repeats. */
export const STEP_MS = 110;
const EFFECT_MS = 600;

/** Everything exactly where the game has it. */
export function restingPose(game: Game, time = 0, effects: readonly Effect[] = []): Pose {
  return {
    time,
    player: game.player && { cell: game.player.cell, facing: game.player.facing, walking: false },
    walkers: new Map(game.robots.map(({ key, cell }) => [key, cell])),
    bears: new Map(game.bears.filter(({ inPit }) => !inPit).map((bear) => [bear.key, bear])),
    effects,
  };
}

function effectOf(event: GameEvent): Effect {
  return { at: event.at, text: 'points' in event && event.points ? `+${event.points}` : '', age: 0 };
}

/** Starts the flourishes for a game's events. What was moved at a stroke appears there without gliding. */
export function withEvents(pose: Pose, game: Game): Pose {
  if (game.events.length === 0) return pose;
  const effects = [...pose.effects, ...game.events.map(effectOf)];
  const jumped = game.events.some(
    ({ kind }) => kind === 'teleport' || (kind === 'hurt' && game.status === 'playing'),
  );
  return jumped ? restingPose(game, pose.time, effects) : { ...pose, effects };
}

/** The player turns even when the move is blocked. */
export function turned(pose: Pose, move: Move): Pose {
  const stride = move === '.' || move === 't' ? undefined : STRIDES[move];
  if (!pose.player || !stride) return pose;
  const facing: Facing = stride.x ? (stride.x < 0 ? 'left' : 'right') : stride.y < 0 ? 'up' : 'down';
  return { ...pose, player: { ...pose.player, facing } };
}

/** A cell each `STEP_MS`, and faster when it has fallen behind. Gives `to` itself on arrival. */
function glide(field: Topology, from: Point, to: Point, ms: number): Point {
  const way = wayBetween(field, from, to);
  const distance = Math.max(Math.abs(way.x), Math.abs(way.y));
  const share = ((ms / STEP_MS) * Math.max(1, distance ** 2)) / distance;
  return share >= 1 || distance === 0 ? to : add(from, { x: way.x * share, y: way.y * share });
}

/** Ticks and frames do not line up, so a bear is shown part of the way through its last tick. */
function between(before: Bear | undefined, now: Bear, share: number): Pick<Bear, 'box' | 'angle'> {
  if (!before || before.inPit) return now;
  const [x, y] = [now.box.x - before.box.x, now.box.y - before.box.y];
  const crossedSeam = Math.max(Math.abs(x), Math.abs(y)) > 2 * now.traits.speed + 1;
  if (crossedSeam) return now;
  return {
    box: { ...now.box, x: before.box.x + x * share, y: before.box.y + y * share },
    angle: before.angle + shortestWay(now.angle - before.angle, 360) * share,
  };
}

export interface Moment {
  readonly game: Game;
  /** The bears one tick ago, and how much of the next tick has passed. */
  readonly lastBears: readonly Bear[];
  readonly tickShare: number;
}

/** The pose `ms` later, moved toward where the game now has things. */
export function advancePose(
  pose: Pose,
  field: Topology,
  { game, lastBears, tickShare }: Moment,
  ms: number,
): Pose {
  const goal = game.player?.cell;
  const cell = pose.player && goal && glide(field, pose.player.cell, goal, ms);
  return {
    time: pose.time + ms,
    player: pose.player && cell && { cell, facing: pose.player.facing, walking: cell !== goal },
    walkers: new Map(
      game.robots.map(({ key, cell: to }) => [key, glide(field, pose.walkers?.get(key) ?? to, to, ms)]),
    ),
    bears: new Map(
      game.bears.flatMap((bear, index) =>
        bear.inPit ? [] : [[bear.key, between(lastBears[index], bear, tickShare)]],
      ),
    ),
    effects: pose.effects
      .map((effect) => ({ ...effect, age: effect.age + ms / EFFECT_MS }))
      .filter(({ age }) => age < 1),
  };
}
