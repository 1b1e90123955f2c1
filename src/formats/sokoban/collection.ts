import { extensionOf, type ProjectPath } from '../../level/paths';

export interface Credits {
  readonly title?: string;
  readonly author?: string;
  /** Every other line of text, such as terms of use. */
  readonly notes: readonly string[];
}

export interface Puzzle extends Credits {
  /** Of `#@+$*.` and spaces, and possibly ragged. */
  readonly rows: readonly string[];
}

export interface Collection extends Credits {
  readonly puzzles: readonly Puzzle[];
}

export const SOKOBAN_EXTENSIONS = ['xsb', 'sok', 'txt'];

export const SOKOBAN_LIMITS = { bytes: 16 * 2 ** 20, side: 256, puzzles: 10_000, cells: 2 ** 22 } as const;

export const isSokobanPath = (path: ProjectPath): boolean => SOKOBAN_EXTENSIONS.includes(extensionOf(path));
