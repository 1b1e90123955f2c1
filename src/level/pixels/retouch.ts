// A retouch changes the pixels of images and nothing else, so what does not rest on pixels can be kept.
import type { Level } from '../level';

const isRecord = (value: unknown): value is Record<string, unknown> =>
  value instanceof Object && Object.getPrototypeOf(value) === Object.prototype;

/** Whether two levels, or parts of levels, are equal but for the files of their images. It skips what they share. */
export function sameButPixels(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  if (a instanceof Map && b instanceof Map) return a.size === b.size && sameButPixels([...a], [...b]);
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, at) => sameButPixels(item, b[at]));
  if (!isRecord(a) || !isRecord(b)) return false;
  for (const key in b) if (!(key in a) && b[key] !== undefined) return false;
  for (const key in a)
    if (!(key === 'bytes' && 'width' in a ? !a[key] === !b[key] : sameButPixels(a[key], b[key])))
      return false;
  return true;
}

type Tilesets = Level['tilesets'];

const originals = new WeakMap<Tilesets, Tilesets>();

/** The same list before and after a retouch, as the key of a cache. Its images may be out of date. */
export const unretouched = (tilesets: Tilesets): Tilesets => originals.get(tilesets) ?? tilesets;

/** Tells that one list of tilesets takes the place of another, which may be a retouch. */
export function noteSuccessor(before: Tilesets, after: Tilesets): void {
  if (before !== after && sameButPixels(before, after)) originals.set(after, unretouched(before));
}
