import { create } from 'zustand';
import type { Point } from '../../level/geometry/plane';
import type { Level } from '../../level/level';
import type { ProjectPath } from '../../level/paths';
import type { Project } from '../../project/project';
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

export const closeComparison = (): void => useComparison.setState({}, true);

export function chosenEntry({ result, chosen }: Comparison): Entry | undefined {
  if (!chosen) return undefined;
  const likely = result?.entries[chosen.at];
  return likely?.key === chosen.key ? likely : result?.entries.find(({ key }) => key === chosen.key);
}
