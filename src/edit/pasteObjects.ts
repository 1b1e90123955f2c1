import { findLayer, findObject } from '../level/layerTree';
import type { MapObject } from '../level/objects';
import { ORIGIN, type Point, subtract } from '../level/plane';
import type { Properties, PropertyValue } from '../level/properties';
import { shiftedBy } from './clip';
import type { Editor } from './editor';
import { addObjects, changeObjects, homeForObjects, movedObject } from './objects';
import { mapOfReference } from './objectTools/references';

export function withReferences<Value extends PropertyValue>(
  property: Value,
  newId: (id: number) => number,
): Value {
  if (property.type === 'object') return { ...property, value: newId(property.value) };
  if (property.type !== 'class' && property.type !== 'list') return property;
  return {
    ...property,
    value: (property.value as Properties).map((member) => withReferences(member, newId)),
  };
}

/** A copy whose references within its own map lead to `newId` of what they did. */
export function remapped(object: MapObject, newId: (id: number) => number): MapObject {
  const all = [...(object.template?.properties ?? []), ...object.properties];
  const properties = object.properties.map((property) =>
    mapOfReference(all, property) ? property : withReferences(property, newId),
  );
  return { ...object, properties };
}

/**
 * Adds copies of objects, moved by world pixels, and selects them. References among them lead to the copies.
 * Others are kept within one map, and cleared in another, where the same id is some other object.
 */
export function pasteObjects(
  editor: Editor,
  objects: readonly MapObject[],
  by: Point,
  sameMap: boolean,
): Editor {
  const { level, layerId } = homeForObjects(editor);
  const ids = new Map(objects.map(({ id }, index) => [id, level.nextObjectId + index]));
  const newId = (id: number): number => ids.get(id) ?? (sameMap ? id : 0);
  const way = subtract(by, findLayer(level, layerId)?.offset ?? ORIGIN);
  const copies = objects.map((object) => ({
    ...remapped(object, newId),
    ...shiftedBy(level, object, way),
  }));
  const added = addObjects(level, layerId, copies);
  const selectedObjects = [...ids.values()];
  const wrapped = changeObjects(added, selectedObjects, (object) => {
    const placed = findObject(added, object.id);
    return placed && movedObject(added, placed, ORIGIN);
  });
  return { ...editor, level: wrapped, selectedObjects, selection: undefined };
}
