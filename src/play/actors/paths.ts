// Things that follow a line: a step each turn, or all the time in a level that has no turns.
import type { Point } from '../../level/geometry/plane';
import { sameItems } from '../../level/incremental';
import type { Level } from '../../level/level';
import { covers } from '../../level/meaning/footprint';
import { movementOf } from '../../level/meaning/settings';
import type { Thing } from '../../level/meaning/things';
import { memoize } from '../../level/memoize';
import { choiceProperty, numberProperty } from '../../level/properties/properties';
import { cellBeyond, scriptedForms, thingByKey } from '../places/board';
import type { Edit } from '../edit';
import type { Game, Walker } from '../game';
import { directionOf } from '../moves';
import { isBareFloor, isBarred } from '../places/occupants';
import { patrol } from '../places/patrol';
import { bars, formOfWalker, isUnderfoot, presentAmong } from '../places/presence';
import { type Route, routeOf } from '../places/route';
import { isSmooth } from '../smooth/body';
import { follow as followLine } from '../smooth/follow';
import { type Line, lineOf } from '../smooth/line';
import { lazyScene } from '../smooth/scene';
import { listName, stepEach } from '../places/walkers';
import type { Actor, Cast } from './actor';
import { allBut } from './shortcuts';

/** How an enemy moves. One that has a path follows it, unless it says otherwise. */
export const gaitOf = memoize(
  ({ properties, script }: Thing): 'walk' | 'path' | 'chase' =>
    choiceProperty(properties, 'moves', ['walk', 'path', 'chase'] as const) ??
    (script?.path ? 'path' : 'walk'),
);

export const isStopped = ({ properties }: Thing): boolean => (numberProperty(properties, 'speed') ?? 1) <= 0;

const pathOf = (thing: Thing): number =>
  (!isStopped(thing) && (thing.kind !== 'enemy' || gaitOf(thing) === 'path') && thing.script?.path) || NaN;

const routesIn = memoize((level: Level) => memoize((thing: Thing) => routeOf(level, pathOf(thing))));

const linesIn = memoize((level: Level) => memoize((thing: Thing) => lineOf(level, pathOf(thing))));

/** The same as `routeFor`, where there are no turns. */
export const lineFor = (level: Level, thing: Thing): Line | undefined =>
  thing.script?.path === undefined ? undefined : linesIn(level)(thing);

/** The line that a thing follows, if it does. */
export const routeFor = (level: Level, thing: Thing): Route | undefined =>
  thing.script?.path === undefined ? undefined : routesIn(level)(thing);

const followers = memoize((level: Level) => scriptedForms(level).filter((thing) => routeFor(level, thing)));

/** `others` is the game without the thing, which would otherwise be in its own way. */
function stride(cast: Cast, others: Game, thing: Thing, from: Point, step: Point): Point | undefined {
  const cell = cellBeyond(cast.level, from, step);
  if (!cell || isBarred(cast, others, cell)) return undefined;
  if (thing.kind === 'crate') return isBareFloor(cast, others, cell) ? cell : undefined;
  return bars(cast, others, thing) && isUnderfoot(cast, others, thing, cell) ? undefined : cell;
}

function answer(cast: Cast, before: Game): Game {
  const { level } = cast;
  if (followers(level).length === 0 || isSmooth(level)) return before;
  let { player } = before;

  function follow(now: Game, self: Walker, thing: Thing): Walker {
    const route = routeFor(level, thing);
    if (!route) return self;
    const others = { ...now, player, away: new Set([self.key]) };
    // Of several platforms, the first that moves takes the player.
    const rider = cast.actorOf(thing).shelters && player === before.player ? player : undefined;
    const rides = rider && covers(level, thing, self.cell, rider.cell);
    return patrol(level, self, route, (step) => {
      const cell = stride(cast, others, thing, self.cell, step);
      if (!cell || !rides) return cell;
      const seat = cellBeyond(level, rider.cell, step);
      if (!seat || isBarred(cast, others, seat)) return undefined;
      player = { ...rider, cell: seat };
      return cell;
    });
  }

  const game = cast.lists.reduce((next, list) => stepEach(cast, next, list, follow), before);
  return player === before.player ? game : { ...game, player };
}

/** The keys of the things that follow a line, or may come to. */
const linedKeys = memoize(
  (level: Level) =>
    new Set(scriptedForms(level).flatMap((thing) => (lineFor(level, thing) ? thing.key : []))),
);

function glide(cast: Cast, game: Game): Game {
  const lined = linedKeys(cast.level);
  if (lined.size === 0) return game;
  const scene = lazyScene(cast, game);
  function move(self: Walker): Walker {
    const thing = lined.has(self.key) ? formOfWalker(cast, game, self) : undefined;
    const line = thing && lineFor(cast.level, thing);
    if (line) return followLine(cast, game, scene, self, thing, line);
    // It is not there for now, or has become something that has no path.
    return self.patrol && self.drift ? { ...self, drift: undefined } : self;
  }
  return cast.lists.reduce((next, list) => {
    const walkers = game[list].map(move);
    return sameItems(walkers, game[list]) ? next : { ...next, [list]: walkers };
  }, game);
}

/** Where it is told to go. Its speed is no part of that, so a platform keeps its rider while that is tuned. */
const routeText = (level: Level, { key, at }: Walker): string => {
  const thing = thingByKey(level, key);
  return JSON.stringify(
    thing && [(at ? lineFor : routeFor)(level, thing), gaitOf(thing), directionOf(thing)],
  );
};

/** With another movement nothing is left between cells, and what is on a line finds its place there anew. */
function regridded({ before, after }: Edit, game: Game): Game {
  if (movementOf(before) === movementOf(after)) return game;
  const onCell = (walker: Walker): Walker =>
    walker.at || isSmooth(after) ? { key: walker.key, cell: walker.cell } : walker;
  const { walkers, crates, npcs, robots } = game;
  return {
    ...game,
    walkers: walkers.map(onCell),
    crates: crates.map(onCell),
    npcs: npcs.map(onCell),
    robots: robots.map(onCell),
  };
}

export const paths: Actor = {
  answer,
  glide,
  // What was told to move in another way begins again.
  revise(edit, game) {
    const { before, after } = edit;
    const walkers = game.walkers.map((walker) => {
      const { key } = walker;
      const isSame = routeText(before, walker) === routeText(after, walker);
      return isSame ? walker : { key, cell: thingByKey(after, key)?.cell ?? walker.cell };
    });
    return regridded(edit, { ...game, walkers });
  },
  position: (cast, game) => listName(cast, game, 'walkers'),
  shortcuts: ({ level }) =>
    followers(level).length > 0 ? allBut('gather', 'stepwise', 'unobstructed') : allBut(),
  isBusy: (cast, game) => presentAmong(cast, game, followers(cast.level)).length > 0,
};
