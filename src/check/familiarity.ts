import { cellKey } from '../level/cells/cellKey';
import { hash } from '../level/random';
import type { Cast, Journey } from '../play';

/** Roughly. Each stage has a table of counts for each thing. */
const TABLE_BYTES = 220;
const COUNT_BYTES = 40;

/** What lies within so many cells of the player makes one scene. */
const NEAR = 4;
const SCENE = -1;

/**
 * Counts how often a search has had the player, and each thing that it pushes, in each cell. Trying the least
 * familiar positions first finds a far switch, or the way of one crate to a plate, without knowing what either is for.
 */
export class Familiarity {
  /** By stage, then by a thing's key or a value's place, then by cell or value. */
  readonly #counts = new Map<string, Map<string | number, Map<number, number>>>();
  /** Roughly, all that it holds. */
  bytes = 0;

  /**
   * Notes a position, and gives how often the rarest part of it was seen before in the same `stage` of the game.
   * `values` are further parts, such as flags, and come in the same order each time. A new scene of known parts gives 1.
   */
  note(cast: Cast, { game }: Journey, stage: string, values: readonly number[] = []): number {
    const parts = this.#counts.get(stage) ?? new Map<string | number, Map<number, number>>();
    this.#counts.set(stage, parts);
    let least = Infinity;
    const tally = (part: string | number, value: number): void => {
      let counts = parts.get(part);
      if (!counts) {
        parts.set(part, (counts = new Map<number, number>()));
        this.bytes += TABLE_BYTES;
      }
      const count = counts.get(value) ?? 0;
      counts.set(value, count + 1);
      if (count === 0) this.bytes += COUNT_BYTES;
      least = Math.min(least, count);
    };
    const pushed = cast.actors.flatMap(({ list, bump }) => (list && bump ? game[list] : []));
    for (const { key = '', cell } of game.player ? [game.player, ...pushed] : pushed)
      tally(key, cellKey(cell));
    for (const [index, value] of values.entries()) tally(index, value);
    if (!game.player || pushed.length < 2) return least;
    // A small puzzle is tried in all its arrangements, but not again for each of the puzzles around it.
    const { x, y } = game.player.cell;
    let scene = hash(x, y);
    for (const { cell } of pushed)
      if (Math.abs(cell.x - x) <= NEAR && Math.abs(cell.y - y) <= NEAR) scene ^= hash(cell.x, cell.y, 1);
    const single = least;
    tally(SCENE, scene);
    return single > 0 && least > 0 ? single + 1 : Math.min(single, 1);
  }
}
