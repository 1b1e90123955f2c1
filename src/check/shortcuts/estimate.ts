import { memoize } from '../../level/memoize';
import type { Level } from '../../level/level';
import { type Thing, thingsOf } from '../../level/meaning/things';
import type { ProjectPath } from '../../level/paths';
import { type Cast, castOf, exitOf, type Game, type Journey, linkedMaps } from '../../play';
import type { Flags } from '../../level/script/flags';
import { targetsLeft } from '../../play/actors/crate';
import { neededPickups } from '../../play/actors/pickup';
import { hasGoal, hasKind, thingsAt, thingsOfKind } from '../../play/places/board';
import { perform } from '../../play/phases';
import { isPlain } from '../../play/places/presence';
import { isTaken } from '../../play/taken';
import { leftCounter } from '../../play/turns/loot';
import type { Budget } from '../budget';
import { Flood } from '../flood';
import { type FloorPlan, WALL } from '../floorPlan';
import { allows, anywhere, type LinkedMaps } from '../linkedMaps';
import { takenName } from '../position';
import { isBusy, roleOfThing, walksFreely } from '../roles';
import { unmetConditions } from './conditions';
import { Outlook } from './outlook';
import { FAR, MOST_TABLE_CELLS, platePushes, pushCounter, targetPushes } from './pushes';
import type { Reach, Reaches } from './reach';

/** In moves: what a push that is still to come, a robot, a portal on the way and an achievement count for. */
const PUSH_WORTH = 6;
const ROBOT_WORTH = 8;
const PORTAL_WORTH = 64;
const ACHIEVEMENT_WORTH = 2 ** 16;
/** Looking for lost positions may take this much work, and beyond it twice as much as all else. */
const FREE_LOOKING = 500_000;

/** The things worth walking to. An optional pickup matters only to a crate, which cannot be pushed over it. */
export const lootOf = memoize((level: Level): readonly Thing[] => [
  ...(hasKind(level, 'crate') ? thingsOfKind(level, 'pickup') : neededPickups(level)),
  ...thingsOfKind(level, 'key'),
]);

/** Whether there is nothing on the way to take or use, so that the first flood finds the nearest goal. */
export function isDirect(level: Level, game: Game): boolean {
  const cast = castOf(level);
  const isScenery = (thing: Thing): boolean =>
    isPlain(thing) &&
    (thing.kind === 'door' || ['floor', 'closed', 'finish'].includes(roleOfThing(cast, game, thing)));
  return walksFreely(cast, game) && thingsOf(level).every(isScenery);
}

const takenCount = ({ game, left }: Journey): number =>
  [...left.values()].reduce((sum, visit) => sum + visit.game.taken.size, game.taken.size);

const lootLeft = leftCounter(lootOf);

/** How a search ranks a position. */
export interface Standing {
  /** Things taken, maps found, conditions met, targets filled and robots gone. */
  readonly achieved: number;
  /** As they are without the player. */
  readonly flags: Flags;
  /** Lower is more promising. */
  readonly promise: number;
}

interface CrateWork {
  readonly empty: number;
  readonly filled: number;
  readonly pushes: number;
}

interface Onward {
  readonly next?: ProjectPath;
  readonly portals: number;
}

/** Judges how far a journey is from a win. */
export class Estimates {
  readonly #tables = new Map<string, Int32Array>();
  #tableCells = 0;
  /** Whether other things move by turns. Without that the search needs no sense of direction. */
  readonly #crowded: boolean;
  readonly #isStepwise: boolean;
  readonly #onwards = new WeakMap<Journey['left'], Onward>();
  readonly #outlook: Outlook;
  /** The work that went into quick looks. The first has a graph to make. */
  #looking: number;

  /** @param finale The only map in which the game can be won, if there is just one. */
  constructor(
    readonly linked: LinkedMaps,
    readonly reaches: Reaches,
    readonly finale: Reach | undefined,
    readonly budget: Budget,
  ) {
    this.#crowded = anywhere(linked, (level) => castOf(level).lists.some((list) => list !== 'npcs'));
    this.#isStepwise = allows(linked, 'stepwise');
    this.#outlook = new Outlook(linked, reaches, budget);
    this.#looking = [...reaches.values()].reduce((sum, { cells }) => sum + 4 * cells.length, 0);
  }

  /** No win takes fewer moves than this. It is infinite if none is left. */
  atLeast({ path, game }: Journey): number {
    const { finale } = this;
    if (finale?.path !== path || !this.#crowded || !this.#isStepwise) return 0;
    const pushes = pushCounter(finale)(game.crates);
    if (pushes >= FAR) return Infinity;
    const goals = thingsOfKind(finale.level, 'goal');
    if (goals.length === 0 || hasKind(finale.level, 'portal')) return pushes;
    return Math.max(
      pushes,
      this.#stepsTo(finale.plan, game, 'goals', () => goals),
    );
  }

  /** Whether no win is left for certain. A `quick` look is skipped where those have cost too much. */
  isLost(journey: Journey, look: 'quick' | 'thorough'): boolean {
    const { spent } = this.budget;
    if (look === 'quick' && this.#looking > FREE_LOOKING + 2 * (spent - this.#looking)) return false;
    const isLost = this.#outlook.shortages(journey, look) !== undefined;
    if (look === 'quick') this.#looking += this.budget.spent - spent;
    return isLost;
  }

  /** It only sets the order of the search. */
  standing(cast: Cast, journey: Journey): Standing {
    const { path, game, left } = journey;
    // A plate that only the player holds is no achievement.
    const { flags } = cast.isScripted ? perform(cast, { ...game, player: undefined }, 'settle') : game;
    const gained = takenCount(journey) + left.size - unmetConditions(this.linked.casts)(flags);
    const reach = this.reaches.get(path);
    if (!reach || !this.#crowded) return { achieved: gained, flags, promise: -ACHIEVEMENT_WORTH * gained };
    const here = this.#crateWork(reach, game);
    const beyond = this.#beyond(left);
    const robots = game.robots.length;
    const guide =
      (here.empty > 0 || (here.pushes > 0 && !isBusy(cast, game)) ? 0 : this.#way(reach, journey)) +
      PUSH_WORTH * (here.pushes + beyond.pushes) +
      ROBOT_WORTH * robots * Number(!hasGoal(reach.level));
    return {
      achieved: gained + here.filled + beyond.filled + reach.game.robots.length - robots,
      flags,
      promise:
        guide + (here.empty + beyond.empty > 0 ? ACHIEVEMENT_WORTH / 2 : 0) - ACHIEVEMENT_WORTH * gained,
    };
  }

  /** Targets count only in a map in which the game may end. */
  #crateWork(reach: Reach, game: Game): CrateWork {
    const { level } = reach;
    const plates = platePushes(reach)(game.crates);
    if (!this.#mayEndIn(reach)) return { empty: 0, filled: 0, pushes: plates };
    const empty = targetsLeft(castOf(level), game);
    const filled = thingsOfKind(level, 'target').length - empty;
    return { empty, filled, pushes: plates + (empty > 0 ? targetPushes(reach)(game.crates) : 0) };
  }

  #mayEndIn({ path, level, game }: Reach): boolean {
    return this.finale ? this.finale.path === path : hasGoal(level) || !game.goalBeyond;
  }

  /** What is to do in a map stays so when the player leaves it, or leaving would seem a gain. */
  readonly #beyond = memoize((left: Journey['left']): CrateWork => {
    const sum = { empty: 0, filled: 0, pushes: 0 };
    for (const [path, { game }] of left) {
      const reach = this.reaches.get(path);
      const work = reach && this.#crateWork(reach, game);
      for (const name of ['empty', 'filled', 'pushes'] as const) sum[name] += work?.[name] ?? 0;
    }
    return sum;
  });

  /** The next map on the way to the nearest other one that is new, has loot or may end the game, and how far that is. */
  #onward({ path, left }: Journey): Onward {
    const known = this.#onwards.get(left);
    if (known) return known;
    const ways = new Map<ProjectPath, Onward>([[path, { portals: 0 }]]);
    let found: Onward | undefined;
    for (const [each, way] of ways) {
      const [reach, visit] = [this.reaches.get(each), left.get(each)];
      if (!reach?.entered) continue;
      if (each !== path && (!visit || this.#mayEndIn(reach) || lootLeft(reach.level, visit.game) > 0)) {
        found = way;
        break;
      }
      for (const next of linkedMaps(reach.level).portals)
        if (!ways.has(next)) ways.set(next, { next: way.next ?? next, portals: way.portals + 1 });
    }
    this.#onwards.set(left, (found ??= { portals: 0 }));
    return found;
  }

  /** In moves, roughly: to the nearest loot, or else the goal, or else the map to go on in. */
  #way({ path, level, plan }: Reach, journey: Journey): number {
    const { game } = journey;
    const isLooting = lootLeft(level, game) > 0;
    const { next, portals }: Onward = isLooting || hasGoal(level) ? { portals: 0 } : this.#onward(journey);
    function wanted(): readonly Thing[] {
      if (isLooting) return lootOf(level).filter(({ key }) => !isTaken(game.taken, key));
      if (!next) return thingsOfKind(level, 'goal');
      return thingsOfKind(level, 'portal').filter((each) => exitOf(level, each)?.map === next);
    }
    const name = [path, next, isLooting && takenName(castOf(level), game)].join(';');
    const steps = this.#stepsTo(plan, game, name, wanted) + PORTAL_WORTH * Math.max(0, portals - 1);
    return Math.min(steps, ACHIEVEMENT_WORTH / 4);
  }

  /** The player's walk to the nearest of `things`, round walls and hazards alone; 0 if there are none. */
  #stepsTo(plan: FloorPlan, { player }: Game, name: string, things: () => readonly Thing[]): number {
    const size = plan.cells.length;
    if (!player || size > MOST_TABLE_CELLS) return 0;
    let steps = this.#tables.get(name);
    if (!steps) {
      if ((this.#tableCells += size) > MOST_TABLE_CELLS) {
        this.#tables.clear();
        this.#tableCells = size;
      }
      const seeds = things().map(({ cell }) => plan.indexOf(cell));
      steps = new Int32Array(size).fill(seeds.length > 0 ? FAR : 0);
      // The player may start in a wall or on a hazard, and is then at least a step from anywhere.
      const start = plan.indexOf(player.cell);
      const isHazard = (index: number): boolean =>
        thingsAt(plan.level, 'hazard', plan.cellAt(index)).length > 0;
      new Flood(plan, this.budget).spread(seeds, (index) => (isHazard(index) ? 'skip' : 'enter'), steps);
      if (plan.has(start, WALL) || isHazard(start)) steps[start] = 0;
      this.#tables.set(name, steps);
    }
    return steps[plan.indexOf(player.cell)] ?? 0;
  }
}
