/** Work that stops after each small step, about as long as rules take on one chunk, with the share that is done. */
export type Work<Result> = Generator<number, Result>;

/** Work under way. It keeps its result, or what it threw, for all who ask. */
export class Progress<Result> {
  /** From 0 to 1. */
  share = 0;
  readonly #work: Work<Result>;
  #outcome: (() => Result) | undefined;

  constructor(work: Work<Result>) {
    this.#work = work;
  }

  /** Gives the result, if up to `steps` more lead to it. */
  advance(steps: number): Result | undefined {
    for (let step = 0; step < steps && !this.#outcome; step++) {
      try {
        const next = this.#work.next();
        if (next.done) this.#outcome = () => next.value;
        else this.share = next.value;
      } catch (error) {
        this.#outcome = () => {
          throw error;
        };
      }
    }
    return this.#outcome?.();
  }

  finish(): Result {
    return this.advance(Infinity) as Result;
  }
}
