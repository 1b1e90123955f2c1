// For levels that leave their Tiled project: its classes go along, or else their defaults are written out.
import { lookClassesOf, lookPaths } from '../characters/characters';
import { templateIn } from '../characters/lookProperty';
import { SPRITES_CLASS } from '../characters/ownSprites';
import { blocksByItself, isSolidThing, solidObjects } from '../meaning/blocking';
import { type ClassedPart, mapped, mapProperties, partsOf, patched } from './classedParts';
import { byName, classNamed, type CustomTypes, NO_TYPES } from './customTypes';
import { classDefaults, objectClass, objectProperties, propertiesOf } from './inheritance';
import type { Level } from '../level';
import { memoize } from '../memoize';
import type { MapObject } from '../objects';
import { type Properties, type Property, type PropertyValue, unspelled } from './properties';
import { kindOfObject, thingsOf } from '../meaning/things';
import { laterForms } from '../meaning/forms';
import { DEFAULT_TILE } from '../tileset';

/** `own`, after the value that counts in `all` for each name that it lacks. */
function withLacking(own: Properties, all: Properties): Properties {
  const lacking = new Map(all.map((property) => [property.name, property]));
  for (const { name } of own) lacking.delete(name);
  return lacking.size === 0 ? own : [...[...lacking.values()].map(unspelled), ...own];
}

/** A value with every member of every class in it. */
function complete<Value extends PropertyValue>(types: CustomTypes, typed: Value): Value {
  if (typed.type !== 'class' && typed.type !== 'list') return typed;
  const members = typed.type === 'class' ? classNamed(types, typed.propertyType)?.members : undefined;
  const stated = members ? withLacking(typed.value as Properties, members) : typed.value;
  return patched<PropertyValue>(typed, { value: mapped(stated, (each) => complete(types, each)) }) as Value;
}

const solidIds = memoize((level: Level) => {
  const solids = [...solidObjects(level), ...thingsOf(level).filter((thing) => isSolidThing(level, thing))];
  return new Set(solids.map(({ object }) => object?.id));
});

/** A solid tile does not make a wall of the thing that shows it, but would if the thing stated that itself. */
export function handedDown(level: Level, object: MapObject): Properties {
  const all = objectProperties(level, object);
  if (object.gid === 0 || !kindOfObject(level, object) || solidIds(level).has(object.id)) return all;
  const makesWall = ({ name }: Property): boolean =>
    blocksByItself(NO_TYPES, { ...DEFAULT_TILE, properties: all.filter((each) => each.name === name) });
  return all.filter((property) => !makesWall(property));
}

/**
 * The level with every part stating the members of its class, for a reader that knows nothing of the project.
 * With `inherited`, objects also state what they have from their tiles and templates.
 */
export function withStatedDefaults(level: Level, { inherited = false } = {}): Level {
  const { types } = level;
  const stated = mapProperties(level, ({ use, part }) => {
    const all = use === 'object' ? handedDown(level, part) : propertiesOf(types, use, part);
    const members = classDefaults(types, use, use === 'object' ? objectClass(level, part) : part.className);
    const wanted = inherited ? all : all.filter(({ name }) => members.some((each) => each.name === name));
    return mapped(withLacking(part.properties, wanted), (property) => complete(types, property));
  });
  return { ...stated, types: NO_TYPES };
}

/** The classes and enums that parts of a level name, defined or not, and those that these are made of. */
export function namedTypes(
  level: Level,
  parts: readonly ClassedPart[] = partsOf(level),
  also: Iterable<string> = [],
): ReadonlySet<string> {
  const names = new Set<string>();
  function addType(name = ''): void {
    if (name === '' || names.has(name)) return;
    names.add(name);
    classNamed(level.types, name)?.members.forEach(addValue);
  }
  function addValue({ propertyType, value }: PropertyValue): void {
    addType(propertyType);
    if (typeof value === 'object') value.forEach(addValue);
  }
  for (const { use, part } of parts) {
    addType(use === 'object' ? objectClass(level, part) : part.className);
    part.properties.forEach(addValue);
    if (use === 'object') part.template?.properties.forEach(addValue);
  }
  for (const name of also) addType(name);
  return names;
}

/** The definitions that a level needs, with those of the classes that its things may become or take their looks from. */
export function usedTypes(level: Level): CustomTypes {
  const later = laterForms(level).flatMap(({ became }) => became?.className ?? []);
  const names = namedTypes(level, partsOf(level), [
    ...later,
    ...lookClassesOf(level).map(({ name }) => name),
    SPRITES_CLASS,
  ]);
  return byName([...names].flatMap((name) => level.types.get(name) ?? []));
}

/** The characters of those classes, of single objects, and of the templates of what things may become. */
export function usedCharacters(level: Level): Level['characters'] {
  if (level.characters.length === 0) return level.characters;
  const later = laterForms(level).map(({ properties }) => templateIn(properties));
  const paths = new Set([...lookPaths(level, usedTypes(level)), ...later]);
  return level.characters.filter(({ path }) => paths.has(path));
}
