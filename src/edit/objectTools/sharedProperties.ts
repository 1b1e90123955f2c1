import type { Properties, Property, PropertyValue } from '../../level/properties';

function sameValue(
  a: PropertyValue & { name?: string },
  b: (PropertyValue & { name?: string }) | undefined,
): boolean {
  if (a.type !== b?.type || a.propertyType !== b.propertyType || a.name !== b.name) return false;
  if (typeof a.value !== 'object' || typeof b.value !== 'object') return a.value === b.value;
  const others = b.value;
  return a.value.length === others.length && a.value.every((item, index) => sameValue(item, others[index]));
}

const named = (properties: Properties, name: string): Property | undefined =>
  properties.find((each) => each.name === name);

/** The properties of several things as one list, with the names that they do not all agree on. */
export function pooled(lists: readonly Properties[]): { properties: Properties; mixed: string[] } {
  const first = new Map<string, Property>();
  for (const list of lists)
    for (const property of list) if (!first.has(property.name)) first.set(property.name, property);
  const properties = [...first.values()];
  const mixed = properties.filter(
    (property) => !lists.every((list) => sameValue(property, named(list, property.name))),
  );
  return { properties, mixed: mixed.map(({ name }) => name) };
}

/** Does to one thing's properties what turned the pooled list `before` into `after`: one change. */
export function withSameChange(own: Properties, before: Properties, after: Properties): Properties {
  const [gone, come] = [
    before.find((each) => !after.includes(each)),
    after.find((each) => !before.includes(each)),
  ];
  const old = named(own, (gone ?? come)?.name ?? '');
  if (!come) return old ? own.filter((each) => each !== old) : own;
  const renames = gone !== undefined && gone.name !== come.name;
  if (!old) return renames ? own : [...own, come];
  const next = renames ? { ...old, name: come.name } : { ...come, asRead: old.asRead };
  return sameValue(old, next) ? own : own.with(own.indexOf(old), next);
}
