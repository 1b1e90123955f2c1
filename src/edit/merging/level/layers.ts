// Merges the layers and objects of three versions that have the same ids, gids and frame.
import { groupBy } from '../../../level/groupBy';
import type { Layer, TileLayer } from '../../../level/layers';
import type { Level } from '../../../level/level';
import type { MapObject, Shape } from '../../../level/objects';
import { alike } from '../alike';
import { mergedOrder } from '../order';
import {
  eachOf,
  type Merge,
  mergedProperties,
  mergedValue,
  optional,
  recordMerge,
  type Versions,
} from '../threeWay';
import { LOST, mergedCells, type Spared } from './cells';
import { inMergedOrder } from './layerOrder';
import { type OverridesOf, type Restated, restatedIn } from './overrides';
import { emptied, type Held, idsOf, layersIn, objectsIn, type Parts, partsOf, TOP } from './parts';
import { stillNeeded, type Targets } from './references';

const mergedText = recordMerge<Shape>({});

const mergedFields = recordMerge<MapObject>({
  together: [
    ['x', 'y'],
    ['width', 'height'],
  ],
  fields: {
    properties: mergedProperties,
    shape: (base, ours, theirs) =>
      ([base, ours, theirs].every(({ kind }) => kind === 'text') ? mergedText : mergedValue)(
        base,
        ours,
        theirs,
      ),
  },
});

const heldMerge = <Item>(item: (...versions: Versions<Item>) => Item): Merge<Held<Item> | undefined> =>
  optional<Held<Item>>((base, ours, theirs) => ({
    item: item(base.item, ours.item, theirs.item),
    holder: ours.holder === base.holder ? theirs.holder : ours.holder,
  }));

const mergedObject = heldMerge<MapObject>((base, ours, theirs) =>
  alike(base, theirs) ? ours : mergedFields(base, ours, theirs),
);

/** The layers that they deleted and that stay, since we worked in them, with all that they deleted in those. */
function sparedLayers(
  [base, ours, theirs]: Versions<Parts>,
  needed: Targets,
  isSpared: Spared,
  restated: Restated,
): Set<number> {
  /** Whether a layer of theirs goes, as we deleted it or the group that they made it in. */
  const isDropped = (id: number): boolean =>
    id !== TOP &&
    !ours.layers.has(id) &&
    (base.layers.has(id) || isDropped(theirs.layers.get(id)?.holder ?? TOP));
  function holdsWork({ id }: Layer): boolean {
    const [old, own] = [base.layers.get(id), ours.layers.get(id)];
    if (!old || old.holder !== own?.holder) return true;
    if (theirs.layers.has(id)) return false;
    return (
      needed.layers.has(id) ||
      !alike(emptied(old.item), emptied(own.item)) ||
      layersIn(own.item).some(holdsWork) ||
      objectsIn(own.item).some((object) => {
        const was = base.objects.get(object.id);
        if (was?.holder !== id) return true;
        const moved = theirs.objects.get(object.id);
        if (moved) return isDropped(moved.holder);
        const isUsed = needed.objects.has(object.id) || isSpared(object.gid);
        return isUsed || restated.has(object.id) || !alike(was.item, object);
      })
    );
  }
  const spared = new Set<number>();
  // A group comes after its layers.
  for (const [id, { item, holder }] of [...ours.layers].reverse())
    if (base.layers.has(id) && !theirs.layers.has(id) && (spared.has(holder) || holdsWork(item)))
      spared.add(id);
  return spared;
}

/** A layer whose group is gone, or that would lie within itself, stays where we have it. */
function connect(layers: Map<number, Held<Layer>>, ours: Parts): void {
  function reachesTop(id: number): boolean {
    let at: number | undefined = id;
    for (let steps = 0; at && steps <= layers.size; steps++) at = layers.get(at)?.holder;
    return at === TOP;
  }
  function ourHolder(id: number): number {
    const holder = ours.layers.get(id)?.holder ?? TOP;
    return holder === TOP || layers.has(holder) ? holder : ourHolder(holder);
  }
  for (let loose; (loose = [...layers].filter(([id]) => !reachesTop(id))).length > 0;) {
    for (const [id, { item }] of loose) {
      if (ours.layers.has(id)) layers.set(id, { item, holder: ourHolder(id) });
      else layers.delete(id);
    }
  }
}

const keysOf = (a: ReadonlyMap<number, unknown>, b: ReadonlyMap<number, unknown>): number[] => [
  ...a.keys(),
  ...[...b.keys()].filter((id) => !a.has(id)),
];

export function mergedLayers(versions: Versions<Level>, isSpared: Spared, overridesOf: OverridesOf): Layer[] {
  const parts = eachOf(versions, partsOf);
  const [base, ours, theirs] = parts;
  const needed = stillNeeded(versions);
  const restated = restatedIn(parts, overridesOf);
  const spared = sparedLayers(parts, needed, isSpared, restated);

  // Of all kinds, only a tile layer has more to merge than values and properties.
  const mergedSettings = recordMerge<TileLayer>({
    fields: {
      properties: mergedProperties,
      cells: (old, own, other) => mergedCells(old, own, other, isSpared),
    },
  });
  const mergedLayer = heldMerge<Layer>((...each) =>
    mergedSettings(...(each as [TileLayer, TileLayer, TileLayer])),
  );
  const layers = new Map<number, Held<Layer>>();
  for (const id of keysOf(ours.layers, theirs.layers)) {
    const [old, own, other] = eachOf(parts, (side) => {
      const held = side.layers.get(id);
      return held && { ...held, item: emptied(held.item) };
    });
    const layer = spared.has(id) ? own : mergedLayer(old, own, other);
    if (layer) layers.set(id, layer);
  }
  connect(layers, ours);

  const objects = new Map<number, Held<MapObject>>();
  for (const id of keysOf(ours.objects, theirs.objects)) {
    const [old, own, other] = [base.objects.get(id), ours.objects.get(id), theirs.objects.get(id)];
    const stays = other
      ? other.item.gid === LOST
      : own &&
        (needed.objects.has(id) || restated.has(id) || spared.has(own.holder) || isSpared(own.item.gid));
    const object = stays ? own : mergedObject(old, own, other);
    if (!object) continue;
    objects.set(id, {
      item: restated.has(id) ? { ...object.item, ...restated.get(id) } : object.item,
      holder: own && !layers.has(object.holder) ? own.holder : object.holder,
    });
  }

  const children = groupBy(layers.values(), ({ holder }) => holder);
  function filled(layer: Layer): Layer {
    if (layer.kind === 'group') return { ...layer, layers: within(layer.id) };
    if (layer.kind !== 'objects') return layer;
    const orders = eachOf(parts, (side) => idsOf(objectsIn(side.layers.get(layer.id)?.item)));
    const held = mergedOrder(...orders).map((id) => objects.get(Number(id)));
    return { ...layer, objects: held.flatMap((each) => (each?.holder === layer.id ? each.item : [])) };
  }
  const within = (id: number): Layer[] =>
    inMergedOrder(children.get(id)?.map(({ item }) => item) ?? [], id, parts).map(filled);
  return within(TOP);
}
