// The way into a comparison. It is apart from the state, so that the first map is drawn without it.
import { conflictNotes } from '../../level/conflictNotes';
import type { Level } from '../../level/level';
import { memoize } from '../../level/memoize';
import { whileReading } from '../shell/shell';

/** Those of a map and of its tilesets. */
export const conflictCount = memoize((level: Level): number =>
  level.tilesets.reduce(
    (sum, { tileset }) => sum + conflictNotes(tileset).length,
    conflictNotes(level).length,
  ),
);

export const withComparing = (act: (actions: typeof import('./actions')) => unknown): Promise<boolean> =>
  whileReading('Comparing', async () => void act(await import('./actions')));
