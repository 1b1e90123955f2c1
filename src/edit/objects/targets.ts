// `goto`, `move` and a portal's `to` may go by an object's name. This keeps them on their objects when names change.
import { findObject, placedObjects } from '../../level/layerTree';
import type { Level } from '../../level/level';
import { nameKey, objectNamed } from '../../level/meaning/namedObjects';
import { farEndIn, mapOf, textIn } from '../../level/meaning/portals';
import { type Thing, thingsOf } from '../../level/meaning/things';
import type { MapObject } from '../../level/objects';
import { findProperty, textProperty } from '../../level/properties/properties';
import { withMentions } from '../../level/script/mentions';
import { actionsOf, TRIGGERS } from '../../level/script/script';
import { withOwnFlags } from '../wires/copies';
import { changeObjects } from './objects';
import { withTexts } from './withTexts';

/** The property that holds a portal's far end, if that is in the same map. */
function farEndOf(level: Level, { kind, properties }: Thing): string | undefined {
  const staysHere = !textIn(properties, 'map') || mapOf(level, properties) === level.path;
  return kind === 'portal' && staysHere ? farEndIn(properties) : undefined;
}

/** The ids and names of the objects of its own map that a thing sends the player or itself to. */
export function targetsOf(level: Level, thing: Thing): string[] {
  const end = farEndOf(level, thing);
  const to = end && textIn(thing.properties, end);
  return [
    ...actionsOf(thing.script).flatMap((each) =>
      each.verb === 'goto' || each.verb === 'move' ? each.name : [],
    ),
    ...(to ? [to] : []),
  ];
}

/** Has the things that `isChosen` name the targets that `rename` gives. What is inherited is stated anew. */
export function retargeted(
  level: Level,
  isChosen: (object: MapObject) => boolean,
  rename: (name: string) => string | undefined,
): Level {
  const changed = new Map<number, MapObject>();
  for (const thing of thingsOf(level)) {
    const { object, properties } = thing;
    if (!object || !isChosen(object) || !targetsOf(level, thing).some((name) => rename(name))) continue;
    const texts: Record<string, string> = {};
    for (const name of TRIGGERS) {
      const old = textProperty(properties, name) ?? '';
      const text = withMentions(name, old, (each) => (each.of === 'object' ? rename(each.name) : undefined));
      if (text !== old) texts[name] = text;
    }
    const end = findProperty(properties, farEndOf(level, thing) ?? '');
    const to = end?.type === 'string' && end.value.trim() ? rename(end.value) : undefined;
    changed.set(object.id, withTexts(level, object, end && to ? { ...texts, [end.name]: to } : texts));
  }
  return changeObjects(level, [...changed.keys()], ({ id }) => changed.get(id));
}

/** Its name if that finds it, and otherwise its id. */
export function handleOf(level: Level, { id, name }: MapObject): string {
  return name.trim() && objectNamed(level, name)?.object.id === id ? name.trim() : String(id);
}

/** By `nameKey`: what finds the object that a name has ceased to mean. */
export type NewNames = ReadonlyMap<string, string>;

/** `after` is `before` with other names for some objects. */
export const newNames = (before: Level, after: Level): NewNames =>
  new Map(
    placedObjects(before).flatMap(({ object: { name } }) => {
      const meant = name.trim() && findObject(after, objectNamed(before, name)?.object.id ?? 0)?.object;
      return meant && objectNamed(after, name)?.object !== meant
        ? [[nameKey(name), handleOf(after, meant)]]
        : [];
    }),
  );

export const keepingTargets = (level: Level, names: NewNames): Level =>
  retargeted(
    level,
    () => true,
    (name) => names.get(nameKey(name)),
  );

/**
 * The last object of a name is the one that it means, so a copy of a target gets another name. The copies then lead
 * to each other, and all else where it did.
 */
function withOwnNames(level: Level, ids: readonly number[]): Level {
  const copies = new Set(ids);
  const objects = placedObjects(level).map(({ object }) => object);
  const named = objects.filter(({ id, name }) => copies.has(id) && name.trim());
  if (named.length === 0) return level;
  const keysOf = (some: readonly MapObject[]): Set<string> => new Set(some.map(({ name }) => nameKey(name)));
  const [taken, older] = [keysOf(objects), keysOf(objects.filter(({ id }) => !copies.has(id)))];
  const wanted = new Set(thingsOf(level).flatMap((thing) => targetsOf(level, thing).map(nameKey)));
  const fresh = new Map<string, string>();
  for (const { name } of named) {
    const key = nameKey(name);
    if (!wanted.has(key) || !older.has(key) || fresh.has(key)) continue;
    const stem = name.trim().replace(/ \d+$/, '');
    let count = 2;
    while (taken.has(nameKey(`${stem} ${count}`))) count++;
    taken.add(nameKey(`${stem} ${count}`));
    fresh.set(key, `${stem} ${count}`);
  }
  if (fresh.size === 0) return level;
  const rename = (name: string): string | undefined => fresh.get(nameKey(name));
  const renamed = changeObjects(level, ids, (object) => ({
    ...object,
    name: rename(object.name) ?? object.name,
  }));
  return retargeted(renamed, ({ id }) => copies.has(id), rename);
}

/** Has the copies with these ids work among themselves, as their originals do. */
export const withCopiesApart = (level: Level, ids: readonly number[]): Level =>
  withOwnFlags(withOwnNames(level, ids), ids);
