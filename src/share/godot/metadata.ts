import type { CustomTypes } from '../../level/properties/customTypes';
import { classDefaults } from '../../level/properties/inheritance';
import { type ProjectPath, relativePath } from '../../level/paths';
import type { Properties, Property, PropertyValue } from '../../level/properties/properties';
import { LIMITS } from '../../level/limits';
import { asIdentifier, madeUnique } from './names';
import type { Notes } from './notes';
import { colour, type Fields, float, pathToNode, type Value } from './values';

/** Where properties stand. */
export interface Owner {
  readonly types: CustomTypes;
  /** The Tiled file, which the names of files are relative to. */
  readonly path: ProjectPath;
  readonly notes: Notes;
  /** Outside a scene, a reference to an object is its id. */
  readonly isInScene: boolean;
  /** In a scene, a file that is one of these maps becomes the path to its scene. */
  readonly scenes?: ReadonlyMap<ProjectPath, string>;
}

/** The metadata that gives, for each name that had to change, what it was. */
const ORIGINALS = 'original_names';

/** The `key` of an object's node. */
export const objectKey = (id: number): string => `object ${id}`;

/** Of those with one name, the last, which is the one that counts. */
export const effective = (properties: Properties): Property[] => [
  ...new Map(properties.map((property) => [property.name, property])).values(),
];

/** `within` are the classes that this value is a member of, one of which may hold itself. */
export function propertyValue(owner: Owner, typed: PropertyValue, within: readonly string[] = []): Value {
  switch (typed.type) {
    case 'float':
      return float(typed.value);
    case 'color':
      return colour(typed.value || '#00000000');
    case 'file': {
      const [from, to] = [owner.scenes?.get(owner.path), owner.scenes?.get(typed.value)];
      return from && to ? relativePath(from, to) : relativePath(owner.path, typed.value);
    }
    case 'object':
      return owner.isInScene ? pathToNode(objectKey(typed.value)) : typed.value;
    case 'list':
      return typed.value.map((item) => propertyValue(owner, item, within));
    case 'class': {
      const name = typed.propertyType ?? '';
      const isEndless = within.includes(name) || within.length > LIMITS.nesting;
      const defaults = isEndless ? [] : classDefaults(owner.types, 'property', name);
      const members = effective([...defaults, ...typed.value]);
      return new Map(members.map((member) => [member.name, propertyValue(owner, member, [...within, name])]));
    }
    default:
      return typed.value;
  }
}

/** A node's `metadata/` fields: its properties, and then `own`, such as its class, unless that is empty. */
export function metadata(owner: Owner, properties: Properties, own: Fields = {}): Fields {
  const entries = [
    ...effective(properties).map((property) => ({
      name: property.name,
      value: propertyValue(owner, property),
    })),
    ...Object.entries(own).flatMap(([name, value]) =>
      value === undefined || value === '' ? [] : { name, value },
    ),
  ];
  // A name that Godot takes as it is must not give way to one that was changed into it.
  const isValid = ({ name }: { name: string }): number => Number(asIdentifier(name) === name);
  entries.sort((a, b) => isValid(b) - isValid(a));
  const names = madeUnique(entries.map(({ name }) => asIdentifier(name)));
  const fields: Record<string, Value> = {};
  const originals = new Map<string, Value>();
  for (const [index, { name, value }] of entries.entries()) {
    const given = names[index] ?? name;
    fields[`metadata/${given}`] = value;
    if (given === name) continue;
    originals.set(given, name);
    owner.notes.add('Metadata needs plain and unique names, so some differ', `${name}” is “${given}`);
  }
  if (originals.size > 0) fields[`metadata/${madeUnique([...names, ORIGINALS]).at(-1) ?? ''}`] = originals;
  return fields;
}
