import type { Properties, Property, PropertyValue } from '../../level/properties/properties';
import type { Either, PropertyPath } from './change';
import { propertiesByName, samePropertyValue } from './same';

type Difference = Either<PropertyValue> & { readonly path: PropertyPath };
type Items = readonly PropertyValue[];

/** Item by item if the length is the same, or one item that came or went. Nothing if it is neither. */
function inLists(a: Items, b: Items, path: PropertyPath): Difference[] | undefined {
  if (a.length === b.length) return a.flatMap((item, at) => inValues(item, b[at], [...path, at], false));
  if (Math.abs(a.length - b.length) > 1) return undefined;
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  const isSame = (item: PropertyValue, other?: PropertyValue): boolean =>
    !!other && samePropertyValue(item, other);
  const at = long.findIndex((item, index) => !isSame(item, short[index]));
  if (!short.every((item, index) => index < at || isSame(item, long[index + 1]))) return undefined;
  return [
    { path: [...path, at], before: long === a ? a[at] : undefined, after: long === b ? b[at] : undefined },
  ];
}

function inValues(
  before: PropertyValue | undefined,
  after: PropertyValue | undefined,
  path: PropertyPath,
  isMember: boolean,
): Difference[] {
  const whole = [{ path, before, after }];
  if (!before || !after) return whole;
  if (samePropertyValue(before, after, isMember)) return [];
  if (before.type === 'list' && after.type === 'list')
    return inLists(before.value, after.value, path) ?? whole;
  const isOneClass = isMember || before.propertyType === after.propertyType;
  return before.type === 'class' && after.type === 'class' && isOneClass
    ? propertyDifferences(before.value, after.value, path)
    : whole;
}

/** Down to the members of classes and the items of lists. */
export function propertyDifferences(a: Properties, b: Properties, path: PropertyPath = []): Difference[] {
  if (a === b || a.length + b.length === 0) return [];
  const [before, after] = [propertiesByName(a), propertiesByName(b)];
  return [...new Set([...after.keys(), ...before.keys()])].flatMap((name) =>
    inValues(before.get(name), after.get(name), [...path, name], path.length > 0),
  );
}

function within<Value extends PropertyValue>(holder: Value, difference: Difference): Value {
  const [step, ...path] = difference.path;
  if (holder.type === 'class') return { ...holder, value: propertiesTakenBack(holder.value, difference) };
  if (holder.type !== 'list' || typeof step !== 'number') return holder;
  const { before, after } = difference;
  const [items, item] = [holder.value, holder.value[step]];
  if (path.length > 0)
    return item ? { ...holder, value: items.with(step, within(item, { before, after, path })) } : holder;
  return { ...holder, value: items.toSpliced(step, after ? 1 : 0, ...(before ? [before] : [])) };
}

/** The properties with `before` at the difference's path. */
export function propertiesTakenBack(properties: Properties, difference: Difference): Properties {
  const [name, ...path] = difference.path;
  if (typeof name !== 'string') return properties;
  const at = properties.findLastIndex((property) => property.name === name);
  const [own, { before }] = [properties[at], difference];
  if (path.length > 0) return own ? properties.with(at, within(own, { ...difference, path })) : properties;
  if (!before) return properties.filter((property) => property.name !== name);
  const property: Property = { ...before, name };
  return own ? properties.with(at, property) : [...properties, property];
}
