import { allTakenBack } from '../../edit/changes/takenBack';
import type { Conflict } from '../../edit/merging/kept/conflicts';
import { Refusal } from '../../edit/refusal';
import { type UnknownClash, withTheirNodes } from '../../formats/tiled/merging/unknownClashes';
import type { Level } from '../../level/level';

export type Side = 'ours' | 'theirs';

function withTheirUnknown(level: Level, { unknown, says }: Conflict): Level {
  const result = unknown ? withTheirNodes(level, unknown as UnknownClash) : level;
  if (result) return result;
  throw new Refusal(
    `Theirs cannot be taken, since its place is gone or the file has another format: ${says}`,
  );
}

/** Throws a `Refusal` if a value has no place to go. */
export const withTheirs = (level: Level, conflicts: readonly Conflict[]): Level =>
  conflicts.reduce(withTheirUnknown, allTakenBack(level, conflicts));

/** The level with that side's values, and without the notes of these conflicts. It holds ours already. */
export function settled(level: Level, conflicts: readonly Conflict[], side: Side): Level {
  const taken = side === 'ours' ? level : withTheirs(level, conflicts);
  const names = new Set(conflicts.map(({ note }) => note?.name));
  return { ...taken, properties: taken.properties.filter(({ name }) => !names.has(name)) };
}
