import type { Budget } from './budget';
import { type FloorPlan, opposite, WAYS } from './floorPlan';

const SEED = 255;

/** What a flood does at a cell that is more than bare floor, as it comes from the cell `from` by `way`. */
export type Meeting = (index: number, from: number, way: number) => 'enter' | 'skip' | 'stop';

/** Spreads over a floor plan, nearest cells first, and remembers the way to each. */
export class Flood {
  /** For each cell: 0 until it is reached, then one more than the way that led there. */
  readonly came: Uint8Array;
  #lowest = Infinity;
  #highest = -1;

  constructor(
    readonly plan: FloorPlan,
    readonly budget: Budget,
  ) {
    this.came = new Uint8Array(plan.cells.length);
  }

  clear(): void {
    this.came.fill(0, this.#lowest, this.#highest + 1);
    [this.#lowest, this.#highest] = [Infinity, -1];
  }

  /** Goes on from what was reached before. `steps`, if given, gets each new cell's distance from the seeds. */
  spread(seeds: readonly number[], meet: Meeting, steps?: Int32Array): void {
    const { plan, came } = this;
    const { cells, ways } = plan;
    const exits = new Int32Array(ways);
    let edge = seeds.filter((seed) => came[seed] === 0);
    for (const seed of edge) this.#reach(seed, SEED);
    for (let distance = 0; edge.length > 0; distance++) {
      const next: number[] = [];
      for (const from of edge) {
        if (steps) steps[from] = distance;
        plan.exits(from, exits);
        for (let way = 0; way < ways; way++) {
          const index = exits[way] ?? -1;
          if (index < 0 || came[index] !== 0) continue;
          const answer = cells[index] === 0 ? 'enter' : meet(index, from, way);
          if (answer === 'stop') return;
          if (answer === 'skip') continue;
          this.#reach(index, way + 1);
          next.push(index);
        }
      }
      this.budget.spend(edge.length);
      edge = next;
    }
  }

  #reach(index: number, how: number): void {
    this.came[index] = how;
    if (index < this.#lowest) this.#lowest = index;
    if (index > this.#highest) this.#highest = index;
  }

  /** The moves from a seed to a cell that was reached. */
  movesTo(target: number): string {
    const moves: (string | undefined)[] = [];
    for (let index = target; this.came[index] !== SEED;) {
      const way = (this.came[index] ?? 1) - 1;
      moves.push(WAYS[way]);
      index = this.plan.beside(index, opposite(way));
    }
    return moves.reverse().join('');
  }
}
