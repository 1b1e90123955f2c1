// A level's layers and objects by id.
import { chunksOf, type Grid } from '../../../level/cells/grid';
import type { Layer } from '../../../level/layers';
import { placedLayers } from '../../../level/layerTree';
import type { Level } from '../../../level/level';
import { memoize } from '../../../level/memoize';
import type { MapObject } from '../../../level/objects';
import { hash } from '../../../level/random';

/** What stands for the map where a layer's id is wanted. */
export const TOP = 0;

export interface Held<Item> {
  readonly item: Item;
  /** The id of the layer that holds it. */
  readonly holder: number;
}

export interface Parts {
  readonly layers: ReadonlyMap<number, Held<Layer>>;
  readonly objects: ReadonlyMap<number, Held<MapObject>>;
}

export const partsOf = memoize((level: Level): Parts => {
  const [layers, objects] = [new Map<number, Held<Layer>>(), new Map<number, Held<MapObject>>()];
  for (const { layer, parent } of placedLayers(level)) {
    layers.set(layer.id, { item: layer, holder: parent?.layer.id ?? TOP });
    for (const item of objectsIn(layer)) objects.set(item.id, { item, holder: layer.id });
  }
  return { layers, objects };
});

export const objectsIn = (layer: Layer | undefined): readonly MapObject[] =>
  layer?.kind === 'objects' ? layer.objects : [];

export const layersIn = (layer: Layer | undefined): readonly Layer[] =>
  layer?.kind === 'group' ? layer.layers : [];

export const idsOf = (items: readonly { readonly id: number }[]): number[] => items.map(({ id }) => id);

/** The layer without the layers or objects that it holds. */
export function emptied(layer: Layer): Layer {
  if (layer.kind === 'group') return { ...layer, layers: [] };
  return layer.kind === 'objects' ? { ...layer, objects: [] } : layer;
}

function hashOf(grid: Grid): number {
  let sum = 0;
  for (const { x, y, chunk } of chunksOf(grid))
    sum += chunk.reduce((bits, gid) => (Math.imul(bits, 31) + gid) | 0, hash(x, y));
  return sum;
}

/** A text that rests on meaning alone. It settles a tie without asking which side is ours. */
export const signatureOf = (part: unknown): string =>
  JSON.stringify(part ?? null, (key, value: unknown) => {
    if (key === 'asRead' || key === 'bytes') return undefined;
    if (key === 'cells') return hashOf(value as Grid);
    if (value instanceof Map) return [...(value as Map<unknown, unknown>)];
    if (!value || typeof value !== 'object' || Array.isArray(value)) return value;
    return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
  });
