// Chooses what to go to next, and works out the way there.
import type { Budget } from '../../budget';
import type { Errand, Errands } from './errands';
import { componentsOf, type Distances, distancesTo, reachedFrom } from './graph';
import type { RouteMap } from './routeMap';
import { UP } from './terrain';
import { FLOAT, PORTAL, STAND, stateOf, type Ways } from './ways';

/** What it costs in an estimate to come where no player can. */
export const TOLL = 5000;
/** Bytes for each node of the route map. */
const BYTES = { layout: 9, route: 8 };

/** The route map with some things in the way. */
export interface Layout {
  readonly tolls: Float32Array;
  /** Nodes have the same number if each can be come to from the other. None leads to a higher one. */
  readonly regions: Int32Array;
  /** 1 where the player is not bound to fall out of the map or into a hazard. */
  readonly isSafe: Uint8Array;
  readonly routes: Map<string, Route>;
}

export interface Route extends Distances {
  readonly tolls: Float32Array;
  readonly places: readonly number[];
}

export interface Choice {
  readonly route: Route;
  /** The route leads where no player can go. */
  readonly isBlocked: boolean;
}

export class Planner {
  /** What it holds. */
  bytes = 0;
  readonly #layouts = new Map<string, Layout>();

  constructor(
    readonly ways: Ways,
    readonly map: RouteMap,
    readonly budget: Budget,
  ) {}

  layoutOf({ obstacles, missing }: Errands): Layout {
    const name = `${[...obstacles.keys()].join()};${[...missing].join()}`;
    const known = this.#layouts.get(name);
    if (known) return known;
    const { ways, map } = this;
    const tolls = Float32Array.from(map.nodes, (node) => (stateOf(node) === FLOAT ? TOLL : 0));
    const charge = (place: number, state?: number): void => {
      for (const number of map.byPlace.get(place) ?? [])
        if (state === undefined || stateOf(map.nodes[number] ?? 0) === state) tolls[number] = TOLL;
    };
    for (const place of obstacles.keys()) charge(place);
    for (const place of missing) {
      const terrain = ways.terrainAt(place);
      const above = terrain.plan.beside(place - terrain.offset, UP);
      if (above >= 0 && !terrain.holds(above)) charge(terrain.offset + above, STAND);
      charge(place, PORTAL);
    }
    const standing = [...map.nodes.keys()].filter(
      (each) => !tolls[each] && stateOf(map.nodes[each] ?? 0) === STAND,
    );
    const regions = componentsOf(map.edges, tolls);
    const layout = { tolls, regions, isSafe: reachedFrom(map.back, standing, tolls), routes: new Map() };
    this.#layouts.set(name, layout);
    this.bytes += BYTES.layout * tolls.length;
    this.budget.spend(4 * tolls.length);
    return layout;
  }

  #nodesOf({ places }: Errand): number[] {
    return places.flatMap((place) => this.map.byPlace.get(place) ?? []);
  }

  #route({ tolls, routes }: Layout, errands: readonly Errand[], targets: number[]): Route {
    const name = targets.join();
    const route = routes.get(name) ?? {
      ...distancesTo(this.map.back, targets, tolls, this.budget),
      tolls,
      places: errands.flatMap(({ places }) => places),
    };
    if (!routes.has(name)) this.bytes += BYTES.route * tolls.length;
    routes.set(name, route);
    return route;
  }

  /**
   * Heads for a win if there is a way, and else for the nearest of the errands that lie before any point of no return.
   * Those that might help come in only while something is out of reach, the least `done` first.
   */
  choose(errands: Errands, from: number, done: readonly string[]): Choice {
    const layout = this.layoutOf(errands);
    const { regions, isSafe, tolls } = layout;
    const reached = reachedFrom(this.map.edges, [from], tolls);
    this.budget.spend(tolls.length);
    const within = (errand: Errand): number[] => this.#nodesOf(errand).filter((node) => reached[node]);
    const isOpen = (errand: Errand): boolean => within(errand).length > 0;
    const { wins, needs, helps } = errands;
    if (wins.some(isOpen))
      return { route: this.#route(layout, wins, wins.flatMap(within)), isBlocked: false };

    const used = ({ name }: Errand): number => done.filter((each) => each === name).length;
    const open = helps.filter(isOpen);
    const least = open.reduce((fewest, each) => Math.min(fewest, used(each)), Infinity);
    // What opens the way to the goal may lie before a point of no return too.
    const isStuck = needs.length === 0 || !needs.every(isOpen) || errands.obstacles.size > 0;
    const fresh = open.filter((each) => used(each) === least && (least === 0 || !needs.some(isOpen)));
    const chosen = [...needs.filter(isOpen), ...(isStuck ? fresh : [])];
    const all = chosen.flatMap(within);
    const safe = all.some((node) => isSafe[node]) ? all.filter((node) => isSafe[node]) : all;
    if (safe.length === 0) {
      const far = [wins, needs, helps].find((list) => list.length > 0) ?? [];
      const targets = far.flatMap((errand) => this.#nodesOf(errand));
      return { route: this.#route(layout, far, targets), isBlocked: true };
    }
    const first = safe.reduce((highest, node) => Math.max(highest, regions[node] ?? 0), 0);
    const next = chosen.filter((errand) => within(errand).some((node) => regions[node] === first));
    const there = safe.filter((node) => regions[node] === first);
    // On the way down a shaft each node is a region of its own.
    const targets = there.length > 1 ? there : next.flatMap(within).filter((node) => safe.includes(node));
    return { route: this.#route(layout, next, targets), isBlocked: false };
  }
}
