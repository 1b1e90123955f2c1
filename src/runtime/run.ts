import type { Level } from '../level/level';
import type { ProjectPath } from '../level/paths';
import type { Point } from '../level/geometry/plane';
import { sameButPixels } from '../level/pixels/retouch';
import { sameFlags } from '../level/script/flags';
import type { BuiltInSound } from '../level/sounds';
import {
  bodyPose,
  isRealTime,
  isSmooth,
  type Game,
  type GameEvent,
  type Input,
  type Levels,
  onlySpeaks,
  reconcile,
  type Recording,
  startJourney,
} from '../play';
import type { Pose } from '../render/things/pose';
import { type Live, onLevels, stepLive } from './live';
import { hasLeapt, restingPose, withChange } from './motion';
import {
  cutAt,
  type Moment,
  sameMoment,
  startTimeline,
  stateAt,
  type Timeline,
  withEntry,
  withState,
} from './timeline';
import { NO_TRAIL, type Trail, trailUpTo, withFootprint } from './trail';

/** Something that happened and can be heard, or a sound that an action asked for. */
export type Cue = BuiltInSound | GameEvent['kind'] | `sound ${string}`;

/** A game running in real time. Immutable: every function on it gives the next one. */
export interface Run {
  readonly live: Live;
  /** The two parts of `live` that are wanted most. After a rewind, `game` may also show words that are no part of the run. */
  readonly level: Level;
  readonly game: Game;
  /** The game one tick ago. */
  readonly lastTick: Game;
  readonly pose: Pose;
  readonly timeline: Timeline;
  /** Where on the timeline the game is. What lies beyond is dropped once play goes on. */
  readonly now: Moment;
  readonly trail: Trail;
  /** Whether a level changed under it, so that its inputs alone no longer tell the run. */
  readonly edited: boolean;
  /** What has happened since the host last took these. */
  readonly cues: readonly Cue[];
  /** How far the player is in what was said. Past the last page it is closed. */
  readonly reading?: { readonly speech: Game['speech']; readonly page: number };
  /** Milliseconds that have passed but do not yet make a tick. */
  readonly spare: number;
  /** Key codes, the latest last. */
  readonly held: readonly string[];
  readonly untilRepeat: number;
  /** The cells still to walk to after a click. */
  readonly route: readonly Point[];
  /** A recording that plays by itself: the entry that is next, and the ticks of it that have passed. */
  readonly script?: { readonly recording: Recording; readonly next: number; readonly waited: number };
}

const viewsOf = (live: Live): Pick<Run, 'live' | 'level' | 'game'> => ({
  live,
  level: live.level,
  game: live.journey.game,
});

function tracked(trail: Trail, { level, journey: { path, game } }: Live, now: Moment, leapt: boolean): Trail {
  const { player } = game;
  if (!player) return trail;
  return withFootprint(trail, {
    ...now,
    path,
    leapt,
    cell: player.body ? bodyPose(level, player.body).cell : player.cell,
  });
}

export function startRun(levels: Levels, path: ProjectPath, level: Level, from?: Point): Run {
  const live = { levels, level, journey: startJourney(levels, path, from) };
  const timeline = startTimeline(live);
  const { game } = live.journey;
  return {
    ...viewsOf(live),
    lastTick: game,
    pose: restingPose(level, game),
    timeline,
    now: timeline.end,
    trail: tracked(NO_TRAIL, live, timeline.end, true),
    edited: false,
    cues: [],
    spare: 0,
    held: [],
    untilRepeat: 0,
    route: [],
  };
}

/** Makes the present the end of the run. */
function withoutFuture(run: Run): Run {
  if (!hasFuture(run) && run.timeline.last.start.levels === run.live.levels) return run;
  return {
    ...run,
    timeline: withState(cutAt(run.timeline, run.now), run.live),
    trail: trailUpTo(run.trail, run.now),
  };
}

function cuesOf(before: Game, game: Game, input: Input): Cue[] {
  const cues = game.events.map((event): Cue => {
    if (event.kind === 'sound') return `sound ${event.name}`;
    return event.kind === 'jump' && game.sprung !== before.sprung ? 'spring' : event.kind;
  });
  if (game.status !== 'playing') return [...cues, game.status];
  const isSilent = cues.every((cue) => cue === 'push' || cue === 'slide' || cue === 'land');
  if (isSilent && !sameFlags(before.flags, game.flags)) return [...cues, 'flag'];
  return cues.length === 0 && input.kind === 'move' && game.turn > before.turn ? ['step'] : cues;
}

/** Whether the run was rewound, and play has not gone on since. */
export const hasFuture = ({ now, timeline }: Run): boolean => !sameMoment(now, timeline.end);

/** The same run when nothing happens. What was rewound is dropped only by an input that moves the game on. */
export function withInput(given: Run, input: Input): Run {
  if (input.kind === 'tick' && hasFuture(given) && !isRealTime(given.level)) return given;
  const live = stepLive(given.live, input);
  if (live === given.live) return given;
  if (input.kind === 'move' && hasFuture(given) && onlySpeaks(given.game, live.journey.game)) {
    const { game } = live.journey;
    return { ...given, game, cues: [...given.cues, ...cuesOf(given.game, game, input)] };
  }
  const run = withoutFuture(given);
  const { game, path } = live.journey;
  const timeline = withEntry(run.timeline, input, live);
  const elsewhere = path !== run.live.journey.path;
  const leapt = elsewhere || hasLeapt(game);
  const deaths = game.events.flatMap(({ kind, at }) => (kind === 'hurt' ? { path, at } : []));
  const trail = tracked(run.trail, live, timeline.end, leapt);
  const cues = cuesOf(run.game, game, input);
  return {
    ...run,
    ...viewsOf(live),
    lastTick: leapt ? game : input.kind === 'tick' ? run.game : run.lastTick,
    pose: withChange(run.pose, live.level, { before: elsewhere ? undefined : run.game, input, game }),
    timeline,
    now: timeline.end,
    trail: deaths.length > 0 ? { ...trail, deaths: [...trail.deaths, ...deaths] } : trail,
    cues: cues.length > 0 ? [...run.cues, ...cues] : run.cues,
    route: leapt ? [] : run.route,
  };
}

/** The run on edited levels. Nothing restarts: the game takes up what changed. */
export function withLevels(run: Run, levels: Levels): Run {
  const live = onLevels(run.live, levels);
  if (live === run.live) return run;
  const isSame = sameButPixels(live.level, run.level);
  const edited =
    run.edited ||
    !isSame ||
    [...live.journey.left].some(([path, { level }]) => !sameButPixels(levels(path), level));
  if (isSame) return { ...run, live, level: live.level, edited };
  const { game } = live.journey;
  const pose = restingPose(live.level, game, run.pose.time, run.pose.effects);
  return { ...run, ...viewsOf(live), lastTick: game, pose, edited };
}

/** Puts things back on their starts, as an edit that moved them there would. */
export function withThingsHome(run: Run, keys: readonly string[]): Run {
  if (keys.length === 0) return run;
  const { level, journey } = run.live;
  const game = reconcile(level, level, journey.game, keys);
  const live = { ...run.live, journey: { ...journey, game } };
  const { timeline, trail } = withoutFuture(run);
  const pose = restingPose(level, game, run.pose.time, run.pose.effects);
  return {
    ...run,
    ...viewsOf(live),
    lastTick: game,
    pose,
    timeline: withState(timeline, live),
    trail,
    edited: true,
  };
}

/** Of keys that are down over a pause, a rewind or a restart: a runner runs on, but no turn is taken unasked. */
export const lastingKeys = (level: Level, held: Run['held']): Run['held'] => (isSmooth(level) ? held : []);

/** Goes to another moment of the run. Only play is taken back: the levels stay as they are now. */
export function seek(run: Run, now: Moment): Run {
  if (sameMoment(now, run.now)) return run;
  const live = onLevels(stateAt(run.timeline, now), run.live.levels);
  const { game } = live.journey;
  const pose = restingPose(live.level, game, run.pose.time);
  return {
    ...run,
    ...viewsOf(live),
    lastTick: game,
    pose,
    now,
    held: lastingKeys(live.level, run.held),
    route: [],
    script: undefined,
  };
}
