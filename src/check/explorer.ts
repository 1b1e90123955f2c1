import type { Level } from '../level/level';
import { type Thing, thingsOf } from '../level/meaning/things';
import { memoize } from '../level/memoize';
import type { ProjectPath } from '../level/paths';
import {
  allWalkers,
  type Cast,
  castOf,
  type Game,
  isSmooth,
  type Journey,
  type Move,
  onlySpeaks,
  stepJourney,
  stridesOf,
} from '../play';
import { hasEffect } from '../play/actors/scripts';
import type { Role } from '../play/actors/shortcuts';
import { scriptedForms } from '../play/places/board';
import { shuts } from '../play/places/occupants';
import { isGoalOpen } from '../play/outcome';
import { formOfWalker, isPlain, presentAmong } from '../play/places/presence';
import type { Budget } from './budget';
import { Flood, type Meeting } from './flood';
import { CLUTTER, type FloorPlan, opposite, SHUT, WALL, WAYS } from './floorPlan';
import { allows, type LinkedMaps } from './linkedMaps';
import { roleOf, walksFreely } from './roles';
import type { Reaches } from './shortcuts/reach';

/** In the units of `Budget`: a turn of the real game, each moving or taken thing on top, and a look at a cell. */
const TURN_EFFORT = 400;
const THING_EFFORT = 20;
const LOOK_EFFORT = 20;

/** Some moves, and the journey after them. */
export interface Leg {
  readonly moves: string;
  readonly journey: Journey;
}

/** A step into a cell in which something happens. */
export interface Stop {
  readonly path: ProjectPath;
  readonly index: number;
  readonly way: number;
}

/** The game without what moves in real time. */
export function untimed(level: Level, game: Game): Game {
  const cast = castOf(level);
  return cast.actors.reduce((next, actor) => actor.untimed?.(cast, next) ?? next, game);
}

/** These answer a bump even from within a wall. */
const bumpables = memoize(({ level }: Cast) =>
  scriptedForms(level).filter(({ script }) => script?.onBump.some(hasEffect)),
);

const barriers = memoize((cast: Cast): Thing[] => [
  ...thingsOf(cast.level).filter((thing) => isPlain(thing) && cast.actorOf(thing).shuts),
  ...scriptedForms(cast.level),
]);

/**
 * Lists what the player can do next. It only walks over bare floor by itself: every step at which anything
 * happens is played by the game's own reducers.
 */
export class Explorer {
  readonly #floods = new Map<FloorPlan, Flood>();
  readonly #mayGather: boolean;
  readonly #isStepwise: boolean;

  constructor(
    readonly linked: LinkedMaps,
    readonly reaches: Reaches,
    readonly budget: Budget,
    /** The things that it walks over as if they were not there. */
    readonly overlooks?: (thing: Thing) => boolean,
  ) {
    this.#mayGather = allows(linked, 'gather');
    this.#isStepwise = allows(linked, 'stepwise');
  }

  planOf({ path }: Journey): FloorPlan {
    const plan = this.reaches.get(path)?.plan;
    if (!plan) throw new Error(`The game has left its maps for ${path}.`);
    return plan;
  }

  castOf(journey: Journey): Cast {
    return castOf(this.planOf(journey).level);
  }

  /** After `legs`, where the player walks freely, it holds the floor that was walked. */
  floodOf(journey: Journey): Flood {
    const plan = this.planOf(journey);
    const flood = this.#floods.get(plan) ?? new Flood(plan, this.budget);
    this.#floods.set(plan, flood);
    return flood;
  }

  protected step(before: Journey, move: Move): Journey {
    return stepJourney(this.linked.levels, before, { kind: 'move', move });
  }

  /** One real turn, in which no time passes. Nothing if it costs a life. */
  turn(before: Journey, move: Move): Journey | undefined {
    const { game } = before;
    const things = this.castOf(before).lists.reduce((sum, list) => sum + game[list].length, game.taken.size);
    const after = this.step(before, move);
    const slid = after === before || this.#isStepwise ? 0 : after.game.events.length;
    this.budget.spend(TURN_EFFORT * (1 + slid / 2) + THING_EFFORT * things);
    if (after.game.lives < game.lives) return undefined;
    return after.path === before.path
      ? after
      : { ...after, game: untimed(this.planOf(after).level, after.game) };
  }

  /**
   * With `gathers`, loot that can be walked to is simply taken, nearest first. That loses no win, as the way back is
   * open and it only ever helps; it may lose the shortest. Of walks, it gives only the `most` nearest.
   */
  legs(journey: Journey, gathers: boolean, most = Infinity): Leg[] {
    const cast = this.castOf(journey);
    if (!journey.game.player || isSmooth(cast.level)) return [];
    if (!walksFreely(cast, journey.game)) {
      return [...stridesOf(cast.level), '.' as const].flatMap((move) => {
        const after = this.turn(journey, move);
        return after && after !== journey ? { moves: move, journey: after } : [];
      });
    }
    return (
      (gathers && this.#mayGather ? this.#gather(journey) : undefined) ?? this.#errands(journey, 'all', most)
    );
  }

  /** With all the loot that can be walked to, where taking it loses nothing and the way back is open. */
  gathered(journey: Journey): Journey | undefined {
    const isSafe = this.#mayGather && walksFreely(this.castOf(journey), journey.game);
    return isSafe ? (this.#gather(journey)?.[0]?.journey ?? journey) : undefined;
  }

  /** The stop that a move is, unless it only leads onto bare floor. */
  stopOf(journey: Journey, move: string): Stop | undefined {
    const [plan, cast, { path, game }] = [this.planOf(journey), this.castOf(journey), journey];
    const way = WAYS.findIndex((each) => each === move);
    const index = game.player && way >= 0 ? plan.beside(plan.indexOf(game.player.cell), way) : -1;
    const isFloor = index < 0 || roleOf(cast, game, plan.cellAt(index), isGoalOpen(cast, game)) === 'floor';
    return isFloor ? undefined : { path, index, way };
  }

  /** A short way to make a stop, if there is one over bare floor. The first step may be off something else. */
  legTo(journey: Journey, stop: Stop): Leg | undefined {
    const isFree = (each: Journey): boolean => walksFreely(this.castOf(each), each.game);
    if (journey.path !== stop.path) return undefined;
    if (isFree(journey)) return this.#errands(journey, stop)[0];
    const legs = this.legs(journey, false).flatMap((first) => {
      const made = this.stopOf(journey, first.moves);
      if (made) return made.index === stop.index ? first : [];
      const rest =
        first.journey.path === stop.path && isFree(first.journey) && this.legTo(first.journey, stop);
      return rest ? { ...rest, moves: first.moves + rest.moves } : [];
    });
    return legs.sort((a, b) => a.moves.length - b.moves.length)[0];
  }

  #gather(start: Journey): Leg[] | undefined {
    let [moves, journey] = ['', start];
    while (journey.game.status === 'playing') {
      const [leg] = this.#errands(journey, 'nearest loot');
      if (!leg) break;
      [moves, journey] = [moves + leg.moves, leg.journey];
    }
    return moves ? [{ moves, journey }] : undefined;
  }

  /** Marks the cells in which a game differs from its plan, for as long as `work` takes. */
  #marked(plan: FloorPlan, cast: Cast, game: Game, work: () => void): void {
    const cluttered = allWalkers(cast, game).flatMap((walker) => {
      const thing = cast.isScripted && formOfWalker(cast, game, walker);
      return thing ? plan.indexesOf(thing, walker.cell, this.budget) : plan.indexOf(walker.cell);
    });
    for (const { litter } of cast.actors)
      for (const cell of litter?.(game) ?? []) cluttered.push(plan.indexOf(cell));
    // Only a diagonal step can squeeze.
    const shut = (plan.ways > 4 ? presentAmong(cast, game, barriers(cast)) : []).flatMap(({ thing, cell }) =>
      shuts(cast, game, thing) ? plan.indexesOf(thing, cell, this.budget) : [],
    );
    function mark(on: boolean): void {
      for (const index of cluttered) plan.mark(index, CLUTTER, on);
      for (const index of shut) plan.mark(index, SHUT, on);
    }
    mark(true);
    try {
      work();
    } finally {
      mark(false);
    }
  }

  /** The shortest walks that end in a step at which something happens. */
  #errands(journey: Journey, wanted: 'all' | 'nearest loot' | Stop, most = 1): Leg[] {
    const { game } = journey;
    const { player } = game;
    const [plan, cast] = [this.planOf(journey), this.castOf(journey)];
    if (!player) return [];
    const flood = this.floodOf(journey);
    const goalOpen = isGoalOpen(cast, game);
    const legs: Leg[] = [];
    const tried = new Set<number>();

    const attempt = (from: number, way: number): boolean => {
      const move = WAYS[way] ?? '.';
      const there = { ...game, events: [], player: { ...player, cell: plan.cellAt(from) } };
      const before = { path: journey.path, game: there, left: journey.left };
      const after = this.turn(before, move);
      if (!after || (after.game.turn === game.turn && onlySpeaks(before.game, after.game))) return false;
      legs.push({ moves: flood.movesTo(from) + move, journey: after });
      return true;
    };

    function isWanted(role: Role, index: number, way: number): boolean {
      if (typeof wanted === 'string') return wanted === 'all' || role === 'loot';
      return index === wanted.index && (role !== 'event' || way === wanted.way);
    }

    const meet: Meeting = (index, from, way) => {
      if (tried.has(index)) return 'skip';
      this.budget.spend(LOOK_EFFORT);
      const role = roleOf(cast, game, plan.cellAt(index), goalOpen, this.overlooks);
      if (role === 'floor') return 'enter';
      // A slide may follow a passage, and goes on the way that the player came.
      if (role === 'passage' ? this.#isStepwise : role !== 'event') tried.add(index);
      if (role === 'closed' || !isWanted(role, index, way)) return 'skip';
      return attempt(from, way) && legs.length >= most ? 'stop' : 'skip';
    };

    flood.clear();
    this.#marked(plan, cast, game, () => flood.spread([plan.indexOf(player.cell)], meet));
    if (wanted !== 'all' || legs.length >= most) return legs;
    for (const { thing, cell } of presentAmong(cast, game, bumpables(cast))) {
      for (const index of plan.indexesOf(thing, cell, this.budget).filter((each) => plan.has(each, WALL))) {
        for (let way = 0; way < 4; way++) {
          const from = plan.beside(index, opposite(way));
          if (flood.came[from]) attempt(from, way);
        }
      }
    }
    return legs;
  }
}
