import { sameBytes } from '../../level/bytes';

/** Whether two parts of levels mean the same, however their files spelled them. */
export function alike(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return Object.is(a, b);
  if (Array.isArray(a))
    return Array.isArray(b) && a.length === b.length && a.every((item, at) => alike(item, b[at]));
  if (a instanceof Uint8Array) return b instanceof Uint8Array && sameBytes(a, b);
  if (a instanceof Map) return b instanceof Map && alike([...a], [...b]);
  const [one, other] = [a as Record<string, unknown>, b as Record<string, unknown>];
  for (const key in one) if (key !== 'asRead' && !alike(one[key], other[key])) return false;
  for (const key in other) if (key !== 'asRead' && !(key in one) && other[key] !== undefined) return false;
  return true;
}
