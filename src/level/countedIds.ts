import type { Level } from './level';

/** A key in `asRead`, so that the note comes along when a worker has read the level. */
const NOTE = 'countedIds';

/** Notes that a level's file had objects without ids, so that reading it counted them. Edits keep the note. */
export function noteCountedIds({ asRead }: Level): void {
  if (asRead) Object.assign(asRead, { [NOTE]: true });
}

/** Whether one id may mean different objects in two versions of a map. */
export const haveUnrelatedIds = (a: Level, b: Level): boolean =>
  a.asRead !== b.asRead && [a, b].some(({ asRead }) => asRead && NOTE in asRead);
