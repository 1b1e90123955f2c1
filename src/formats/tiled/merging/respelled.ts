// Goes through the parts of a level that all three versions have, to give them other spellings.
import type { Grid } from '../../../level/cells/grid';
import type { Layer } from '../../../level/layers';
import { mapLayers, placedLayers, placedObjects } from '../../../level/layerTree';
import type { Level } from '../../../level/level';
import { eachOf, type Versions } from '../../../level/versions';
import type { Origin } from '../../schema/origin';

/** Names a part in any copy of its file. It begins at the map, or with `layer` or `object` and an id. */
export type Trail = readonly string[];

export interface Respelling {
  readonly origin: (own: Origin, versions: Versions<Origin>, part: Trail) => Origin;
  readonly cells?: (own: Grid, versions: Versions<Grid>) => Grid;
}

type Fields = Readonly<Record<string, unknown>>;

/** These come from other files, or hold no spelling. */
const PASSED_BY = new Set(['template', 'types', 'characters', 'ruleSets', 'bytes', 'points', 'marks']);

/** A map's layers and objects are found by id, since a side may have moved them. */
const isFoundById = (key: string, [start]: Trail): boolean =>
  key === 'layers' || (key === 'objects' && start === 'layer');

const isFields = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

/** What an item of a list goes by in every version. */
function identity(item: unknown, index: number): unknown {
  if (!isFields(item)) return index;
  if (isFields(item.tileset)) return item.tileset.path ?? item.tileset.name;
  return item.id ?? item.name ?? item.tileId ?? index;
}

/** A path would not hold in another copy. */
const labelOf = (item: unknown, index: number): string =>
  String(isFields(item) && isFields(item.tileset) ? item.tileset.name : identity(item, index));

/** Of several that go by the same, none can be told for certain. */
function byIdentity(items: readonly unknown[]): Map<unknown, unknown> {
  const known = new Map<unknown, unknown>();
  items.forEach((item, at) =>
    known.set(identity(item, at), known.has(identity(item, at)) ? undefined : item),
  );
  return known;
}

/** Gives `value` itself if nothing in it changes. */
function respelledPart(value: unknown, versions: Versions<unknown>, how: Respelling, trail: Trail): unknown {
  if (!isFields(value) || !versions.every(isFields)) return value;
  if (Array.isArray(value) || value instanceof Map) {
    const itemsOf = (list: unknown): unknown[] => [...(list as unknown[]).values()];
    const known = eachOf(versions, (list) => byIdentity(itemsOf(list)));
    const old = itemsOf(value);
    const items = old.map((item, at) => {
      const inner = eachOf(known, (all) => all.get(identity(item, at)));
      return respelledPart(item, inner, how, [...trail, labelOf(item, at)]);
    });
    if (items.every((item, at) => item === old[at])) return value;
    return value instanceof Map ? new Map([...value.keys()].map((key, at) => [key, items[at]])) : items;
  }
  const parts = versions as Versions<Fields>;
  if (parts.some(({ kind, type }) => kind !== value.kind || type !== value.type)) return value;
  const changes = Object.entries(value).flatMap(([key, old]) => {
    if (PASSED_BY.has(key) || isFoundById(key, trail) || !isFields(old)) return [];
    const inner = eachOf(parts, (part) => part[key]);
    if (!inner.every(isFields)) return [];
    const fresh =
      key === 'asRead'
        ? how.origin(old as unknown as Origin, inner as Versions<Origin>, trail)
        : key === 'cells'
          ? (how.cells?.(old as unknown as Grid, inner as Versions<Grid>) ?? old)
          : respelledPart(old, inner, how, [...trail, key]);
    return fresh === old ? [] : [[key, fresh] as const];
  });
  return changes.length === 0 ? value : { ...value, ...Object.fromEntries(changes) };
}

export function respelled(level: Level, versions: Versions<Level>, how: Respelling): Level {
  const known = {
    layer: eachOf(versions, (each) => byIdentity(placedLayers(each).map(({ layer }) => layer))),
    object: eachOf(versions, (each) => byIdentity(placedObjects(each).map(({ object }) => object))),
  };
  function byId<Part extends { readonly id: number }>(kind: keyof typeof known, part: Part): Part {
    const namesakes = eachOf(known[kind], (all) => all.get(part.id));
    return respelledPart(part, namesakes, how, [kind, String(part.id)]) as Part;
  }
  return mapLayers(respelledPart(level, versions, how, []) as Level, (given): Layer => {
    const layer = byId('layer', given);
    if (layer.kind !== 'objects') return layer;
    const objects = layer.objects.map((object) => byId('object', object));
    return objects.every((object, at) => object === layer.objects[at]) ? layer : { ...layer, objects };
  });
}
