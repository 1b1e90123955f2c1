// The common version may itself hold a conflict: it was committed so, or git made it by merging two ancestors. It has
// only one side's value, so a side that chose that value would seem not to have chosen.
import { conflictNotes, withoutNotes } from '../../../level/conflictNotes';
import type { Level } from '../../../level/level';
import { changesBetween } from '../../changes/changesBetween';
import { allTakenBack, takenBack } from '../../changes/takenBack';
import type { MergedLevel } from '../merged';
import type { Versions } from '../threeWay';
import { conflictsIn, type Conflict, isSpoken } from './conflicts';

type MergeLevels = (...versions: Versions<Level>) => MergedLevel;

/** Merges without the notes. What the sides have settled in different ways is a conflict again. */
export function mergedOverConflicts(merge: MergeLevels, [base, ours, theirs]: Versions<Level>): MergedLevel {
  const [old, own, other] = [withoutNotes(base), withoutNotes(ours), withoutNotes(theirs)];
  const open = new Set([ours, theirs].flatMap(conflictNotes).map(({ value }) => value));
  const decided = conflictsIn(base).filter(({ note }) => note && !open.has(note.value));
  const took = (side: Level, conflict: Conflict): boolean =>
    changesBetween(takenBack(side, conflict), side).length === 0;
  const disputed = decided.filter((conflict) => took(own, conflict) !== took(other, conflict));
  if (disputed.length === 0) return merge(old, own, other);
  /** A merge from a base that has what the loser chose. */
  const lostBy = (loser: Level): MergedLevel =>
    merge(
      allTakenBack(
        old,
        disputed.filter((conflict) => took(loser, conflict)),
      ),
      own,
      other,
    );
  const [result, rival] = [lostBy(other), lostBy(own)];
  const reopened = changesBetween(allTakenBack(rival.level, rival.conflicts), result.level);
  return { ...result, conflicts: [...reopened, ...result.conflicts.filter(isSpoken)] };
}
