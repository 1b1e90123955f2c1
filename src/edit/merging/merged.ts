import type { Level } from '../../level/level';
import type { Change } from '../changes/change';
import { changesBetween } from '../changes/changesBetween';
import { mergedValue } from './threeWay';

export interface MergedLevel {
  /** Has ours wherever the sides clash. */
  readonly level: Level;
  /** `after` is ours, which the level holds, and `before` is theirs. So `takenBack(level, conflict)` takes theirs. */
  readonly conflicts: readonly Change[];
  /** Sentences on what needs no decision but may need a look, such as new ids. */
  readonly notes: readonly string[];
}

/** The level with what both sides did to `base`. */
export function merged(base: Level, ours: Level, theirs: Level): MergedLevel {
  const level = mergedValue(base, ours, theirs);
  return { level, conflicts: changesBetween(mergedValue(base, theirs, ours), level), notes: [] };
}
