import type { Level } from '../level/level';
import type { Point } from '../level/plane';
import { fieldOf } from '../level/wrap';
import { type Bear, type Game, type Input, type Move, startGame, step, TICK_MS } from '../play';
import type { Pose } from '../render/things/pose';
import { moveOfKey, steeringOf } from './keys';
import { advancePose, restingPose, STEP_MS, turned, withEvents } from './motion';

/** Long enough that a firm tap is still one step. */
const FIRST_REPEAT_MS = 210;

/** A game running in real time. Immutable: every function here gives the next one. */
export interface Run {
  readonly level: Level;
  readonly game: Game;
  readonly pose: Pose;
  readonly lastBears: readonly Bear[];
  /** Milliseconds that have passed but do not yet make a tick. */
  readonly spare: number;
  /** Key codes, the latest last. */
  readonly held: readonly string[];
  readonly untilRepeat: number;
}

export function startRun(level: Level, from?: Point): Run {
  const game = startGame(level, from);
  return { level, game, pose: restingPose(game), lastBears: game.bears, spare: 0, held: [], untilRepeat: 0 };
}

export function withInput(run: Run, input: Input): Run {
  const game = step(run.level, run.game, input);
  return game === run.game ? run : { ...run, game, pose: withEvents(run.pose, game) };
}

function withMove(run: Run, move: Move): Run {
  if (run.game.status !== 'playing') return run;
  return withInput({ ...run, pose: turned(run.pose, move) }, { kind: 'move', move });
}

function holding(run: Run, held: readonly string[]): Run {
  return withInput({ ...run, held }, { kind: 'steer', direction: steeringOf(held) });
}

/** Moves at once, and again and again while the key stays down. Teleporting does not repeat. */
export function pressKey(run: Run, code: string): Run {
  const move = moveOfKey(code);
  if (!move) return run;
  if (move === 't') return withMove(run, move);
  const held = [...run.held.filter((other) => other !== code), code];
  // Turning a corner with the last key still down keeps up the pace.
  const untilRepeat = run.held.length > 0 && run.game.robots.length === 0 ? STEP_MS * 1.5 : FIRST_REPEAT_MS;
  return withMove({ ...holding(run, held), untilRepeat }, move);
}

/** Without a code, lets go of every key. */
export function releaseKey(run: Run, code?: string): Run {
  const held = run.held.filter((other) => code !== undefined && other !== code);
  return held.length === run.held.length ? run : holding(run, held);
}

function tick(run: Run): Run {
  let next = withInput({ ...run, lastBears: run.game.bears }, { kind: 'tick' });
  const move = moveOfKey(next.held.at(-1) ?? '');
  if (!move) return next;
  next = { ...next, untilRepeat: next.untilRepeat - TICK_MS };
  if (next.untilRepeat > 0) return next;
  const moved = withMove({ ...next, untilRepeat: STEP_MS }, move);
  // A key that is still down after a lost life must not walk straight into the next loss.
  return moved.game.lives < next.game.lives ? releaseKey(moved) : moved;
}

/** Lets `ms` pass. The game sees whole ticks only, so it runs alike at any frame rate. */
export function advance(run: Run, ms: number): Run {
  let next = run;
  let spare = run.spare + ms;
  for (; spare >= TICK_MS; spare -= TICK_MS) next = tick(next);
  const moment = { game: next.game, lastBears: next.lastBears, tickShare: spare / TICK_MS };
  return { ...next, spare, pose: advancePose(next.pose, fieldOf(next.level), moment, ms) };
}
