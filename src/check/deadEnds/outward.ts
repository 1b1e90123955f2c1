import FlatQueue from 'flatqueue';
import type { Thing } from '../../level/meaning/things';
import type { Journey } from '../../play';
import type { Stride } from '../../play/moves';
import type { Explorer, Leg } from '../explorer';
import { WAYS } from '../floorPlan';
import type { LooseLoot } from '../shortcuts/looseLoot';
import type { Winnable } from './winnable';

/** In bytes, roughly: a position that was seen, and a game that is still kept. */
const POSITION_BYTES = 400;
const GAME_BYTES = 1000;

/** A position, and the shortest way to it that is known. */
export interface Stop {
  readonly name: string;
  readonly parent: Stop | undefined;
  /** From the parent. */
  readonly moves: string;
  readonly length: number;
}

export interface Visit {
  readonly stop: Stop;
  readonly journey: Journey;
}

export function movesTo(last: Stop): string {
  const legs: string[] = [];
  for (let stop: Stop | undefined = last; stop; stop = stop.parent) legs.push(stop.moves);
  return legs.reverse().join('');
}

/**
 * Goes through all positions that the player can come to, the nearest first, and tells `winnable` what leads where.
 * It leaves out those on bare floor, which can be walked back and so loses nothing.
 */
export class Outward {
  /** Roughly, all that it holds. */
  bytes = 0;
  readonly #lengths = new Map<string, number>();
  readonly #open = new FlatQueue<Visit>();
  /** By a position's name with the loose doors shut: those that were visited, with the doors open in each. */
  readonly #alike = new Map<string, { name: string; doors: readonly Thing[] }[]>();

  constructor(
    readonly explorer: Explorer,
    readonly loot: LooseLoot,
    readonly winnable: Winnable,
    readonly nameOf: (journey: Journey) => string,
    start: Journey,
  ) {
    this.#offer(undefined, '', start);
  }

  /** The nearest position that it has not given yet. */
  next(): Visit | undefined {
    for (let visit = this.#open.pop(); visit; visit = this.#open.pop()) {
      this.bytes -= GAME_BYTES;
      if (visit.stop.length !== this.#lengths.get(visit.stop.name) || this.#isCovered(visit)) continue;
      this.#playOn(visit);
      return visit;
    }
    return undefined;
  }

  #offer(parent: Stop | undefined, moves: string, journey: Journey): string {
    const [name, length] = [this.nameOf(journey), (parent?.length ?? 0) + moves.length];
    if (length < (this.#lengths.get(name) ?? Infinity)) {
      this.#lengths.set(name, length);
      this.#open.push({ stop: { name, parent, moves, length }, journey }, length);
      this.bytes += POSITION_BYTES + GAME_BYTES + 2 * name.length + moves.length;
    }
    return name;
  }

  /** Whether one that is no further away differs only in having fewer doors open, and so stands for it. */
  #isCovered({ stop, journey }: Visit): boolean {
    if (!this.loot.hasDoors) return false;
    const [shut, doors] = [this.nameOf(this.loot.shut(journey)), this.loot.takenIn(journey)];
    const others = this.#alike.get(shut) ?? [];
    this.explorer.budget.spend(others.length);
    const cover = others.find((other) => other.doors.every((door) => doors.includes(door)));
    if (cover) this.winnable.follow(stop.name, cover.name);
    else this.#alike.set(shut, [...others, { name: stop.name, doors }]);
    return cover !== undefined;
  }

  #playOn({ stop, journey }: Visit): void {
    const { loot, winnable } = this;
    const armed = loot.armed(journey);
    const legs = this.explorer.legs(armed, false);
    for (const { moves, journey: after } of legs) {
      const isReal = !loot.forces(armed, after);
      if (after.game.status !== 'won') {
        const name = this.#offer(stop, moves, loot.putBack(after));
        if (isReal) winnable.follow(stop.name, name);
      } else if (isReal) winnable.add(stop.name);
    }
    const meeting = this.#meetingPlace(journey, legs);
    if (meeting === undefined) return;
    winnable.follow(stop.name, meeting);
    winnable.follow(meeting, stop.name);
  }

  /** Names one position that the player can walk to and back from, and mostly the same from all over a room. */
  #meetingPlace(journey: Journey, legs: readonly Leg[]): string | undefined {
    const { game } = journey;
    const { player } = game;
    if (!player || legs.length === 0) return undefined;
    const plan = this.explorer.planOf(journey);
    let lowest = Infinity;
    for (const { moves } of legs) {
      let index = plan.indexOf(player.cell);
      for (const move of moves.slice(0, -1)) index = plan.beside(index, WAYS.indexOf(move as Stride));
      lowest = Math.min(lowest, index);
    }
    return this.nameOf({ ...journey, game: { ...game, player: { ...player, cell: plan.cellAt(lowest) } } });
  }
}
