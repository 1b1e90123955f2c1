import { EMPTY_GRID, type Grid } from './cells/grid';
import { multiplyColours } from './properties/colour';
import type { CustomTypes } from './properties/customTypes';
import { layerProperties } from './properties/inheritance';
import type { GroupLayer, Layer, ObjectLayer, TileLayer } from './layers';
import type { Level } from './level';
import { memoize } from './memoize';
import type { MapObject } from './objects';
import { add, type Point } from './geometry/plane';
import type { Colour, Properties } from './properties/properties';

/** A layer with its settings combined with those of the groups round it. */
export interface PlacedLayer<Kind extends Layer = Layer> {
  readonly layer: Kind;
  readonly parent: PlacedLayer<GroupLayer> | undefined;
  readonly visible: boolean;
  readonly locked: boolean;
  readonly opacity: number;
  readonly tint: Colour | undefined;
  readonly offset: Point;
  readonly parallax: Point;
  /** With the defaults of its class. Groups hand none down. */
  readonly properties: Properties;
}

function place<Kind extends Layer>(
  types: CustomTypes,
  layer: Kind,
  parent?: PlacedLayer<GroupLayer>,
): PlacedLayer<Kind> {
  const { visible, locked, opacity, tint, offset, parallax } = layer;
  const properties = layerProperties(types, layer);
  if (!parent) return { layer, parent, properties, visible, locked, opacity, tint, offset, parallax };
  return {
    layer,
    parent,
    properties,
    visible: visible && parent.visible,
    locked: locked || parent.locked,
    opacity: opacity * parent.opacity,
    tint: tint && parent.tint ? multiplyColours(tint, parent.tint) : (tint ?? parent.tint),
    offset: add(offset, parent.offset),
    parallax: { x: parallax.x * parent.parallax.x, y: parallax.y * parent.parallax.y },
  };
}

function flatten(
  types: CustomTypes,
  layers: readonly Layer[],
  parent?: PlacedLayer<GroupLayer>,
): PlacedLayer[] {
  return layers.flatMap((layer): PlacedLayer[] => {
    if (layer.kind !== 'group') return [place(types, layer, parent)];
    const group = place(types, layer, parent);
    return [...flatten(types, layer.layers, group), group];
  });
}

/** Every layer in drawing order, bottom first; a group follows its contents. */
export const placedLayers = memoize((level: Level): readonly PlacedLayer[] =>
  flatten(level.types, level.layers),
);

export function isKind<Kind extends Layer['kind']>(
  placed: PlacedLayer,
  kind: Kind,
): placed is PlacedLayer<Extract<Layer, { kind: Kind }>> {
  return placed.layer.kind === kind;
}

export const tileLayers = memoize((level: Level): readonly PlacedLayer<TileLayer>[] =>
  placedLayers(level).filter((placed) => isKind(placed, 'tiles')),
);

export const objectLayers = memoize((level: Level): readonly PlacedLayer<ObjectLayer>[] =>
  placedLayers(level).filter((placed) => isKind(placed, 'objects')),
);

export function findLayer(level: Level, id: number): PlacedLayer | undefined {
  return placedLayers(level).find(({ layer }) => layer.id === id);
}

/** Whether a layer is the one with `id`, or lies in that group. */
export const isWithin = (placed: PlacedLayer | undefined, id: number): boolean =>
  placed !== undefined && (placed.layer.id === id || isWithin(placed.parent, id));

export interface PlacedObject {
  readonly object: MapObject;
  readonly home: PlacedLayer<ObjectLayer>;
}

/** A new array each time, from the lowest layer up. */
export const placedObjects = (level: Level): PlacedObject[] =>
  objectLayers(level).flatMap((home) => home.layer.objects.map((object) => ({ object, home })));

/** By layer id and object id: where an object last was. A hint: most edits leave objects in their places. */
const lastPlaces = new Map<number, ReadonlyMap<number, number>>();

const placesIn = memoize((objects: readonly MapObject[]) => {
  const places = new Map<number, number>();
  objects.forEach(({ id }, index) => places.set(id, index));
  return places;
});

function objectAt(
  { objects }: ObjectLayer,
  id: number,
  places?: ReadonlyMap<number, number>,
): MapObject | undefined {
  const object = objects[places?.get(id) ?? objects.length];
  return object?.id === id ? object : undefined;
}

export function findObject(level: Level, id: number): PlacedObject | undefined {
  const homes = objectLayers(level);
  for (const home of homes) {
    const object = objectAt(home.layer, id, lastPlaces.get(home.layer.id));
    if (object) return { object, home };
  }
  for (const home of homes) {
    const places = placesIn(home.layer.objects);
    lastPlaces.set(home.layer.id, places);
    const object = objectAt(home.layer, id, places);
    if (object) return { object, home };
  }
  return undefined;
}

/** The objects of a layer, bottom first. */
export const objectsInDrawOrder = memoize((layer: ObjectLayer): readonly MapObject[] =>
  layer.drawOrder === 'index' ? layer.objects : layer.objects.toSorted((a, b) => a.y - b.y),
);

/** Applies `change` to every layer, innermost first. Whatever does not change keeps its identity. */
export function mapLayers(level: Level, change: (layer: Layer) => Layer): Level {
  function within<Parent extends Level | GroupLayer>(parent: Parent): Parent {
    const layers = parent.layers.map((layer) => change(layer.kind === 'group' ? within(layer) : layer));
    return layers.every((layer, index) => layer === parent.layers[index]) ? parent : { ...parent, layers };
  }
  return within(level);
}

export const objectCount = (level: Level): number =>
  objectLayers(level).reduce((sum, { layer }) => sum + layer.objects.length, 0);

/** None if the level has no such tile layer. */
export function cellsOf(level: Level, layerId: number): Grid {
  const layer = findLayer(level, layerId)?.layer;
  return layer?.kind === 'tiles' ? layer.cells : EMPTY_GRID;
}
