import { geometryOf, worldShift } from '../../level/geometry';
import { objectClass } from '../../level/properties/inheritance';
import { sameItems } from '../../level/incremental';
import { DEFAULT_OBJECT_LAYER } from '../../level/layers';
import {
  findObject,
  mapLayers,
  objectLayers,
  type PlacedLayer,
  type PlacedObject,
} from '../../level/layerTree';
import type { Level } from '../../level/level';
import { LIMITS } from '../../level/limits';
import { memoize } from '../../level/memoize';
import type { MapObject } from '../../level/objects';
import { objectBounds } from '../../level/geometry/objectShape';
import { add, centreOf, ORIGIN, type Point, samePoint, subtract } from '../../level/geometry/plane';
import { kindOfObject } from '../../level/meaning/things';
import { unusedName } from '../../level/wording';
import { topologyOf, wrapCell } from '../../level/geometry/wrap';
import type { Editor } from '../editor';
import { Refusal } from '../refusal';
import { isEditable, staysInPlace } from '../painting/targetLayer';
import { tidyPoint } from '../objectTools/space';
import { requireEditable } from '../layers/editable';

/** `change` gives an object's new self, or nothing to delete it. */
export function changeObjects(
  level: Level,
  ids: readonly number[],
  change: (object: MapObject) => MapObject | undefined,
): Level {
  const wanted = new Set(ids);
  return mapObjects(level, (object) => (wanted.has(object.id) ? change(object) : object));
}

function mapObjects(level: Level, change: (object: MapObject) => MapObject | undefined): Level {
  return mapLayers(level, (layer) => {
    if (layer.kind !== 'objects') return layer;
    const objects = layer.objects.map(change).filter((object) => object !== undefined);
    return sameItems(objects, layer.objects) ? layer : { ...layer, objects };
  });
}

export const findObjects = (level: Level, ids: readonly number[]): PlacedObject[] =>
  ids.map((id) => findObject(level, id)).filter((placed) => placed !== undefined);

/** As `findObjects`, and the same list each time. */
export const foundIn = memoize((level: Level) =>
  memoize((ids: readonly number[]) => findObjects(level, ids)),
);

export const selectedOf = ({ level, selectedObjects }: Editor): readonly PlacedObject[] =>
  foundIn(level)(selectedObjects);

/** Objects take the place of any selected cells. */
export const selectObjects = (editor: Editor, selectedObjects: readonly number[]): Editor => ({
  ...editor,
  selectedObjects,
  selection: selectedObjects.length > 0 ? undefined : editor.selection,
});

/** Refuses if one of them is on a locked or hidden layer. */
export function changeSelected(editor: Editor, change: (placed: PlacedObject) => MapObject): Editor {
  const changed = new Map<number, MapObject>();
  for (const placed of selectedOf(editor)) {
    requireEditable(placed.home);
    changed.set(placed.object.id, change(placed));
  }
  return { ...editor, level: mapObjects(editor.level, (object) => changed.get(object.id) ?? object) };
}

export function deleteObjects(level: Level, ids: readonly number[]): Level {
  for (const { home } of findObjects(level, ids)) requireEditable(home);
  return changeObjects(level, ids, () => undefined);
}

/** Gives the objects fresh ids, from `level.nextObjectId` up. */
export function addObjects(level: Level, layerId: number, objects: readonly MapObject[]): Level {
  const added = objects.map((object, index) => ({ ...object, id: level.nextObjectId + index }));
  return putObjects({ ...level, nextObjectId: level.nextObjectId + added.length }, layerId, added);
}

/** Adds objects under their own ids, which must be free and below `level.nextObjectId`. */
export function putObjects(level: Level, layerId: number, objects: readonly MapObject[]): Level {
  const count = objectLayers(level).reduce((sum, { layer }) => sum + layer.objects.length, objects.length);
  if (count > LIMITS.objects)
    throw new Refusal(`A map holds at most ${LIMITS.objects.toLocaleString('en')} objects.`);
  return mapLayers(level, (layer) =>
    layer.id === layerId && layer.kind === 'objects'
      ? { ...layer, objects: [...layer.objects, ...objects] }
      : layer,
  );
}

/**
 * Where new objects go: the layer that was chosen by hand, or else the one with the game's things, or else a new
 * one on top. Layers with parallax are passed over, and so are those that fail `shows`.
 */
export function homeForObjects(
  { level, layerId, picksLayer }: Editor,
  shows: (home: PlacedLayer) => boolean = () => true,
): { level: Level; layerId: number } {
  const suits = (placed: PlacedLayer): boolean => staysInPlace(placed) && shows(placed);
  const layers = objectLayers(level).filter(suits);
  const home =
    (picksLayer ? layers : objectLayers(level)).find(({ layer }) => layer.id === layerId) ??
    layers.find(({ layer }) => layer.name === 'Things') ??
    layers
      .filter(isEditable)
      .find(
        ({ layer }) =>
          /^Things \d+$/.test(layer.name) || layer.objects.some((object) => kindOfObject(level, object)),
      );
  if (home) return { level, layerId: requireEditable(home).layer.id };
  const fresh = {
    ...DEFAULT_OBJECT_LAYER,
    id: level.nextLayerId,
    name: unusedName(
      'Things',
      objectLayers(level).map(({ layer }) => layer),
    ),
  };
  return {
    level: { ...level, layers: [...level.layers, fresh], nextLayerId: fresh.id + 1 },
    layerId: fresh.id,
  };
}

/** From the copy of a wrapping map on which an object would land to the map itself. */
function wayBack(level: Level, placed: PlacedObject, by: Point): Point {
  const topology = topologyOf(level);
  if (!topology.wrapX && !topology.wrapY) return ORIGIN;
  const cell = geometryOf(level).cellAt(add(centreOf(objectBounds(level, placed)), by));
  return worldShift(level, subtract(wrapCell(topology, cell) ?? cell, cell));
}

/** Moves an object by world pixels. On a wrapping map it lands on the map itself, not on a copy. */
export function movedObject(level: Level, placed: PlacedObject, by: Point): MapObject {
  const geometry = geometryOf(level);
  const way = add(by, wayBack(level, placed, by));
  if (samePoint(tidyPoint(way), ORIGIN)) return placed.object;
  const { x, y } = tidyPoint(geometry.fromWorld(add(geometry.toWorld(placed.object), way)));
  return { ...placed.object, x, y };
}

/** What to call an object in a list. */
export function objectTitle(level: Level, object: MapObject): string {
  const { name, gid, shape } = object;
  const text = shape.kind === 'text' ? shape.text : '';
  return name || objectClass(level, object) || text || (gid ? 'tile' : shape.kind);
}
