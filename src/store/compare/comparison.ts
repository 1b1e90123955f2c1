// What the page needs of a comparison before one is opened. All else in this folder loads on demand.
import { create } from 'zustand';
import { conflictNotes } from '../../level/conflictNotes';
import type { Point } from '../../level/geometry/plane';
import type { Level } from '../../level/level';
import { memoize } from '../../level/memoize';
import type { ProjectPath } from '../../level/paths';
import type { Project } from '../../project/project';
import { whileReading } from '../shell/shell';
import type { Entry } from './entries';

/** What the open map is compared with. */
export type Baseline =
  | { readonly kind: 'saved' | 'conflicts' }
  | { readonly kind: 'snapshot'; readonly name: string; readonly project: Project }
  /** It is a version of the map at `path` only. */
  | { readonly kind: 'file'; readonly name: string; readonly path: ProjectPath; readonly bytes: Uint8Array };

/** The map as the baseline has it. `shift` lays it over the open one, in world pixels, if that was resized. */
export interface OtherSide {
  readonly level: Level;
  readonly shift: Point;
}

export interface Result {
  readonly path: ProjectPath;
  /** The version of the open map that was compared. */
  readonly level: Level;
  readonly entries: readonly Entry[];
  readonly other?: OtherSide;
  /** Why there are no entries, unless nothing differs. */
  readonly note?: string;
}

interface Comparison {
  /** Absent while nothing is compared. */
  readonly baseline?: Baseline;
  /** Absent until the first is ready. After an edit it is behind for a moment. */
  readonly result?: Result;
  /** The chosen entry. Once that has gone, `at` still says where the next one is. */
  readonly chosen?: { readonly key: string; readonly at: number };
  /** Drawn in place of the open map. */
  readonly flipped?: OtherSide;
}

export const useComparison = create<Comparison>()(() => ({}));

/** Those of a map and of its tilesets. */
export const conflictCount = memoize((level: Level): number =>
  level.tilesets.reduce(
    (sum, { tileset }) => sum + conflictNotes(tileset).length,
    conflictNotes(level).length,
  ),
);

export const closeComparison = (): void => useComparison.setState({}, true);

export const withComparing = (act: (actions: typeof import('./actions')) => unknown): Promise<boolean> =>
  whileReading('Comparing', async () => void act(await import('./actions')));
