// The table of the game's levels: its order, and the row that the user is at. Both outlast a jump to the map.
import { create } from 'zustand';
import { byName } from '../../check/starts';
import { isSandbox } from '../../check/verdict';
import type { ProjectPath } from '../../level/paths';
import type { LevelState } from './methods';

const WORST_FIRST = ['unsolvable', 'unknown', 'reachable', 'solved'];

/** What each column but the name is sorted by. */
const FIGURES = {
  number: ({ number }) => number,
  verdict: ({ conclusion }) =>
    conclusion &&
    (isSandbox(conclusion.verdict) ? WORST_FIRST.length : WORST_FIRST.indexOf(conclusion.verdict.verdict)),
  moves: ({ tuning }) => tuning?.moves,
  pushes: ({ tuning }) => tuning?.pushes,
  seconds: ({ tuning }) => tuning?.seconds,
  unneeded: ({ tuning }) => tuning?.unneededCount,
} satisfies Record<string, (level: LevelState) => number | undefined>;

export type Column = keyof typeof FIGURES | 'name';

export interface Sorting {
  readonly column: Column;
  readonly isDescending: boolean;
}

export const useLevelTable = create<{ readonly sorting: Sorting; readonly current?: ProjectPath }>()(() => ({
  sorting: { column: 'number', isDescending: false },
}));

/** A second time turns the order round. The levels with most that is never needed come first. */
export const sortBy = (column: Column): void =>
  useLevelTable.setState(({ sorting }) => ({
    sorting: {
      column,
      isDescending: column === sorting.column ? !sorting.isDescending : column === 'unneeded',
    },
  }));

/** Levels without that figure come last either way, and equal ones keep the order of play. */
export function sortedLevels(levels: readonly LevelState[], { column, isDescending }: Sorting): LevelState[] {
  const way = isDescending ? -1 : 1;
  function compare(a: LevelState, b: LevelState): number {
    if (column === 'name') return way * byName(a.start, b.start);
    const [first, second] = [FIGURES[column](a), FIGURES[column](b)];
    if (first === undefined || second === undefined)
      return Number(first === undefined) - Number(second === undefined);
    return way * (first - second);
  }
  return levels.toSorted((a, b) => compare(a, b) || a.number - b.number);
}
