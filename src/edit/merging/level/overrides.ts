// Without its template, an instance that overrides a field with the usual value looks like one that does not.
import type { MapObject } from '../../../level/objects';
import type { Versions } from '../threeWay';
import type { Parts } from './parts';

/** The fields that an instance's file states. */
export type OverridesOf = (object: MapObject) => readonly string[];

/** By an instance's id: the fields that we began or ceased to override, with our values. */
export type Restated = ReadonlyMap<number, Partial<MapObject>>;

export function restatedIn([base, ours]: Versions<Parts>, overridesOf: OverridesOf): Restated {
  const restated = new Map<number, Partial<MapObject>>();
  for (const [id, { item }] of ours.objects) {
    const old = base.objects.get(id)?.item;
    if (!old?.template || !item.template) continue;
    const [before, after] = [overridesOf(old), overridesOf(item)];
    const fields = Object.entries(item).filter(
      ([name]) => name !== 'properties' && before.includes(name) !== after.includes(name),
    );
    if (fields.length > 0) restated.set(id, Object.fromEntries(fields));
  }
  return restated;
}
