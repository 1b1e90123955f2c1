import type { Board } from './board';
import { movesOf } from './floor';
import { findPushes } from './search';
import { fewerMoves } from './shorten';

export type CrateVerdict =
  | { readonly verdict: 'solved'; readonly moves: string; readonly shortest: boolean }
  | { readonly verdict: 'unsolvable' | 'unknown' };

const MEMORY_BYTES = 384 * 2 ** 20;

/** What shortening may cost, counted in pushes tried on a board of one cell and one crate. */
const SHORTENING_EFFORT = 2 ** 24;
const GREEDY_WEIGHT = 6;

function shortened(board: Board, found: string, shouldStop: () => boolean): CrateVerdict {
  const effort = SHORTENING_EFFORT / (board.size + 8 * board.crates.length);
  let moves = found;
  for (const weight of [1, GREEDY_WEIGHT]) {
    const pushes = fewerMoves(
      board,
      { limit: moves.length, weight, effort: weight === 1 ? effort : effort / 2 },
      shouldStop,
    );
    if (pushes === 'unknown') continue;
    if (pushes !== 'unsolvable') moves = movesOf(board, pushes);
    return { verdict: 'solved', moves, shortest: weight === 1 || pushes === 'unsolvable' };
  }
  return { verdict: 'solved', moves, shortest: false };
}

/** Finds some way to fill every target, and then, if it `shortens`, spends a little on a shorter one. */
export function solveBoard(
  board: Board,
  shouldStop: () => boolean,
  bytes = MEMORY_BYTES,
  shortens = true,
): CrateVerdict {
  const { crates, targets } = board;
  if (crates.length < targets.length) return { verdict: 'unsolvable' };
  if (targets.every((cell) => crates.includes(cell))) return { verdict: 'solved', moves: '', shortest: true };
  try {
    const pushes = findPushes(board, shouldStop, bytes);
    if (typeof pushes === 'string') return { verdict: pushes };
    const moves = movesOf(board, pushes);
    return shortens ? shortened(board, moves, shouldStop) : { verdict: 'solved', moves, shortest: false };
  } catch (error) {
    // The machine would not give the memory.
    if (error instanceof RangeError) return { verdict: 'unknown' };
    throw error;
  }
}
