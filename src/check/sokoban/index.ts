import type { Level } from '../../level/level';

export type CrateVerdict =
  | { readonly verdict: 'solved'; readonly moves: string; readonly shortest: boolean }
  | { readonly verdict: 'unsolvable' | 'unknown' };

/** Gives nothing for a level that is more than walls, a player, crates and targets with `grid` movement. */
export const solveCrates: (level: Level, shouldStop: () => boolean) => CrateVerdict | undefined = () =>
  undefined;
