import type { Point } from '../../level/geometry/plane';
import type { ProjectPath } from '../../level/paths';
import type { Owner } from '../../project/references/sites';
import type { Place, ProblemKind } from '../problem';

/** A file, and the part of it if that is known. */
export interface Spot extends Owner {
  readonly path: ProjectPath;
  readonly cell?: Point;
  readonly property?: string;
}

export type FaultKind =
  ProblemKind | 'missing-file' | 'wrong-case' | 'unreadable-file' | 'missing-object' | 'world-entry';

/** One entry in a game's list of problems. */
export interface Fault extends Spot {
  readonly kind: FaultKind;
  readonly text: string;
  /** The further places that its text speaks of. */
  readonly others?: readonly Place[];
  /** Of a file that is missing, is named in the wrong case or cannot be read: where it is needed. */
  readonly uses?: readonly Spot[];
  /** The files that those uses may mean, if there are any. */
  readonly elsewhere?: readonly ProjectPath[];
}
