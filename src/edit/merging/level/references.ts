// What a side's references mean for a merge: their targets are needed, and their names must go on finding them.
import type { Level } from '../../../level/level';
import { circuitsOf } from '../../../level/meaning/flagUses';
import { nameKey, objectNamed } from '../../../level/meaning/namedObjects';
import { thingsOf } from '../../../level/meaning/things';
import { numberProperty, type Properties } from '../../../level/properties/properties';
import { AUTO } from '../../../level/rules/autoLayer';
import { MAIN_FLAG } from '../../../level/script/syntax';
import { handleOf, retargeted, targetsOf } from '../../objects/targets';
import { idsIn, remapped } from '../../objectTools/references';
import type { Versions } from '../threeWay';
import { partsOf } from './parts';

export interface Targets {
  readonly layers: ReadonlySet<number>;
  readonly objects: ReadonlySet<number>;
}

/** By the id of the thing that has them. */
function namesUsedIn(level: Level): Map<number, string[]> {
  const names = new Map<number, string[]>();
  for (const thing of thingsOf(level)) {
    const targets = thing.object ? targetsOf(level, thing) : [];
    if (thing.object && targets.length > 0) names.set(thing.object.id, targets.map(nameKey));
  }
  return names;
}

function forEachReference(
  level: Level,
  visit: (from: string, kind: keyof Targets, id: number) => void,
): void {
  const inProperties = (from: string, properties: Properties): void =>
    properties.flatMap(idsIn).forEach((id) => visit(from, 'objects', id));
  inProperties('map', level.properties);
  for (const [id, { item }] of partsOf(level).layers) {
    inProperties(`layer ${id}`, item.properties);
    for (const name of [AUTO.source, AUTO.exceptUnder])
      visit(`layer ${id}`, 'layers', numberProperty(item.properties, name) ?? 0);
  }
  for (const [id, { item }] of partsOf(level).objects)
    if (item.properties.length > 0)
      remapped(level, item, (to) => (visit(`${id}`, 'objects', to), to), level.path);
  for (const [id, names] of namesUsedIn(level))
    for (const name of names) visit(`${id}`, 'objects', objectNamed(level, name)?.object.id ?? 0);
}

/** What they deleted and we have made a new reference to. */
export function stillNeeded([base, ours, theirs]: Versions<Level>): Targets {
  const needed = { layers: new Set<number>(), objects: new Set<number>() };
  const isDeleted = (kind: keyof Targets, id: number): boolean =>
    !partsOf(theirs)[kind].has(id) && partsOf(base)[kind].has(id);
  const deletesAny = (['layers', 'objects'] as const).some((kind) =>
    [...partsOf(ours)[kind].keys()].some((id) => isDeleted(kind, id)),
  );
  if (!deletesAny) return needed;
  const old = new Set<string>();
  forEachReference(base, (from, kind, id) => isDeleted(kind, id) && old.add(`${from} ${kind} ${id}`));
  forEachReference(ours, (from, kind, id) => {
    if (isDeleted(kind, id) && !old.has(`${from} ${kind} ${id}`)) needed[kind].add(id);
  });
  return needed;
}

/** Where a side has newly named an object, and the other renamed that or took its name, the reference follows. */
export function withNamesFollowing(level: Level, [base, ...sides]: Versions<Level>): Level {
  const hasNames = [...partsOf(level).objects.values()].some(({ item }) => item.name !== '');
  if (!hasNames && sides.every((side) => [...partsOf(side).objects.values()].every(({ item }) => !item.name)))
    return level;
  const old = namesUsedIn(base);
  return sides.reduce((next, side) => {
    const holders = new Set<number>();
    const handles = new Map<string, string>();
    for (const [id, names] of namesUsedIn(side)) {
      for (const name of names.filter((each) => !old.get(id)?.includes(each))) {
        const meant = partsOf(level).objects.get(objectNamed(side, name)?.object.id ?? 0)?.item;
        if (!meant || objectNamed(level, name)?.object.id === meant.id) continue;
        holders.add(id);
        handles.set(name, handleOf(level, meant));
      }
    }
    return holders.size === 0
      ? next
      : retargeted(
          next,
          ({ id }) => holders.has(id),
          (name) => handles.get(nameKey(name)),
        );
  }, level);
}

/** A new wire gets the first flag that is free, so both sides may have taken the same one for different things. */
export function sharedFlagNotes(level: Level, [base, ours, theirs]: Versions<Level>): string[] {
  const readers = (within: Level, flag: string): number => circuitsOf(within).get(flag)?.readers.length ?? 0;
  const flags = [...circuitsOf(ours).keys()].filter(
    (flag) =>
      flag !== MAIN_FLAG &&
      circuitsOf(theirs).has(flag) &&
      !circuitsOf(base).has(flag) &&
      readers(level, flag) > Math.max(readers(ours, flag), readers(theirs, flag)),
  );
  return flags.map(
    (flag) => `Both sides began to use the flag “${flag}”, so their things are now wired together.`,
  );
}
