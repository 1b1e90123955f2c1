// The order in which a search for any win plays on from its positions. It has no bearing on what is proven.
import FlatQueue from 'flatqueue';
import { flagValue } from '../level/script/flags';
import type { Cast, Journey } from '../play';
import { flagsRead } from '../play/actors/scripts';
import { Familiarity } from './familiarity';
import type { Estimates } from './shortcuts/estimate';

/** How much more a position's promise counts than the moves that led to it. */
const GREED = 8;
/** In moves: what a push costs that brings a win no nearer, so that spare crates are left alone at first. */
const IDLE_PUSH = 24;
/** In moves: how far the search looks around after a gain before it also doubts that gain. */
const EXCURSION = 32;
/** In moves: how much later the far legs of a position come than the near ones. */
const POSTPONEMENT = 24;
/**
 * After so much work without a more promising position, the search looks wider. It trusts the promise again after
 * each gain, but for less.
 */
const TRUSTING_EFFORT = 1_000_000;
const WARY_EFFORT = 50_000;

export interface Rank {
  readonly length: number;
  readonly promise: number;
  readonly idlePushes: number;
  /** The most that was achieved on the way here. */
  readonly peak: number;
  readonly seen: number;
  /** Whether it has achieved more than any position before it. */
  readonly isGain: boolean;
}

/** One number that sorts by three in turn. */
const ranked = (first: number, second: number, third: number): number =>
  (first * 2 ** 16 + second) * 2 ** 20 + third;

export class Agenda<Item extends { readonly journey: Journey | undefined }> {
  readonly #promising = new FlatQueue<Item>();
  /** New positions near the latest gains, and the least familiar of all. */
  readonly #nearby = new FlatQueue<Item>();
  readonly #unfamiliar = new FlatQueue<Item>();
  readonly #familiarity = new Familiarity();
  /** The moves after which so much was first achieved. */
  readonly #peakLengths = new Map<number, number>();
  #bestPromise = Infinity;
  #lastGain: number;
  #patience = TRUSTING_EFFORT;
  #turn = 0;

  constructor(readonly estimates: Estimates) {
    this.#lastGain = estimates.budget.spent;
  }

  get bytes(): number {
    return this.#familiarity.bytes;
  }

  /** Whether the promising positions have led nowhere for a while. */
  get isStalled(): boolean {
    return this.estimates.budget.spent - this.#lastGain > this.#patience;
  }

  rank(cast: Cast, journey: Journey, length: number, parent: Rank | undefined): Rank {
    const { estimates } = this;
    const { achieved, promise, flags } = estimates.standing(cast, journey);
    if (promise < this.#bestPromise) [this.#bestPromise, this.#lastGain] = [promise, estimates.budget.spent];
    const isBetter = !parent || promise < parent.promise;
    const isIdle = !isBetter && journey.game.events.some(({ kind }) => kind === 'push');
    const isGain = !parent || achieved > parent.peak;
    const peak = isGain ? achieved : parent.peak;
    if (!this.#peakLengths.has(peak)) this.#peakLengths.set(peak, length);
    const values = flagsRead(estimates.linked.casts).map((flag) => flagValue(flags, flag));
    const seen = this.#familiarity.note(cast, journey, `${peak} ${journey.path}`, values);
    const idlePushes = (parent?.idlePushes ?? 0) + Number(isIdle);
    return { length, promise, idlePushes, peak, seen, isGain };
  }

  add(item: Item, { length, promise, idlePushes, peak, seen }: Rank, isPostponed = false): void {
    const late = isPostponed ? length + POSTPONEMENT : length;
    this.#promising.push(item, late + IDLE_PUSH * idlePushes + GREED * promise);
    const peakLength = this.#peakLengths.get(peak) ?? 0;
    this.#nearby.push(item, ranked(Math.max(seen, 1), 0, late - peakLength - EXCURSION * peak));
    this.#unfamiliar.push(item, ranked(seen, -peak, late));
  }

  /** Each queue has every item, so any is empty only when all have been played on. */
  next(): Item | undefined {
    let queue = this.#promising;
    if (this.isStalled) {
      this.#patience = WARY_EFFORT;
      queue = [this.#nearby, queue, this.#nearby, this.#unfamiliar][this.#turn++ % 4] ?? queue;
    }
    while (queue.length > 0 && !queue.peek()?.journey) queue.pop();
    return queue.pop();
  }
}
