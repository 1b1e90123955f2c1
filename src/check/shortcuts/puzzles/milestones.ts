// When, and from where, a search for any win hands puzzles to their solver. It has no bearing on what is proven.
import type { Journey } from '../../../play';
import type { Explorer, Leg } from '../../explorer';
import { puzzlesInTurn } from './nearby';

/** So many positions are kept for each stage of a game. */
const PER_STAGE = 3;
/** Puzzles that are not solved may take this much work, and beyond it as much as all else. */
const FREE_EFFORT = 2_000_000;

interface Milestone<Item> {
  readonly item: Item;
  readonly journey: Journey;
}

/** The first positions in which a search achieved something new. A puzzle is best begun before it is half done. */
export class Milestones<Item> {
  /** The first of each stage, which is the least disturbed, and the others. */
  readonly #firsts: Milestone<Item>[] = [];
  readonly #others: Milestone<Item>[] = [];
  readonly #counts = new Map<string, number>();
  #wasted = 0;
  #turn = 0;
  #hasHelped = false;
  #isNewStage = false;

  constructor(readonly explorer: Explorer) {}

  note(item: Item, journey: Journey, achieved: number): void {
    const stage = `${achieved} ${journey.path}`;
    const count = this.#counts.get(stage) ?? 0;
    if (count >= PER_STAGE || journey.game.crates.length === 0) return;
    this.#counts.set(stage, count + 1);
    (count === 0 ? this.#firsts : this.#others).push({ item, journey });
    this.#isNewStage = count === 0;
  }

  /** Tries the puzzles at one of them, if the search has stalled. Once that has helped, it waits for no stall. */
  next(isStalled: boolean): { item: Item; legs: Leg[] } | undefined {
    const { budget } = this.explorer;
    const { spent } = budget;
    const isEager = this.#hasHelped && this.#isNewStage;
    this.#isNewStage = false;
    if (!(isStalled || isEager) || 2 * this.#wasted > FREE_EFFORT + spent) return undefined;
    // The latest is the furthest on, but may have spoilt a puzzle for an easy gain.
    const isEarliest = !isEager && this.#turn++ % 2 === 1;
    const milestone = (isEarliest ? this.#firsts.shift() : this.#firsts.pop()) ?? this.#others.pop();
    if (!milestone) return undefined;
    const legs = puzzlesInTurn(this.explorer, milestone.journey);
    if (legs.length > 0) this.#hasHelped = true;
    else this.#wasted += budget.spent - spent;
    return { item: milestone.item, legs };
  }
}
