import type { Level } from './level';

const readings = new WeakSet<object>();

/** Notes that a level's file had objects without ids, so that reading it counted them. Edits keep the note. */
export function noteCountedIds({ asRead }: Level): void {
  if (asRead) readings.add(asRead);
}

/** Whether one id may mean different objects in two versions of a map. */
export const haveUnrelatedIds = (a: Level, b: Level): boolean =>
  a.asRead !== b.asRead && [a, b].some(({ asRead }) => asRead && readings.has(asRead));
