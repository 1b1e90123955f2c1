/** Unwinds a search whose time is up. */
class Stopped extends Error {}

/** So much effort passes between two looks at the clock. */
const POLL_EFFORT = 20_000;

/** Counts work, in units of about one flooded cell, and ends it when `shouldStop` says so. */
export class Budget {
  spent = 0;
  #nextPoll = POLL_EFFORT;

  constructor(readonly shouldStop: () => boolean) {}

  spend(effort: number): void {
    this.spent += effort;
    if (this.spent < this.#nextPoll) return;
    this.#nextPoll = this.spent + POLL_EFFORT;
    if (this.shouldStop()) throw new Stopped();
  }
}

/** What `work` gives, or nothing if its time ran out. */
export function unlessStopped<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Stopped) return undefined;
    throw error;
  }
}

/** A `shouldStop` for a budget, which also ends its work after about so much effort. */
export function withinEffort(effort: number, shouldStop: () => boolean): () => boolean {
  let left = effort;
  return () => (left -= POLL_EFFORT) < 0 || shouldStop();
}
