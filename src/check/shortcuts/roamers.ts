// A search by turns leaves out characters who wander or patrol. This says where that changes nothing.
import { cellKey } from '../../level/cells/cellKey';
import { type Point, samePoint } from '../../level/geometry/plane';
import { fieldOf, neighbour, wayBetween } from '../../level/geometry/wrap';
import type { Level } from '../../level/level';
import { blocks } from '../../level/meaning/blocking';
import type { Thing } from '../../level/meaning/things';
import { memoize } from '../../level/memoize';
import type { ProjectPath } from '../../level/paths';
import { actionsOf } from '../../level/script/script';
import { castOf, type Journey, STRIDES } from '../../play';
import { ROAMING_CELLS, roamersOf, routesIn } from '../../play/actors/npc';
import { hasEffect } from '../../play/actors/scripts';
import { formsOfKind, stepsBetween, usesVerb } from '../../play/places/board';
import { isPlain } from '../../play/places/presence';
import { cellAlong, nearestAlong } from '../../play/places/route';
import type { LinkedMaps, PlayableMap } from '../linkedMaps';
import { arrivalsIn, mayBecome, thingsAround } from './looseLoot';

/** A patrol that may come to more cells is not looked into. */
const MOST_CELLS = 4096;
const WAYS = [STRIDES.l, STRIDES.r, STRIDES.u, STRIDES.d];

type Kinds = readonly Thing['kind'][];
/** What the player can step onto and off again. */
const ROOMY: Kinds = ['player', 'bear', 'pickup', 'key', 'goal', 'target'];
/** What no character ever steps onto. */
const AVOIDED: Kinds = ['hazard', 'portal', 'checkpoint'];
/** What never closes a way, and works the same with a character beside it. */
const CALM: Kinds = [...ROOMY, ...AVOIDED, 'door', 'sign', 'npc', 'crate'];

const isCalm = ({ kind, script }: Thing): boolean =>
  CALM.includes(kind) && !script?.when && !actionsOf(script).some(hasEffect);

const isOneOf = (kinds: Kinds, thing: Thing): boolean => isPlain(thing) && kinds.includes(thing.kind);

const beside = (level: Level, cell: Point | undefined, way: Point): Point | undefined =>
  cell && neighbour(fieldOf(level), cell, way);

/** The cells that are joined to `home` by those for which `isWithin` holds. */
function flooded(level: Level, home: Point, isWithin: (cell: Point) => boolean): Point[] {
  const cells = new Map([[cellKey(home), home]]);
  for (const from of cells.values()) {
    for (const cell of WAYS.flatMap((way) => beside(level, from, way) ?? [])) {
      if (!isWithin(cell) || blocks(level, cell)) continue;
      const things = castOf(level).fixedIn(cell);
      if (!things.some((thing) => isOneOf(AVOIDED, thing))) cells.set(cellKey(cell), cell);
    }
  }
  return [...cells.values()];
}

interface Haunt {
  /** All that the character may ever come to. */
  readonly cells: readonly Point[];
  /** The player can always get past it if there is room in each of these. Absent if it may come to a halt. */
  readonly passes?: readonly Point[];
}

function hauntOf(level: Level, roamer: Thing): Haunt | undefined {
  const [route, home, field] = [routesIn(level)(roamer), roamer.cell, fieldOf(level)];
  if (!route) {
    const cells = flooded(level, home, (cell) => stepsBetween(level, home, cell) <= ROAMING_CELLS);
    // Whichever way it has strayed, it can come back.
    return { cells, passes: [home] };
  }
  const first = cellAlong(route, nearestAlong(level, route, home)) ?? home;
  const { x, y } = wayBetween(field, home, first);
  if (route.steps + (Math.abs(x) + 1) * (Math.abs(y) + 1) > MOST_CELLS) return undefined;
  const line = Array.from({ length: route.steps + 1 }, (_, along) => cellAlong(route, along)).map((cell) =>
    beside(level, cell, { x: 0, y: 0 }),
  );
  const cells = line.filter((cell) => cell !== undefined);
  if (x === 0 && y === 0) return { cells, ...(cells.length === line.length && { passes: cells }) };
  const isOnTheWay = (cell: Point): boolean =>
    Math.abs(wayBetween(field, cell, first).x) <= Math.abs(x) &&
    Math.abs(wayBetween(field, cell, first).y) <= Math.abs(y) &&
    Math.abs(wayBetween(field, home, cell).x) <= Math.abs(x) &&
    Math.abs(wayBetween(field, home, cell).y) <= Math.abs(y);
  return { cells: [...cells, ...flooded(level, home, isOnTheWay)] };
}

/** Whether the player and a character can go round each other at `cell`: in two by two cells where nobody else starts. */
function hasRoom(level: Level, cell: Point, others: ReadonlySet<number>): boolean {
  const isFree = (each: Point | undefined): boolean =>
    each !== undefined &&
    !blocks(level, each) &&
    !others.has(cellKey(each)) &&
    castOf(level)
      .fixedIn(each)
      .every((thing) => isOneOf(ROOMY, thing));
  return [STRIDES.l, STRIDES.r].some((across) =>
    [STRIDES.u, STRIDES.d].some((down) => {
      const [side, end] = [beside(level, cell, across), beside(level, cell, down)];
      const isSquare = side && end && !samePoint(side, cell) && !samePoint(end, cell);
      return isSquare && [cell, side, end, beside(level, side, down)].every(isFree);
    }),
  );
}

interface Roaming {
  /** Whether one may open a way by standing in it: by ending a slide, for one, or on the far end of a portal. */
  readonly mayHelp: boolean;
  /** Whether one may stay in the way for good, even with no crate near. */
  readonly mayStay: boolean;
  /** By `cellKey`, where they may come to. */
  readonly cells: ReadonlySet<number>;
}

const ANYTHING: Roaming = { mayHelp: true, mayStay: true, cells: new Set() };

function roamingIn(place: PlayableMap, isArrival: ReturnType<typeof arrivalsIn>): Roaming {
  const { level } = place;
  const [cast, roamers] = [castOf(level), roamersOf(level)];
  if (roamers.length === 0) return { mayHelp: false, mayStay: false, cells: new Set() };
  const movers = [...cast.movers.values()];
  const meetsOthers =
    usesVerb(level, 'move') ||
    movers.some(mayBecome) ||
    // A crate answers a bump only when it is held up.
    formsOfKind(level, 'crate').some(({ script }) => script?.onBump.some(hasEffect)) ||
    cast.actors.some(
      ({ answer, shortcuts }) => !shortcuts || (answer && !shortcuts(cast).includes('unobstructed')),
    );
  if (meetsOthers || !roamers.every(isPlain)) return ANYTHING;

  const homes = new Set(movers.map(({ cell }) => cellKey(cell)));
  const cells = new Map<number, Point>();
  let mayStay = false;
  for (const roamer of roamers) {
    const haunt = hauntOf(level, roamer);
    if (!haunt) return ANYTHING;
    for (const cell of haunt.cells) cells.set(cellKey(cell), cell);
    homes.delete(cellKey(roamer.cell));
    mayStay ||= !haunt.passes?.every((cell) => hasRoom(level, cell, homes));
    homes.add(cellKey(roamer.cell));
  }
  // One who comes and goes may shut a character in.
  mayStay ||= formsOfKind(level, 'npc').some(({ cell, script }) => script?.when && cells.has(cellKey(cell)));
  const mayHelp = [...cells.values()].some(
    (cell) =>
      isArrival(place, cell) ||
      !cast.fixedIn(cell).every(isCalm) ||
      thingsAround(level, cell).some((thing) => cast.actorOf(thing).slide ?? mayBecome(thing)),
  );
  return { mayHelp, mayStay: mayStay || mayHelp, cells: new Set(cells.keys()) };
}

const roamingOf = memoize((linked: LinkedMaps): ReadonlyMap<ProjectPath, Roaming> => {
  const isArrival = arrivalsIn(linked);
  return new Map([...linked.places].map(([path, place]) => [path, roamingIn(place, isArrival)]));
});

export const roamersMayHelp = (linked: LinkedMaps): boolean =>
  [...roamingOf(linked).values()].some(({ mayHelp }) => mayHelp);

/** Whether a character may never let the player by, where the crates are as in `journey`. */
export function roamerMayStay(linked: LinkedMaps, { path, game }: Journey): boolean {
  const roaming = roamingOf(linked).get(path);
  return !roaming || roaming.mayStay || game.crates.some(({ cell }) => roaming.cells.has(cellKey(cell)));
}
