import { blocks } from '../../level/meaning/blocking';
import { cellKey } from '../../level/cells/cellKey';
import type { Level } from '../../level/level';
import { lockColour } from '../../level/meaning/lockColour';
import type { ProjectPath } from '../../level/paths';
import type { Point } from '../../level/geometry/plane';
import { hasGravity, movementOf } from '../../level/meaning/settings';
import type { Thing } from '../../level/meaning/things';
import { actionsOf } from '../../level/script/script';
import { castOf, isPlatformer, isSmooth, type Journey, progress } from '../../play';
import { isRoaming, roamersOf } from '../../play/actors/npc';
import { neededPickups } from '../../play/actors/pickup';
import {
  formsOfKind,
  hasKind,
  scriptedForms,
  thingsAt,
  thingsOfKind,
  usesVerb,
} from '../../play/places/board';
import { objectCell } from '../../play/links';
import { isPlain } from '../../play/places/presence';
import { isTaken } from '../../play/taken';
import type { Budget } from '../budget';
import { Flood } from '../flood';
import { FloorPlan, WALL } from '../floorPlan';
import { allows, farEnd, type PlayableMap, type LinkedMaps } from '../linkedMaps';

/** Where in one map the player might ever come. What lies outside it is out of reach for certain. */
export interface Reach extends PlayableMap {
  readonly plan: FloorPlan;
  /** Not 0 for each cell that might be reached. */
  readonly cells: Uint8Array;
  readonly entered: boolean;
}

export type Reaches = ReadonlyMap<ProjectPath, Reach>;

/** Whether the player may have it without coming to the cell where the level has it. */
const isElusive = (level: Level, { key, script, became }: Thing): boolean =>
  became !== undefined ||
  (script !== undefined && (script.onBump.length > 0 || castOf(level).movers.has(key)));

export const isReached = ({ level, plan, cells, entered }: Reach, thing: Thing): boolean =>
  !!cells[plan.indexOf(thing.cell)] || (entered && isElusive(level, thing));

/** A thing with general parts may go away, so only the others count against the player. */
const plainAt = (level: Level, kind: 'npc' | 'door' | 'hazard', cell: Point): Thing[] =>
  thingsAt(level, kind, cell).filter(isPlain);

const standsStill = (level: Level, cell: Point): boolean =>
  !hasGravity(level) && plainAt(level, 'npc', cell).some((each) => !isRoaming(level, each));

/** A portal does nothing while its far end is barred, and can then be walked across. */
const mayBeBarred = (level: Level, cell: Point): boolean =>
  hasKind(level, 'crate') ||
  hasKind(level, 'robot') ||
  castOf(level).isScripted ||
  roamersOf(level).length > 0 ||
  thingsAt(level, 'npc', cell).length + thingsAt(level, 'door', cell).length > 0;

interface Front {
  readonly place: PlayableMap;
  readonly flood: Flood;
  /** Cells to go on from. */
  seeds: number[];
  /** Doors that wait for a key, and portals that were stepped into but not crossed. */
  readonly doors: Set<number>;
  readonly portals: Set<number>;
}

/**
 * Floods the world with every doubt settled in the player's favour: a key opens any number of doors, crates and
 * robots are never in the way, every gate is open, and with smooth movement there is no gravity and no hazard.
 */
export function reachOf(linked: LinkedMaps, budget: Budget): Reaches {
  const fronts = new Map<ProjectPath, Front>();
  for (const place of linked.places.values()) {
    const flood = new Flood(new FloorPlan(place.level, budget), budget);
    fronts.set(place.path, { place, flood, seeds: [], doors: new Set(), portals: new Set() });
  }
  if (!allows(linked, 'reach')) {
    return new Map(
      [...fronts].map(([path, { place, flood }]) => [
        path,
        { ...place, plan: flood.plan, cells: flood.came.fill(1), entered: true },
      ]),
    );
  }
  const colours = new Set<string>();
  const entered = new Set<Front>();

  const isLocked = (level: Level, cell: Point): boolean =>
    plainAt(level, 'door', cell).some((door) => !colours.has(lockColour(door)));

  const isImpassable = (level: Level, cell: Point): boolean =>
    standsStill(level, cell) ||
    (!isSmooth(level) && !hasKind(level, 'platform') && plainAt(level, 'hazard', cell).length > 0);

  function collect(level: Level, cell: Point): void {
    for (const key of thingsAt(level, 'key', cell)) colours.add(lockColour(key));
  }

  function begin({ path, level }: PlayableMap, cell: Point): void {
    const front = fronts.get(path);
    const index = front?.flood.plan.indexOf(cell) ?? -1;
    if (front?.flood.came[index] !== 0) return;
    front.seeds.push(index);
    if (!entered.has(front)) grantActions(front.place);
    entered.add(front);
    collect(level, cell);
    // A step off this cell and back sets off its portal.
    follow(path, level, cell);
  }

  /** Whatever an action could bring about in a map does happen. */
  function grantActions(place: PlayableMap): void {
    const { path, level } = place;
    for (const thing of scriptedForms(level).filter((each) => isElusive(level, each))) {
      if (thing.kind === 'key') colours.add(lockColour(thing));
      const end = thing.kind === 'portal' && farEnd(linked, path, thing);
      if (end) arrivals.push(end);
    }
    for (const action of [...new Set(scriptedForms(level).map(({ script }) => script))].flatMap(actionsOf)) {
      const cell = action.verb === 'goto' && objectCell(level, action.name);
      if (cell) arrivals.push({ place, cell });
    }
  }

  const followed = new Set<Thing>();

  /** Gives whether the cell can be walked across. */
  function follow(path: ProjectPath, level: Level, cell: Point): boolean {
    return thingsAt(level, 'portal', cell)
      .map((portal) => {
        const end = farEnd(linked, path, portal);
        if (end && !followed.has(portal)) arrivals.push(end);
        followed.add(portal);
        return !end || castOf(level).isScripted || mayBeBarred(end.place.level, end.cell) || isSmooth(level);
      })
      .reduce((some, each) => some || each, thingsAt(level, 'portal', cell).length === 0);
  }

  function meet({ place: { path, level }, flood, doors, portals }: Front, index: number): 'enter' | 'skip' {
    const cell = flood.plan.cellAt(index);
    if (isImpassable(level, cell)) return 'skip';
    if (isLocked(level, cell)) {
      doors.add(index);
      return 'skip';
    }
    collect(level, cell);
    if (follow(path, level, cell)) return 'enter';
    portals.add(index);
    return 'skip';
  }

  /** A jump can pass over the top of the map. */
  function skyOf({ place: { level }, flood: { plan, came } }: Front): number[] {
    const top = came.subarray(0, plan.field.width);
    if (movementOf(level) !== 'platformer' || !top.some(Boolean)) return [];
    return [...top.keys()].filter((index) => !plan.has(index, WALL));
  }

  const arrivals: { place: PlayableMap; cell: Point }[] = [];
  const first = linked.places.get(linked.start);
  if (first?.game.player) begin(first, first.game.player.cell);
  for (let busy = true; busy;) {
    busy = false;
    for (const { place, cell } of arrivals.splice(0))
      if (!isImpassable(place.level, cell)) begin(place, cell);
    for (const front of entered) {
      const { flood, place, doors, seeds } = front;
      const opened = [...doors].filter((index) => !isLocked(place.level, flood.plan.cellAt(index)));
      for (const index of opened) doors.delete(index);
      const known = colours.size;
      const more = [...opened, ...skyOf(front)].filter(
        (index) => !flood.came[index] && meet(front, index) === 'enter',
      );
      front.seeds = [];
      flood.spread([...seeds, ...more], (index) => meet(front, index));
      busy ||= seeds.length + more.length + arrivals.length > 0 || colours.size > known;
    }
  }

  return new Map(
    [...fronts].map(([path, front]) => {
      const { plan, came } = front.flood;
      for (const index of front.portals) came[index] ||= 1;
      return [path, { ...front.place, plan, cells: came, entered: entered.has(front) }];
    }),
  );
}

export function cellCount(things: readonly Thing[]): number {
  return new Set(things.map(({ cell }) => cellKey(cell))).size;
}

/** The targets that always need a crate. */
export const plainTargets = (level: Level): Thing[] => thingsOfKind(level, 'target').filter(isPlain);

/** How many crates there can be at most. */
export function mostCrates(level: Level): number {
  const crates = formsOfKind(level, 'crate');
  return (
    cellCount(crates.filter(isPlain)) +
    new Set(crates.flatMap((each) => (isPlain(each) ? [] : each.key))).size
  );
}

/** The targets that no crate starts on. */
export const emptyTargets = (level: Level): Thing[] =>
  plainTargets(level).filter(({ cell }) => thingsAt(level, 'crate', cell).length === 0);

/** Those of them that the player has to come to. A crate that falls or moves by itself may go where the player cannot. */
export function targetsToVisit(level: Level): Thing[] {
  const drift = isPlatformer(level) || (isSmooth(level) && hasKind(level, 'conveyor'));
  return drift || !formsOfKind(level, 'crate').every(isPlain) ? [] : emptyTargets(level);
}

/** Whether a win in this map takes what only happens in real time. */
export const needsTime = ({ level, path }: Reach, from: Journey): boolean =>
  thingsOfKind(level, 'prize').some(
    (prize) => isPlain(prize) && !(path === from.path && isTaken(from.game.taken, prize.key)),
  ) && !usesVerb(level, 'win');

/** False only where no game can end with a win in this map. */
export function mayBeWon(reach: Reach, linked: LinkedMaps): boolean {
  const { level, game, path } = reach;
  const { hasGoal, sandbox } = progress(level, game);
  if (!allows(linked, 'reach') || (reach.entered && usesVerb(level, 'win'))) return true;
  if (sandbox || (game.goalBeyond && !hasGoal)) return false;
  if (thingsOfKind(level, 'prize').some(isPlain) && !hasKind(level, 'bear')) return false;
  if (mostCrates(level) < cellCount(plainTargets(level))) return false;
  // A body that starts in a wall is moved out of it, to a place that the flood does not know.
  if (path === linked.start && game.player?.body && blocks(level, game.player.cell)) return true;
  return (
    (reach.entered || path === linked.start) &&
    [...neededPickups(level), ...targetsToVisit(level)].every((thing) => isReached(reach, thing)) &&
    (!hasGoal || formsOfKind(level, 'goal').some((goal) => isReached(reach, goal)))
  );
}
