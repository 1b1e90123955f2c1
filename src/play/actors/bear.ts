import { blocks } from '../../level/meaning/blocking';
import { cellCentre } from '../../level/geometry';
import type { Level } from '../../level/level';
import {
  centreOf,
  clamp,
  grown,
  intersection,
  type Point,
  type Rect,
  roundedOut,
} from '../../level/geometry/plane';
import { numberProperty } from '../../level/properties/properties';
import type { Thing } from '../../level/meaning/things';
import { fieldOf, modulo } from '../../level/geometry/wrap';
import {
  arenaOf,
  bodyOfCell,
  cellsUnder,
  centredOn,
  collide,
  inWall,
  keptInside,
  moverOf,
  placed,
} from '../arena';
import { hasKind, thingByKey, thingsOfKind } from '../places/board';
import { bounce, type Court, longestHop } from '../bounce';
import { nearestOpenCell } from '../places/findCell';
import { type Game, type Mover, TICK_MS, withEvent } from '../game';
import { take } from '../turns/loot';
import { shuts } from '../places/occupants';
import { formIn, thingsIn } from '../places/presence';
import { boxInArena } from '../smooth/collisionScene';
import { memoizeByCell } from '../smooth/memoizeByCell';
import { carriedOver } from '../places/walkers';
import type { Actor, Cast } from './actor';
import { rebound } from './paddle';
import { prizesHit } from './prize';
import { allBut, INERT } from './shortcuts';

export interface Bear extends Mover {
  /** Degrees clockwise, from 0 up to 360. */
  readonly angle: number;
  /** The arena's pixels a tick. */
  readonly velocity: Point;
  readonly inPit: boolean;
  /** While it is in the pit: the tick at which it starts again. */
  readonly restartAt: number;
  readonly traits: { readonly speed: number; readonly spin: number; readonly overshoot: number };
}

declare module '../game' {
  interface Game {
    readonly bears: readonly Bear[];
  }
}

const PIT_TICKS = 2000 / TICK_MS;
/** In pixels a tick. It bounds the work of a tick. */
const TOP_SPEED = 1000;
/** How far a bear that would start in a wall is moved to find room. */
const ROOM_SEARCH_CELLS = 8;

/** `wanted`, or else a place nearby where it is in no wall. */
function roomFor(level: Level, wanted: Rect): Rect {
  const arena = arenaOf(level);
  const body = keptInside(arena, wanted);
  if (!inWall(level, body)) return body;
  const corner = { x: body.x / arena.cell.width, y: body.y / arena.cell.height };
  const nearby = roundedOut(grown({ ...corner, width: 1, height: 1 }, ROOM_SEARCH_CELLS));
  const within = intersection(nearby, fieldOf(level));
  function from(cell: Point): Rect {
    const { x, y } = bodyOfCell(level, cell);
    return keptInside(arena, { ...body, x, y });
  }
  const cell = within && nearestOpenCell(level, corner, (each) => !inWall(level, from(each)), within);
  return cell ? from(cell) : body;
}

function launch(level: Level, bear: Pick<Bear, 'key' | 'box' | 'body' | 'traits'>, from: Rect): Bear {
  const velocity = { x: bear.traits.speed, y: -bear.traits.speed };
  return placed(level, { ...bear, velocity, angle: 0, inPit: false, restartAt: 0 }, roomFor(level, from));
}

function bearOf(level: Level, thing: Thing): Bear {
  const mover = moverOf(level, thing);
  const traits = {
    speed: clamp(numberProperty(thing.properties, 'speed') ?? 2, 0, TOP_SPEED),
    spin: numberProperty(thing.properties, 'spin') ?? 2,
    overshoot: Math.max(numberProperty(thing.properties, 'overshoot') ?? 0, 0),
  };
  return launch(level, { ...mover, traits }, mover.body);
}

const isWall = memoizeByCell(blocks);

function courtOf(cast: Cast, game: Game, { traits: { overshoot } }: Bear): Required<Court> {
  const { level } = cast;
  const { x, y, width, height } = arenaOf(level);
  const depth = game.paddles.length > 0 ? Infinity : height;
  const bounds = { x: x - overshoot, y, width: width + overshoot, height: depth };
  const isSolid = (cell: Point): boolean =>
    isWall(level, cell) ||
    thingsIn(cast, game, cell).some((thing) => thing.kind === 'crate' || shuts(cast, game, thing));
  return { level, bounds, isStuck: (body) => cellsUnder(level, body).some(isSolid) };
}

interface Flight {
  readonly body: Rect;
  readonly velocity: Point;
  readonly prizes: readonly Thing[];
  readonly touchedPrey: boolean;
  readonly fell: boolean;
}

/** One tick's way, in hops too short to pass anything. It ends early at a prize or in the pit. */
function fly(cast: Cast, game: Game, bear: Bear, prey: Rect | undefined): Flight {
  const { level } = cast;
  const arena = arenaOf(level);
  const { speed } = bear.traits;
  // A power of two divides the speed without rounding.
  const hops = 2 ** Math.max(0, Math.ceil(Math.log2(speed / longestHop(arena, bear.body))));
  const walled = courtOf(cast, game, bear);
  // A bear that is in a wall flies on until it is out, where bouncing would trap it.
  let court: Court = walled.isStuck(bear.body) ? { level, bounds: walled.bounds } : walled;
  let { body, velocity } = bear;
  let prizes: Thing[] = [];
  let [touchedPrey, fell] = [false, false];
  for (let hop = 0; hop < hops && prizes.length === 0 && !fell; hop++) {
    const across = bounce(court, body, 'x', velocity.x / hops);
    const down = bounce(court, across.body, 'y', velocity.y / hops);
    body = down.body;
    prizes = prizesHit(cast, game, body);
    const sideways = velocity.y > 0 ? rebound(level, game, body) : undefined;
    const reverses = down.turned || prizes.length > 0;
    velocity =
      sideways === undefined
        ? { x: across.turned ? -velocity.x : velocity.x, y: reverses ? -velocity.y : velocity.y }
        : { x: sideways * speed, y: -speed };
    touchedPrey ||= prey !== undefined && collide(arena, body, prey);
    fell = !arena.wrapY && body.y >= arena.y + arena.height;
    if (court !== walled && !walled.isStuck(body)) court = walled;
  }
  return { body, velocity, prizes, touchedPrey, fell };
}

function tick(cast: Cast, before: Game): Game {
  const { level } = cast;
  const exposed = before.paddles.length === 0 && before.tick >= before.safeUntil;
  const preyCell = exposed ? before.player?.cell : undefined;
  const smooth = before.player?.body;
  const prey = preyCell && (smooth ? boxInArena(level, smooth) : bodyOfCell(level, preyCell));
  let game = before;
  let caught = false;
  const bears: Bear[] = [];
  for (const bear of before.bears) {
    const thing = cast.isScripted ? thingByKey(level, bear.key) : undefined;
    if (thing && !formIn(cast, game, thing, thing.cell)) {
      bears.push(bear);
      continue;
    }
    if (bear.inPit) {
      const due = game.tick >= bear.restartAt;
      bears.push(due ? launch(level, bear, centredOn(centreOf(arenaOf(level)), bear.body)) : bear);
      continue;
    }
    const { body, velocity, prizes, touchedPrey, fell } = fly(cast, game, bear, prey);
    const { key, box, traits } = bear;
    const angle = modulo(bear.angle + traits.spin, 360);
    const restartAt = fell ? game.tick + PIT_TICKS : 0;
    const flown = placed(level, { key, box, body, traits, velocity, angle, inPit: fell, restartAt }, body);
    bears.push(flown);
    game = take(cast, game, prizes);
    if (fell) game = withEvent(game, { kind: 'hurt', at: centreOf(flown.box), cause: 'pit' });
    caught ||= touchedPrey;
  }
  // However many bears touch the player at once, it costs one life.
  if (preyCell && caught) {
    game = withEvent(game, { kind: 'hurt', at: cellCentre(level, preyCell), cause: 'bear' });
  }
  return { ...game, bears };
}

const firstBears = (level: Level): Bear[] => thingsOfKind(level, 'bear').map((thing) => bearOf(level, thing));

/** A bear in flight, with the size and traits that the level now gives it. */
function refitted(level: Level, flying: Bear, fresh: Bear): Bear {
  const { speed } = flying.traits;
  const faster = fresh.traits.speed / speed;
  const velocity = speed ? { x: flying.velocity.x * faster, y: flying.velocity.y * faster } : fresh.velocity;
  const body = centredOn(centreOf(flying.body), fresh.body);
  return placed(level, { ...flying, box: fresh.box, traits: fresh.traits, velocity }, body);
}

export const bear: Actor = {
  ...INERT,
  state: { bears: [] },
  shortcuts: ({ level }) => allBut('harmless', hasKind(level, 'prize') && 'timeless'),
  start: ({ level }, game) => ({ ...game, bears: firstBears(level) }),
  revise(edit, game) {
    const fresh = firstBears(edit.after);
    const bears = carriedOver(edit, fresh, game.bears);
    return { ...game, bears: bears.map((each, index) => refitted(edit.after, each, fresh[index] ?? each)) };
  },
  tick,
};
