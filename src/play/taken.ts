/**
 * A set of things' keys that is cheap to add to, and plain data. Its parts hold the keys in the order taken, and
 * get smaller towards the end. Adding copies only the last few, so states share the rest.
 */
export interface Taken {
  readonly size: number;
  readonly parts: readonly ReadonlySet<string>[];
}

/** A part no larger than this is copied rather than followed by another. */
const SMALL_PART = 16;

export const NOTHING_TAKEN: Taken = { size: 0, parts: [] };

export function isTaken({ parts }: Taken, key: string): boolean {
  for (const part of parts) if (part.has(key)) return true;
  return false;
}

export const takenKeys = ({ parts }: Taken): string[] => parts.flatMap((part) => [...part]);

/** None of `keys` may be taken already. */
export function withTaken(taken: Taken, keys: readonly string[]): Taken {
  const parts = [...taken.parts];
  let last = new Set(keys);
  const size = taken.size + last.size;
  while ((parts.at(-1)?.size ?? Infinity) <= Math.max(last.size, SMALL_PART))
    last = new Set([...(parts.pop() ?? []), ...last]);
  return { size, parts: [...parts, last] };
}
