// Two versions of a map made ready to be compared id by id.
import type { Layer } from '../../level/layers';
import { mapLayers, objectLayers, placedLayers } from '../../level/layerTree';
import type { Level } from '../../level/level';
import { haveUnrelatedIds } from '../../level/countedIds';
import { AUTO, autoLayersOf, findAutoLayer, slotOf } from '../../level/rules/autoLayer';
import { layerRef, type PropertyChange } from './change';
import { matchLayers, matchObjects } from './matching';

interface Numbered {
  readonly id: number;
}

/** The ids that must change: to the partner's, or to a new one where the other side uses it for something else. */
function newIds<Item extends Numbered>(
  own: readonly Item[],
  others: readonly Item[],
  pairs: ReadonlyMap<Item, Item>,
  firstFree: number,
): Map<number, number> {
  const taken = new Set(others.map(({ id }) => id));
  let next = [...own, ...others].reduce((least, { id }) => Math.max(least, id + 1), firstFree);
  const ids = new Map<number, number>();
  for (const item of own) {
    const id = pairs.get(item)?.id ?? (taken.has(item.id) ? next++ : item.id);
    if (id !== item.id) ids.set(item.id, id);
  }
  return ids;
}

const NAME_LAYERS: readonly string[] = [AUTO.source, AUTO.exceptUnder];

/** `a` with the ids that its layers and objects have in `b`. */
export function withIdsOf(a: Level, b: Level): Level {
  const layersOf = (level: Level): Layer[] => placedLayers(level).map(({ layer }) => layer);
  const layerIds = newIds(
    layersOf(a),
    layersOf(b),
    matchLayers(a, b),
    Math.max(a.nextLayerId, b.nextLayerId),
  );
  const [own = [], others = []] = haveUnrelatedIds(a, b)
    ? [a, b].map((level) => objectLayers(level).flatMap(({ layer }) => layer.objects))
    : [];
  const objectIds =
    own.length > 0
      ? newIds(own, others, matchObjects(a, b), Math.max(a.nextObjectId, b.nextObjectId))
      : new Map<number, number>();
  if (layerIds.size + objectIds.size === 0) return a;
  return mapLayers(a, (layer) => {
    const properties = layer.properties.map((property) =>
      property.type === 'int' && NAME_LAYERS.includes(property.name)
        ? { ...property, value: layerIds.get(property.value) ?? property.value }
        : property,
    );
    const numbered = { ...layer, properties, id: layerIds.get(layer.id) ?? layer.id };
    if (numbered.kind !== 'objects' || objectIds.size === 0) return numbered;
    return {
      ...numbered,
      objects: numbered.objects.map((object) => ({ ...object, id: objectIds.get(object.id) ?? object.id })),
    };
  });
}

/** Without what rules drew in the auto layers that `other` has too: that follows from their values. */
export function withoutArt(level: Level, other: Level): Level {
  const [own, shared] = [level, other].map(
    (each) => new Set(autoLayersOf(each).map(({ group }) => group.layer.id)),
  );
  return mapLayers(level, (layer) =>
    layer.kind === 'group' && own?.has(layer.id) && shared?.has(layer.id)
      ? {
          ...layer,
          layers: layer.layers.filter((each) => slotOf(each) === undefined),
          properties: layer.properties.filter(({ name }) => name !== AUTO.drawnWith),
        }
      : layer,
  );
}

/** The auto layers whose art other rules drew. That is to be told, though only the rule file can take it back. */
export function redrawingsBetween(a: Level, b: Level): PropertyChange[] {
  return [...matchLayers(a, b)].flatMap(([old, fresh]): PropertyChange | [] => {
    const [before, after] = [findAutoLayer(a, old.id)?.drawnWith, findAutoLayer(b, fresh.id)?.drawnWith];
    if (!before || !after || before === after) return [];
    return {
      kind: 'property',
      owner: { kind: 'layer', layer: layerRef(fresh) },
      path: [AUTO.drawnWith],
      before: { type: 'string', value: before },
      after: { type: 'string', value: after },
    };
  });
}
