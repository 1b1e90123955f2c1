import FlatQueue from 'flatqueue';
import type { Thing } from '../../level/meaning/things';
import type { Journey, Move } from '../../play';
import type { Explorer } from '../explorer';
import type { LooseLoot } from '../shortcuts/looseLoot';
import type { Naming } from './naming';
import { type Departure, HomeExplorer, type Options, optionsOf } from './options';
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
  readonly moves: string;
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

export function movesOf(last: Route): string {
  const legs: string[] = [];
  for (let route: Route | undefined = last; route; route = route.parent) legs.push(route.moves);
  return legs.reverse().join('');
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
    this.#offer(undefined, '', start);
  }

  /** The nearest position that it has not given yet. */
  next(): Visit | undefined {
    for (let item = this.#open.pop(); item; item = this.#open.pop()) {
      if ('departure' in item) this.#cross(item);
      else if (item.route.length === this.#lengths.get(item.name) && !this.#isCovered(item)) {
        this.#playOn(item);
        return item;
      }
    }
    return undefined;
  }

  #offer(parent: Route | undefined, moves: string, journey: Journey): string {
    const [name, length] = [this.naming.whole(journey), (parent?.length ?? 0) + moves.length];
    if (length < (this.#lengths.get(name) ?? Infinity)) {
      this.#lengths.set(name, length);
      this.#open.push({ name, route: { parent, moves, length }, journey }, length);
      this.bytes += POSITION_BYTES + 2 * name.length + moves.length;
    }
    return name;
  }

  /** Whether one that is no further away differs only in having fewer doors open, and so stands for it. */
  #isCovered({ name, journey }: Visit): boolean {
    if (!this.loot.hasDoors) return false;
    const shut = this.loot.shut(journey);
    const [base, doors] = shut === journey ? [name, []] : [this.naming.whole(shut), this.loot.takenIn(journey)];
    const others = this.#alike.get(base) ?? [];
    this.explorer.budget.spend(others.length);
    const cover = others.find((other) => other.doors.every((door) => doors.includes(door)));
    if (cover) this.winnable.follow(name, cover.name);
    else this.#alike.set(base, [...others, { name, doors }]);
    return cover !== undefined;
  }

  #playOn(visit: Visit): void {
    const { winnable, naming } = this;
    const { name, route, journey } = visit;
    const { path, left } = journey;
    const local = naming.local(journey);
    const known = this.#options.get(local);
    const options = known ?? optionsOf(this.#home, this.loot, journey);
    if (!known) this.bytes += GAME_BYTES * (local === name ? 1 : options.errands.length);
    if (!known && local !== name) {
      this.#options.set(local, options);
      this.#link(local, options, (game) => naming.local({ path, game, left }));
    }
    if (local !== name) winnable.follow(name, local);
    this.explorer.budget.spend(POSITION_EFFORT);
    this.#link(name, options, (game) => naming.whole({ path, game, left }));
    for (const { moves, game } of options.errands)
      if (game.status !== 'won') this.#offer(route, moves, { path, game, left });
    for (const departure of options.departures)
      this.#open.push({ from: visit, departure }, route.length + departure.moves.length);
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

  #cross({ from, departure: { moves, before: game } }: Crossing): void {
    const before = { ...from.journey, game };
    const after = this.explorer.turn(before, moves.at(-1) as Move);
    if (!after) return;
    this.bytes += GAME_BYTES;
    const isReal = !this.loot.forces(before, after);
    if (after.game.status !== 'won') {
      const name = this.#offer(from.route, moves, this.loot.putBack(after));
      if (isReal) this.winnable.follow(from.name, name);
    } else if (isReal) this.winnable.add(from.name);
  }
}
