import { blocks } from '../../../level/meaning/blocking';
import { cellKey } from '../../../level/cells/cellKey';
import type { Level } from '../../../level/level';
import type { Point } from '../../../level/geometry/plane';
import { movementOf } from '../../../level/meaning/settings';
import type { ThingKind } from '../../../level/meaning/kinds';
import { thingsOf } from '../../../level/meaning/things';
import { memoize } from '../../../level/memoize';
import { type Game, startGame, STRIDES, whyUnplayable } from '../../../play';
import { cellBeyond, thingsOfKind } from '../../../play/places/board';
import { type Board, WAYS } from './board';
import { type CrateVerdict, solveBoard } from './solve';

export type { CrateVerdict };

const KINDS: readonly ThingKind[] = ['player', 'crate', 'target'];

/** Cells have 16-bit numbers, and the bound keeps a distance for each cell and crate. */
const MOST = { cells: 2 ** 16 - 1, crates: 512, distances: 2 ** 22 };

export const isCratePuzzle = memoize(
  (level: Level): boolean =>
    movementOf(level) === 'grid' &&
    thingsOf(level).every(({ kind, script }) => !script && KINDS.includes(kind)) &&
    !whyUnplayable(level),
);

/** Numbers the cells that no wall parts from `start`. Gives up past the most that a board can have. */
function roomAround(
  level: Level,
  start: Point,
): { numbers: Map<number, number>; next: number[] } | undefined {
  const [cells, numbers, next] = [[start], new Map([[cellKey(start), 1]]), [0, 0, 0, 0]];
  for (const cell of cells) {
    for (const way of WAYS) {
      const beside = cellBeyond(level, cell, STRIDES[way]);
      if (beside && !numbers.has(cellKey(beside))) numbers.set(cellKey(beside), cells.push(beside));
      next.push(beside && cellKey(beside) !== cellKey(cell) ? (numbers.get(cellKey(beside)) ?? 0) : 0);
    }
    if (cells.length >= MOST.cells) return undefined;
  }
  return { numbers, next };
}

/**
 * Solves a level of nothing but walls, a player, crates and targets with `grid` movement. Gives nothing for
 * any other, for one that is too large, and when the player starts inside a wall or a crate. It begins at the
 * level's start, or at the running game `from`.
 */
export function solveCrates(
  level: Level,
  shouldStop: () => boolean,
  from?: Game,
  shortens = true,
): CrateVerdict | undefined {
  if (!isCratePuzzle(level)) return undefined;
  const game = from ?? startGame(level);
  const start = game.player?.cell;
  const crates = new Set(game.crates.map(({ cell }) => cellKey(cell)));
  const targets = new Set(thingsOfKind(level, 'target').map(({ cell }) => cellKey(cell)));
  if (!start || blocks(level, start) || crates.has(cellKey(start))) return undefined;
  if (targets.size === 0 || targets.size > crates.size) return { verdict: 'unsolvable' };
  const empty = [...targets].filter((key) => !crates.has(key));
  // An edit can fill the last target of a running game, which then still takes a move.
  if (empty.length === 0) return from ? undefined : { verdict: 'solved', moves: '', shortest: true };

  const room = roomAround(level, start);
  if (!room) return undefined;
  const { numbers, next } = room;
  if (empty.some((key) => !numbers.has(key))) return { verdict: 'unsolvable' };
  const within = (keys: Set<number>): number[] =>
    [...keys].flatMap((key) => numbers.get(key) ?? []).sort((a, b) => a - b);
  const board: Board = {
    size: numbers.size + 1,
    next: Uint16Array.from(next),
    player: 1,
    crates: within(crates),
    targets: within(targets),
  };
  if (board.crates.length > Math.min(MOST.crates, MOST.distances / board.size)) return undefined;
  return solveBoard(board, shouldStop, undefined, shortens);
}
