import { sameBytes } from '../../level/bytes';
import type { LevelImage } from '../../level/image';
import type { Properties, PropertyValue } from '../../level/properties/properties';

type Data = Readonly<Record<string, unknown>>;

/** Tiled writes six digits of a fraction in XML and all of them in JSON, and moving there and back leaves dust. */
export function sameNumber(a: number, b: number): boolean {
  if (Object.is(a, b) || Math.abs(a - b) < 1e-9) return true;
  const isRounded = (short: number, long: number): boolean => Number(long.toPrecision(6)) === short;
  return Math.abs(a - b) < 0.01 && (isRounded(a, b) || isRounded(b, a));
}

/** `#ff102030` is `#102030`. */
export const plainColour = (colour: string): string => colour.toLowerCase().replace(/^#ff(?=.{6}$)/, '#');

/** A file is its path, whether or not it was found. Only an embedded image is its bytes. */
export function sameImage(a: LevelImage | undefined, b: LevelImage | undefined): boolean {
  if (!a || !b) return a === b;
  if (a.path !== b.path || plainColour(a.colourKey ?? '') !== plainColour(b.colourKey ?? '')) return false;
  if (a.path === undefined) return a.bytes ? sameBytes(a.bytes, b.bytes) : !b.bytes;
  const hasSize = ({ width, height }: LevelImage): boolean => width > 0 && height > 0;
  return !hasSize(a) || !hasSize(b) || (a.width === b.width && a.height === b.height);
}

/** The members of a class have no types in JSON, so there only the values count. */
export function samePropertyValue(a: PropertyValue, b: PropertyValue, isMember = false): boolean {
  if (!isMember && (a.type !== b.type || (a.propertyType ?? '') !== (b.propertyType ?? ''))) return false;
  if (a.type === 'class' && b.type === 'class') return sameProperties(a.value, b.value, true);
  if (a.type === 'list' && b.type === 'list') {
    const others = b.value;
    return (
      a.value.length === others.length &&
      a.value.every((item, at) => others[at] !== undefined && samePropertyValue(item, others[at]))
    );
  }
  if (typeof a.value === 'string' && typeof b.value === 'string' && [a.type, b.type].includes('color'))
    return plainColour(a.value) === plainColour(b.value);
  return a.value === b.value || Object.is(a.value, b.value);
}

/** In any order. Of two with one name, the last counts. */
export function sameProperties(a: Properties, b: Properties, areMembers = false): boolean {
  if (a === b || a.length + b.length === 0) return true;
  const [ours, theirs] = [propertiesByName(a), propertiesByName(b)];
  if (ours.size !== theirs.size) return false;
  for (const [name, value] of ours) {
    const other = theirs.get(name);
    if (!other || !samePropertyValue(value, other, areMembers)) return false;
  }
  return true;
}

export const propertiesByName = (properties: Properties): Map<string, PropertyValue> =>
  new Map(properties.map((property) => [property.name, property]));

/** Whether two values of the field called `key` mean the same, however their files spelled them. */
export function sameField(key: string, a: unknown, b: unknown): boolean {
  if (a === b || key === 'asRead') return true;
  if (typeof a === 'number' && typeof b === 'number') return sameNumber(a, b);
  if (typeof a === 'string' && typeof b === 'string')
    return /colour|tint/i.test(key) && plainColour(a) === plainColour(b);
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  if (key === 'properties') return sameProperties(a as Properties, b as Properties);
  if (key === 'image') return sameImage(a as LevelImage, b as LevelImage);
  if (key === 'template') return (a as Data).path === (b as Data).path;
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, at) => sameField('', item, b[at]));
  return sameData(a, b);
}

/** For objects, tiles, terrains and their parts: plain data without grids or maps. */
export function sameData(a: object, b: object, ignored: readonly string[] = []): boolean {
  if (a === b) return true;
  const [ours, theirs] = [a as Data, b as Data];
  for (const key in ours) if (!sameField(key, ours[key], theirs[key]) && !ignored.includes(key)) return false;
  for (const key in theirs)
    if (!(key in ours) && !sameField(key, undefined, theirs[key]) && !ignored.includes(key)) return false;
  return true;
}
