/** The four ways, ordered so that `way ^ 1` is the opposite of `way`. */
export const WAYS = ['l', 'r', 'u', 'd'] as const;

/**
 * A push puzzle as a graph, which knows nothing of rows and edges and so is the same with or without wrapping.
 * Floor cells are numbered from 1, and 0 stands for every wall.
 */
export interface Board {
  /** One more than the highest cell. */
  readonly size: number;
  /** At `cell * 4 + way`: the neighbouring cell, which is never `cell` itself. */
  readonly next: Uint16Array;
  readonly player: number;
  /** Both rising, and without repeats. */
  readonly crates: readonly number[];
  readonly targets: readonly number[];
}

/** Numbers `cells`, which must hold the player, the crates and the targets. All other cells are walls. */
export function boardOf(
  cells: readonly number[],
  beside: (cell: number, way: number) => number,
  player: number,
  crates: readonly number[],
  targets: readonly number[],
): Board {
  const numbers = new Map(cells.map((cell, at) => [cell, at + 1]));
  const numberOf = (cell: number): number => numbers.get(cell) ?? 0;
  const next = new Uint16Array(4 * (cells.length + 1));
  for (const [cell, number] of numbers)
    for (let way = 0; way < 4; way++)
      next[4 * number + way] = beside(cell, way) === cell ? 0 : numberOf(beside(cell, way));
  return {
    size: cells.length + 1,
    next,
    player: numberOf(player),
    crates: crates.map(numberOf),
    targets: targets.map(numberOf),
  };
}

/** A crate's move, as `cell * 4 + way`. */
export type Shove = number;

/** How crates move in one direction of time. The tables are by `Shove`, and hold 0 where a wall forbids it. */
export interface Motion {
  /** Where the crate ends up. */
  readonly to: Uint16Array;
  /** Where the player stands before, and after. */
  readonly before: Uint16Array;
  readonly after: Uint16Array;
  /** The other cell that must be free, besides `to`. */
  readonly room: Uint16Array;
  /** Where crates must end up. */
  readonly goals: readonly number[];
}

export function motionOf({ size, next, crates, targets }: Board, kind: 'push' | 'pull'): Motion {
  const table = (): Uint16Array => new Uint16Array(size * 4);
  const [to, room, after] = [table(), table(), table()];
  for (let shove = 4; shove < size * 4; shove++) {
    const [cell, ahead] = [shove >> 2, next[shove] ?? 0];
    const other = next[kind === 'push' ? shove ^ 1 : ahead * 4 + (shove & 3)] ?? 0;
    // On a loop of two cells, the player stands where the crate would go.
    if (!ahead || !other || ahead === next[shove ^ 1]) continue;
    to[shove] = ahead;
    room[shove] = other;
    after[shove] = kind === 'push' ? cell : other;
  }
  return kind === 'push'
    ? { to, room, after, before: room, goals: targets }
    : { to, room, after, before: to, goals: crates };
}

export function flagsOf(size: number, cells: readonly number[]): Uint8Array {
  const flags = new Uint8Array(size);
  for (const cell of cells) flags[cell] = 1;
  return flags;
}
