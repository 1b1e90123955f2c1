// The estimate of a search in real time: the ticks along the route map to what is to be done next.
import { wayBetween } from '../../../level/geometry/wrap';
import { memoize } from '../../../level/memoize';
import type { Game, Journey } from '../../../play';
import { lengthOf } from '../../../play/smooth/sweep';
import type { Budget } from '../../budget';
import { WAYS } from '../../floorPlan';
import type { LinkedMaps } from '../../linkedMaps';
import type { Estimate } from '../../realTime/search';
import type { Reach, Reaches } from '../reach';
import { changesIn, type Errands, errandsOf, flagsName } from './errands';
import { footholds } from './footholds';
import { type Choice, type Layout, Planner, type Route, TOLL } from './planner';
import { RouteMap } from './routeMap';
import { DOWN, LADDER, LEDGE, type Terrain } from './terrain';
import { Timetable } from './timetable';
import { AIR, FLOAT, nodeAt, STAND, stateOf, Ways } from './ways';

/** What a change for good is worth, and a push towards a target or a plate. In ticks. */
const REWARD = { change: 10, push: 40 };
/** What it costs to miss a platform and wait for it to come back. A rise of less than `least` is no miss, and each further miss costs the whole lap. */
const MISS_TICKS = { least: 60, cost: 10 };
/** A flight that the route map does not have is followed for so many steps. */
const LOOKAHEAD = 8;
/** A change is put down to the errands within so many cells. */
const ERRAND_CELLS = 2;
/** How far below a hop the ground is looked for. */
const HOP_ROWS = 6;
/** Past this, no more plans are made. */
const MOST_BYTES = 100e6;
/** Where the route map has no way at all. */
const LOST = 1e6;

/** All that has changed for good. */
interface Stage {
  /** Short, and different for each. */
  readonly name: string;
  readonly errands: Errands;
  readonly layout: Layout;
  /** By the region in which the stage was entered. */
  readonly plans: Map<number, Plan>;
}

export interface Plan extends Choice {
  readonly stage: Stage;
  /** The plan from which the search first came to this one. */
  readonly after: Plan | undefined;
  /** Added to the ticks of the route, so that the estimate goes on from where the plan before left off. */
  readonly base: number;
  /** The names of the errands that were done on the way to it, once for each time. */
  readonly done: readonly string[];
}

export interface Bearing extends Estimate {
  readonly plan: Plan;
  readonly stage: string;
  /** The way on is by a platform that is near. */
  readonly waits: boolean;
  /** It has missed that platform once. */
  readonly hasMissed: boolean;
  /** Taken off for missed platforms, so that the search waits rather than try every way of being just in time. */
  readonly credit: number;
}

export class Guide {
  readonly ways: Ways;
  readonly map: RouteMap;
  readonly #planner: Planner;
  readonly #timetable: Timetable;
  readonly #terrains: Map<string, Terrain>;
  readonly #stages = new Map<string, Stage>();
  readonly #stageNames = new Map<string, string>();
  readonly #flights = memoize<Route, Map<number, Lead>>(() => new Map());
  readonly #leftName = memoize((left: Journey['left']) =>
    [...left].map(([path, { game }]) => this.#changes(path, game)),
  );

  /** `finales` are the maps in which the game may be won. */
  constructor(
    readonly linked: LinkedMaps,
    reaches: Reaches,
    readonly finales: readonly Reach[],
    start: Journey,
    budget: Budget,
  ) {
    this.ways = new Ways(linked, reaches, budget);
    this.#terrains = new Map(this.ways.terrains.map((terrain) => [terrain.map.path, terrain]));
    const sources: number[] = [];
    footholds(this.ways, this.terrainOf(start), start.game, (node) => sources.push(node));
    this.map = new RouteMap(this.ways, sources, budget);
    this.#timetable = new Timetable(this.ways, this.map, budget);
    this.#planner = new Planner(this.ways, this.map, budget);
  }

  terrainOf({ path }: Pick<Journey, 'path'>): Terrain {
    const terrain = this.#terrains.get(path);
    if (!terrain) throw new Error(`There is no map ${path} to search.`);
    return terrain;
  }

  /** Whether up or down could do anything but jump where the player is. */
  climbs(journey: Journey): boolean {
    const terrain = this.terrainOf(journey);
    const { plan } = terrain;
    const cell = plan.indexOf(journey.game.player?.cell ?? plan.field);
    const near = [cell, ...WAYS.map((_, way) => plan.beside(cell, way))];
    const stands = journey.game.player?.body?.footing !== 'air';
    return (
      near.some((each) => terrain.has(each, stands ? LADDER | LEDGE : LADDER)) ||
      (stands && terrain.cast.isScripted)
    );
  }

  #changes(path: string, game: Game): string {
    const { cast, map } = this.terrainOf({ path });
    const changes = changesIn(cast, game);
    return changes === changesIn(cast, map.game) ? '' : `${path};${changes};`;
  }

  #stageName({ path, game, left }: Journey): string {
    const name =
      flagsName(this.linked, game) + [this.#changes(path, game), ...this.#leftName(left)].sort().join('');
    const short = this.#stageNames.get(name) ?? String(this.#stageNames.size);
    this.#stageNames.set(name, short);
    return short;
  }

  estimate(journey: Journey, before?: Bearing): Bearing {
    const stage = this.#stageName(journey);
    const keeps = before && (before.plan.stage.name === stage || this.#planner.bytes > MOST_BYTES);
    const plan = keeps ? before.plan : this.#plan(journey, stage, before);
    const { ticks: left, waits } = this.#ticks(journey, plan.route);
    const credit = before?.credit ?? 0;
    const stands = journey.game.player?.body?.footing !== 'air';
    const hasMissed = (before?.hasMissed ?? false) && (waits || !stands);
    const bearing = { ticks: plan.base + left - credit, plan, stage, waits, hasMissed, credit };
    const excess =
      before?.waits && waits && stands && !hasMissed ? bearing.ticks - before.ticks - MISS_TICKS.cost : 0;
    if (excess <= MISS_TICKS.least) return bearing;
    return { ...bearing, ticks: bearing.ticks - excess, hasMissed: true, credit: credit + excess };
  }

  #plan(journey: Journey, name: string, before?: Bearing): Plan {
    let stage = this.#stages.get(name);
    if (!stage) {
      const finales = this.finales.map(({ path }) => path);
      const errands = errandsOf(this.linked, this.ways.terrains, finales, journey);
      stage = { name, errands, layout: this.#planner.layoutOf(errands), plans: new Map() };
      this.#stages.set(name, stage);
    }
    const from = this.#nearest(journey, stage.layout);
    const [region, isSafe] = [stage.layout.regions[from] ?? 0, stage.layout.isSafe[from]];
    const known = stage.plans.get(region);
    // Who seems bound to fall is judged once on safe ground, since a plan from here would serve nobody.
    const settled = (plan: Plan): Plan => (before && plan.isBlocked && !isSafe ? before.plan : plan);
    if (known) return settled(known);

    const { plan: floor, offset } = this.terrainOf(journey);
    const cell = journey.game.player?.cell ?? floor.field;
    const isNear = (place: number): boolean =>
      place >= offset &&
      place < offset + floor.cells.length &&
      lengthOf(wayBetween(floor.field, cell, floor.cellAt(place - offset))) <= ERRAND_CELLS;
    const near = before?.plan.stage.errands.helps.filter(({ places }) => places.some(isNear)) ?? [];
    const done = [...(before?.plan.done ?? []), ...new Set(near.flatMap((errand) => errand.name ?? []))];
    const choice = this.#planner.choose(stage.errands, from, done);
    let base = 0;
    if (before) {
      const pushed = before.plan.stage.errands.pushes - stage.errands.pushes;
      const setback = choice.isBlocked && !before.plan.isBlocked ? TOLL / 20 : 0;
      const reward = pushed === 0 ? REWARD.change : REWARD.push * pushed;
      base = before.ticks + before.credit - reward + setback - this.#ticks(journey, choice.route).ticks;
    }
    const plan = { ...choice, stage, after: before?.plan, base, done };
    stage.plans.set(region, plan);
    return settled(plan);
  }

  /** The number of the node that keeps the most within reach, of those that the player is at or is about to be. */
  #nearest(journey: Journey, { regions, isSafe }: Layout): number {
    let [best, rank] = [0, -1];
    const consider = (node: number, depth: number): void => {
      const number = this.map.numbers.get(node);
      if (number === undefined) {
        if (depth < 4 && stateOf(node) >= AIR) this.ways.from(node, (next) => consider(next, depth + 1));
        return;
      }
      const own = isSafe[number] ? (regions[number] ?? 0) : 0;
      if (own > rank) [best, rank] = [number, own];
    };
    footholds(this.ways, this.terrainOf(journey), journey.game, (node) => consider(node, 0));
    return best;
  }

  /** From any node, by way of the first one that the route map has. */
  #lead(route: Route, node: number, depth: number): Lead {
    const number = this.map.numbers.get(node);
    if (number !== undefined)
      return { ticks: (route.costs[number] ?? Infinity) + (route.tolls[number] ?? 0), number };
    let lead = this.#flights(route).get(node);
    if (lead) return lead;
    lead = { ticks: Infinity, number: -1 };
    if (depth >= LOOKAHEAD || stateOf(node) < AIR) return lead;
    this.ways.from(node, (next, cost) => {
      const { ticks, number: first } = this.#lead(route, next, depth + 1);
      if (ticks + cost < (lead?.ticks ?? Infinity)) lead = { ticks: ticks + cost, number: first };
    });
    this.#flights(route).set(node, lead);
    return lead;
  }

  #ticks(journey: Journey, route: Route): { ticks: number; waits: boolean } {
    const { game } = journey;
    const terrain = this.terrainOf(journey);
    const { plan, offset, pace } = terrain;
    let [least, caught] = [Infinity, Infinity];
    const consider = (node: number, cost: number): void => {
      const { ticks, number } = this.#lead(route, node, 0);
      least = Math.min(least, cost + ticks);
      const before = cost + ticks - (route.costs[number] ?? 0);
      if (ticks < Infinity)
        caught = Math.min(caught, this.#timetable.ticksFrom(number, before, terrain, game, route));
    };
    footholds(this.ways, terrain, game, consider);
    const cell = game.player?.cell ?? plan.field;
    // One who hops over something may wait again on the ground below.
    let below =
      game.player?.body?.footing === 'air' && this.ways.rides.get(terrain)?.length ? plan.indexOf(cell) : -1;
    for (let rows = 1; below >= 0 && rows <= HOP_ROWS; rows++) {
      if (terrain.holds(below)) consider(nodeAt(terrain, below, STAND), (pace * (rows + 2)) / 2);
      below = terrain.holds(below) ? -1 : terrain.through(below, DOWN);
    }
    if (least === Infinity) consider(nodeAt(terrain, plan.indexOf(cell), FLOAT), 0);
    if (least < Infinity) return { ticks: Math.min(least, caught), waits: caught < least };
    const here = route.places.filter((place) => this.ways.terrainAt(place) === terrain).slice(0, 16);
    const lengths = here.map((place) => lengthOf(wayBetween(plan.field, cell, plan.cellAt(place - offset))));
    return { ticks: LOST + pace * Math.min(...lengths, plan.field.width + plan.field.height), waits: false };
  }
}

/** The ticks of a route from some node, and the number of the first node on it that the route map has. */
interface Lead {
  readonly ticks: number;
  readonly number: number;
}
