import type { Level } from './level';

/** Keys in `asRead`, so that the note comes along when a worker has read the level. */
const NOTES = { nextLayerId: 'countedLayers', nextObjectId: 'countedIds' };

type Counter = keyof typeof NOTES;

/** Notes that a level's file had layers or objects without ids, so that reading it counted them. Edits keep the note. */
export function noteCountedIds({ asRead }: Level, counter: Counter): void {
  if (asRead) Object.assign(asRead, { [NOTES[counter]]: true });
}

/** Whether one id may mean different objects, or layers, in two versions of a map. */
export const haveUnrelatedIds = (a: Level, b: Level, counter: Counter = 'nextObjectId'): boolean =>
  a.asRead !== b.asRead && [a, b].some(({ asRead }) => asRead && NOTES[counter] in asRead);
