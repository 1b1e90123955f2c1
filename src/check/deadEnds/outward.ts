import FlatQueue from 'flatqueue';
import type { Thing } from '../../level/meaning/things';
import type { Journey, Move } from '../../play';
import type { Explorer } from '../explorer';
import type { LooseLoot } from '../shortcuts/looseLoot';
import type { Naming } from './naming';
import { type Departure, HomeExplorer, type Options, optionsOf, type Way } from './options';
import type { Winnable } from './winnable';

/** In bytes, roughly: a position that was seen, and a game that is kept. */
const POSITION_BYTES = 300;
const GAME_BYTES = 600;
/** In the units of `Budget`, besides the turns that are played. */
const POSITION_EFFORT = 200;

/** The shortest way to a position that is known. */
export interface Route {
  readonly parent: Route | undefined;
  /** From the parent. */
  readonly way: Way;
  readonly length: number;
}

export interface Visit {
  readonly name: string;
  readonly route: Route;
  readonly journey: Journey;
}

/** It is played only when its turn comes, since that is dear and may never be. */
interface Crossing {
  readonly from: Visit;
  readonly departure: Departure;
}

export function waysOf(last: Route): Way[] {
  const ways: Way[] = [];
  for (let route: Route | undefined = last; route; route = route.parent) ways.push(route.way);
  return ways.reverse();
}

/**
 * Goes through all positions that the player can come to, the nearest first, and tells `winnable` what leads where.
 * It leaves out those on bare floor, which can be walked back and so loses nothing.
 */
export class Outward {
  /** Roughly, all that it holds. */
  bytes = 0;
  readonly #home: HomeExplorer;
  readonly #lengths = new Map<string, number>();
  readonly #open = new FlatQueue<Visit | Crossing>();
  /** By local name, so that a map is played through once for all the states of those that were left. */
  readonly #options = new Map<string, Options>();
  /** By a position's name with the loose doors shut: those that were visited, with the doors open in each. */
  readonly #alike = new Map<string, { name: string; doors: readonly Thing[] }[]>();

  constructor(
    readonly explorer: Explorer,
    readonly loot: LooseLoot,
    readonly winnable: Winnable,
    readonly naming: Naming,
    start: Journey,
  ) {
    this.#home = new HomeExplorer(explorer.linked, explorer.reaches, explorer.budget, loot.overlooks);
    this.#offer(undefined, { moves: '', cleared: [] }, start);
  }

  /** The nearest position that it has not given yet. */
  next(): Visit | undefined {
    for (let item = this.#open.pop(); item; item = this.#open.pop()) {
      if ('departure' in item) {
        const { from, departure } = item;
        const after = this.#cross(from.name, from.journey, departure);
        if (after) this.#offer(from.route, departure, after);
      } else if (item.route.length === this.#lengths.get(item.name) && !this.#isCovered(item)) {
        this.#playOn(item);
        return item;
      }
    }
    return undefined;
  }

  /** Looks round a position, at no more than `most` that it leads to, for one that is known to be winnable. */
  probe({ name, journey: start }: Visit, most: number): void {
    const { winnable, naming } = this;
    const near = new Map([[name, start]]);
    let left = most;
    for (const [each, journey] of near) {
      const { errands, departures } = this.#optionsAt(each, journey);
      if (winnable.has(name) || left-- === 0) return;
      for (const { game, isReal } of errands) {
        const next = { ...journey, game };
        if (isReal && !near.has(naming.whole(next))) near.set(naming.whole(next), next);
      }
      for (const departure of departures) {
        const next = this.#cross(each, journey, departure);
        if (next && !near.has(naming.whole(next))) near.set(naming.whole(next), next);
      }
    }
  }

  #offer(parent: Route | undefined, { moves, cleared }: Way, journey: Journey): void {
    const [name, length] = [this.naming.whole(journey), (parent?.length ?? 0) + moves.length];
    if (length < (this.#lengths.get(name) ?? Infinity)) {
      this.#lengths.set(name, length);
      this.#open.push({ name, route: { parent, way: { moves, cleared }, length }, journey }, length);
      this.bytes += POSITION_BYTES + moves.length;
    }
  }

  /** Whether one that is no further away differs only in having fewer doors open, and so stands for it. */
  #isCovered({ name, journey }: Visit): boolean {
    if (!this.loot.hasDoors) return false;
    const shut = this.loot.shut(journey);
    const [base, doors] =
      shut === journey ? [name, []] : [this.naming.whole(shut), this.loot.takenIn(journey)];
    const others = this.#alike.get(base) ?? [];
    this.explorer.budget.spend(others.length);
    const cover = others.find((other) => other.doors.every((door) => doors.includes(door)));
    if (cover) this.winnable.follow(name, cover.name);
    else this.#alike.set(base, [...others, { name, doors }]);
    return cover !== undefined;
  }

  #playOn(visit: Visit): void {
    const { name, route, journey } = visit;
    const { path, left } = journey;
    const { errands, departures } = this.#optionsAt(name, journey);
    // With no map behind it, a position is played on only once.
    if (this.#options.delete(name)) this.bytes -= GAME_BYTES * (errands.length - 1);
    for (const errand of errands)
      if (errand.game.status !== 'won') this.#offer(route, errand, { path, game: errand.game, left });
    for (const departure of departures)
      this.#open.push({ from: visit, departure }, route.length + departure.moves.length);
  }

  #optionsAt(name: string, journey: Journey): Options {
    const { winnable, naming } = this;
    const { path, left } = journey;
    const local = naming.local(journey);
    this.explorer.budget.spend(POSITION_EFFORT);
    let options = this.#options.get(local);
    if (!options) {
      this.#options.set(local, (options = optionsOf(this.#home, this.loot, journey)));
      this.bytes += GAME_BYTES * options.errands.length;
      this.#link(local, options, (game) => naming.local({ path, game, left }));
    }
    if (local === name) return options;
    winnable.follow(name, local);
    if (!winnable.has(local)) this.#link(name, options, (game) => naming.whole({ path, game, left }));
    return options;
  }

  #link(name: string, { errands, meeting }: Options, nameOf: (game: Journey['game']) => string): void {
    const { winnable } = this;
    if (meeting) winnable.join(name, nameOf(meeting));
    for (const { game, isReal } of errands) {
      if (winnable.has(name)) return;
      if (isReal && game.status === 'won') winnable.add(name);
      else if (isReal) winnable.follow(name, nameOf(game));
    }
  }

  /** The position beyond a portal, unless the way there costs a life or wins. */
  #cross(name: string, from: Journey, { moves, cleared, before: game }: Departure): Journey | undefined {
    const before = { ...from, game };
    const after = this.explorer.turn(before, moves.at(-1) as Move);
    if (!after) return undefined;
    const isReal = cleared.length === 0 && !this.loot.forces(before, after);
    if (after.game.status === 'won') {
      if (isReal) this.winnable.add(name);
      return undefined;
    }
    const beyond = this.loot.putBack(after);
    if (isReal) this.winnable.follow(name, this.naming.whole(beyond));
    return beyond;
  }
}
