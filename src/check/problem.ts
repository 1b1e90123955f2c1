import type { Point } from '../level/geometry/plane';
import type { ProjectPath } from '../level/paths';

/** In the order in which a map's are listed. */
export const PROBLEM_KINDS = [
  'merge-conflict',
  'player-in-wall',
  'script-mistake',
  'door-without-key',
  'portal-to-nowhere',
  'too-few-crates',
  'prize-without-bear',
  'unreachable',
  'unknown-setting',
  'missing-next',
  'tile-outside-tileset',
  'auto-layer',
  'old-art',
  'broken-run',
  'dead-end',
] as const;

/** These are only ever the causes of a level that is proven unbeatable. */
type CauseKind =
  | 'stuck-crate'
  | 'unfilled-target'
  | 'too-few-keys'
  | 'key-out-of-reach'
  | 'unmet-condition'
  | 'blocked-way'
  | 'unachievable';

export type ProblemKind = (typeof PROBLEM_KINDS)[number] | CauseKind;

export interface Place {
  readonly path: ProjectPath;
  readonly cell: Point;
}

export interface Problem {
  readonly kind: ProblemKind;
  readonly path: ProjectPath;
  readonly text: string;
  /** Absent for a fault of the whole map. */
  readonly cell?: Point;
  /** The further places that its text speaks of. */
  readonly others?: readonly Place[];
  /** The file that is missing or cannot be read, if that is the cause. */
  readonly lacks?: ProjectPath;
}

export type Fault = Pick<Problem, 'text' | 'cell' | 'lacks'>;

export type Faults = Partial<Record<ProblemKind, Fault[]>>;

/** The same for two problems that say the same of the same place. */
export const problemName = ({ kind, path, cell, text }: Problem): string =>
  JSON.stringify([kind, path, cell?.x, cell?.y, text]);

/** The first of each. */
export function distinctProblems<Item extends Problem>(problems: readonly Item[]): Item[] {
  const names = new Set<string>();
  return problems.filter((problem) => !names.has(problemName(problem)) && names.add(problemName(problem)));
}
