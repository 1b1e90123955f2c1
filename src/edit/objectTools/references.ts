import { type Properties, type Property, type PropertyValue, textProperty } from '../../level/properties';

/** A `to` beside a `map`, as a portal has them, names an object of that map. */
export const mapOfReference = (
  properties: Properties,
  { name }: Pick<Property, 'name'>,
): string | undefined => (name.toLowerCase() === 'to' && textProperty(properties, 'map')) || undefined;

/** The ids in a value, however deep in classes and lists. */
export function idsIn(typed: PropertyValue): number[] {
  if (typed.type === 'object') return typed.value ? [typed.value] : [];
  return typed.type === 'class' || typed.type === 'list' ? typed.value.flatMap(idsIn) : [];
}
