// Three-way merging of plain data. Where the sides clash, ours is kept. Nothing else depends on which side is ours,
// so the conflicts are what differs between a merge and the same merge with its sides swapped.
import type { Properties, Property } from '../../level/properties/properties';
import { alike } from './alike';
import { type Key, mergedOrder } from './order';

export type Merge<Value> = (base: Value, ours: Value, theirs: Value, field?: string) => Value;

export { eachOf, type Versions } from '../../level/versions';

/** Takes the value whole from the side that changed it. */
export const mergedValue = <Value>(base: Value, ours: Value, theirs: Value, field?: string): Value =>
  alike(base, ours, field) && !alike(ours, theirs, field) ? theirs : ours;

/** For what may be absent. If all three have it, `merge` looks inside; so it does if both added it, given a `blank`. */
export const optional =
  <Value>(merge: Merge<Value>, blank?: Value): Merge<Value | undefined> =>
  (base = blank, ours, theirs) =>
    base !== undefined && ours !== undefined && theirs !== undefined
      ? merge(base, ours, theirs)
      : mergedValue(base === blank ? undefined : base, ours, theirs);

export interface RecordRules<Part> {
  /** How to merge the fields that are not taken whole. */
  readonly fields?: { readonly [Name in keyof Part]?: Merge<Part[Name]> };
  /** Fields that are one value, such as `x` and `y`. */
  readonly together?: readonly (readonly (keyof Part)[])[];
}

/** Field by field. It gives `ours` itself if theirs brings nothing. */
export function recordMerge<Part extends object>({ fields, together = [] }: RecordRules<Part>): Merge<Part> {
  return (base, ours, theirs) => {
    let result = ours;
    for (const name of Object.keys({ ...ours, ...theirs }) as (keyof Part)[]) {
      if (name === 'asRead' || ours[name] === theirs[name]) continue;
      const group = together.find((names) => names.includes(name));
      const value = group
        ? (group.every((each) => alike(base[each], ours[each])) ? theirs : ours)[name]
        : (fields?.[name] ?? mergedValue)(base[name], ours[name], theirs[name], String(name));
      if (value !== ours[name]) result = { ...result, [name]: value };
    }
    return result;
  };
}

/** Items by key, in their order. Those that repeat a key are told apart by counting. */
function keyed<Item>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item> {
  const byKey = new Map<Key, Item>();
  for (const item of items) {
    let key = keyOf(item);
    while (byKey.has(key)) key = `${key}\0`;
    byKey.set(key, item);
  }
  return byKey;
}

/**
 * Item by item, with their order. Deleting an item clashes with changing it, and so does adding two that differ
 * under one key, unless `blank` gives an item that both can be taken as changes of.
 */
export function listMerge<Item>(
  keyOf: (item: Item) => Key,
  merge: Merge<Item> = mergedValue,
  blank?: (item: Item) => Item | undefined,
): Merge<readonly Item[]> {
  return (baseItems, ourItems, theirItems) => {
    if (ourItems.length + theirItems.length === 0) return ourItems;
    const [base, ours, theirs] = [keyed(baseItems, keyOf), keyed(ourItems, keyOf), keyed(theirItems, keyOf)];
    const items = mergedOrder([...base.keys()], [...ours.keys()], [...theirs.keys()]).flatMap((key) => {
      const own = ours.get(key);
      const item = optional(merge, own && blank?.(own))(base.get(key), own, theirs.get(key));
      return item === undefined ? [] : [item];
    });
    return items.length === ourItems.length && items.every((item, at) => item === ourItems[at])
      ? ourItems
      : items;
  };
}

function mergedProperty(base: Property, ours: Property, theirs: Property): Property {
  const isOneClass = base.propertyType === ours.propertyType && base.propertyType === theirs.propertyType;
  if (!isOneClass || base.type !== 'class' || ours.type !== 'class' || theirs.type !== 'class')
    return mergedValue(base, ours, theirs);
  const value = mergedProperties(base.value, ours.value, theirs.value);
  return value === ours.value ? ours : { ...ours, value };
}

/** Property by property, and member by member in a class. A list is one value. */
export const mergedProperties: Merge<Properties> = listMerge<Property>(
  ({ name }) => name,
  mergedProperty,
  (property) => (property.type === 'class' ? { ...property, value: [] } : undefined),
);
