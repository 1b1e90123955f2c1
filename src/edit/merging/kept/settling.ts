import type { Level } from '../../../level/level';
import { allTakenBack } from '../../changes/takenBack';
import type { Conflict } from './conflicts';

export type Side = 'ours' | 'theirs';

/** The level with that side's values, and without the notes of these conflicts. It holds ours already. */
export function settled(level: Level, conflicts: readonly Conflict[], side: Side): Level {
  const taken = side === 'ours' ? level : allTakenBack(level, conflicts);
  const names = new Set(conflicts.map(({ note }) => note?.name));
  return { ...taken, properties: taken.properties.filter(({ name }) => !names.has(name)) };
}
