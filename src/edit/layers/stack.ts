import { layerBlocks } from '../../level/meaning/blocking';
import {
  DEFAULT_GROUP_LAYER,
  DEFAULT_IMAGE_LAYER,
  DEFAULT_OBJECT_LAYER,
  DEFAULT_TILE_LAYER,
  type Layer,
} from '../../level/layers';
import { isWithin, mapLayers, objectLayers, placedLayers } from '../../level/layerTree';
import type { Level } from '../../level/level';
import { withoutProperty } from '../../level/properties/properties';
import { unusedName } from '../../level/wording';
import type { Editor } from '../editor';
import { type LayerChange, setSolid, titleOf } from './change';
import { withinLimits } from '../map/limits';
import { withCopiesApart } from '../objects/targets';
import { remapped, withReferences } from '../objectTools/references';
import { Refusal } from '../refusal';
import { layerName } from './editable';
import { choosing, chosenLayer, insertLayer, replaceLayer, siblingOf } from './tree';
import { findRow, isFolder, isOneRow, ownObjects, rowOf } from './rows';
import { isArt } from '../../level/rules/autoLayer';
import { renameLayer, withLayerIds, withoutUnreadSources, withSourcesHandedOn } from '../autoLayers/settings';
import { layersOverThings } from './pasted';

const FRESH: Record<Layer['kind'], Layer> = {
  tiles: { ...DEFAULT_TILE_LAYER, name: 'Tile layer' },
  objects: { ...DEFAULT_OBJECT_LAYER, name: 'Object layer' },
  image: { ...DEFAULT_IMAGE_LAYER, name: 'Image layer' },
  group: { ...DEFAULT_GROUP_LAYER, name: 'Group' },
};

const unusedLayerName = (level: Level, wanted: string): string =>
  unusedName(
    wanted,
    placedLayers(level).map(({ layer }) => layer),
  );

const holdsTiles = (layer: Layer): boolean => layer.kind === 'tiles' || isOneRow(layer);

/** The new layer goes above one that was chosen by hand. Otherwise tiles go on the other tiles, and the rest on top. */
export function addLayer(editor: Editor, kind: Layer['kind'], settings: LayerChange = {}): Editor {
  const { level, layerId, picksLayer } = editor;
  const id = level.nextLayerId;
  const layer = {
    ...FRESH[kind],
    ...settings,
    id,
    name: unusedLayerName(level, settings.name ?? FRESH[kind].name),
  };
  const others = holdsTiles(layer) ? level.layers.filter(holdsTiles) : [];
  // An auto layer's ground must not hide the player.
  const overhead = isOneRow(layer) ? layersOverThings(level) : [];
  const topTiles = others.findLast((other) => !overhead.includes(other.id)) ?? others.at(-1);
  const under = picksLayer ? topTiles : findRow(level, layerId)?.layer;
  const added = insertLayer(
    { ...level, nextLayerId: id + 1 },
    layer,
    under && { id: under.id, side: 'above' },
  );
  return choosing(editor, added, id);
}

/** References among the copied layers and objects lead to the copies, and all others where they did. */
export function duplicateLayer(editor: Editor): Editor {
  const { level } = editor;
  const { layer: original } = chosenLayer(editor);
  const objectIds = new Map(
    objectLayers(level)
      .flatMap((placed) => (isWithin(placed, original.id) ? placed.layer.objects : []))
      .map(({ id }, index) => [id, level.nextObjectId + index]),
  );
  const newId = (id: number): number => objectIds.get(id) ?? id;
  const layerIds = new Map(
    placedLayers({ ...level, layers: [original] }).map(({ layer }, at) => [layer.id, level.nextLayerId + at]),
  );
  const nextLayerId = level.nextLayerId + layerIds.size;
  const [copy = original] = mapLayers({ ...level, layers: [original] }, (layer) => ({
    ...layer,
    id: layerIds.get(layer.id) ?? layer.id,
    properties: withLayerIds(layer.properties, layerIds).map((property) => withReferences(property, newId)),
    ...(layer.kind === 'objects' && {
      objects: layer.objects.map((object) => ({
        ...remapped(level, object, newId, level.path),
        id: newId(object.id),
      })),
    }),
  })).layers;
  const added = insertLayer(
    { ...level, nextLayerId, nextObjectId: level.nextObjectId + objectIds.size },
    copy,
    { id: original.id, side: 'above' },
  );
  const named = renameLayer(added, copy.id, unusedLayerName(level, `${titleOf(original)} copy`));
  const copies = ownObjects(named).flatMap(({ object, home }) => (isWithin(home, copy.id) ? object.id : []));
  return choosing(editor, withCopiesApart(named, copies), copy.id);
}

export function deleteLayer(editor: Editor): Editor {
  const placed = chosenLayer(editor);
  for (const each of placedLayers(editor.level))
    if (each.locked && !isArt(each) && isWithin(each, placed.layer.id))
      throw new Refusal(`${layerName(rowOf(each))} is locked. Unlock it to delete it.`);
  const next =
    siblingOf(editor.level, placed, -1) ?? siblingOf(editor.level, placed, 1) ?? placed.parent?.layer;
  const kept = withSourcesHandedOn(editor.level, placed.layer.id);
  const level = withoutUnreadSources(
    kept,
    replaceLayer(kept, placed.layer.id, () => []),
  );
  return { ...editor, level, layerId: next?.id ?? 0 };
}

export function groupLayer(editor: Editor): Editor {
  const { level } = editor;
  const id = level.nextLayerId;
  const grouped = replaceLayer({ ...level, nextLayerId: id + 1 }, chosenLayer(editor).layer.id, (layer) => [
    { ...DEFAULT_GROUP_LAYER, id, name: unusedLayerName(level, 'Group'), layers: [layer] },
  ]);
  return choosing(editor, withinLimits(grouped), id);
}

/** Dissolves the chosen group, or the one round the chosen layer. Its layers go on looking and blocking as they did. */
export function ungroup(editor: Editor): Editor {
  const chosen = chosenLayer(editor);
  const placed = isFolder(chosen.layer) ? chosen : chosen.parent;
  if (placed?.layer.kind !== 'group') throw new Refusal(`${layerName(chosen)} is not in a group.`);
  const group = placed.layer;
  if (group.className || withoutProperty(group.properties, 'solid').length > 0)
    throw new Refusal(`The class and properties of ${layerName(placed)} would be lost. Remove them first.`);
  const freed = placedLayers({ ...editor.level, layers: [group] })
    .filter(({ parent }) => parent?.layer === group)
    .map(({ layer, visible, locked, opacity, tint, offset, parallax }) => ({
      ...layer,
      ...{ visible, locked, opacity, offset, parallax },
      ...(tint && { tint }),
    }));
  const level = placedLayers(editor.level)
    .filter(({ parent, layer }) => parent?.layer === group && layer.kind !== 'image')
    .reduce(
      (next, child) => setSolid(next, child.layer.id, layerBlocks(editor.level, child)),
      replaceLayer(editor.level, group.id, () => freed),
    );
  return choosing(editor, level, chosen === placed ? (freed.at(-1)?.id ?? 0) : chosen.layer.id);
}
