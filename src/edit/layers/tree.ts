import type { Layer } from '../../level/layers';
import { findLayer, isWithin, mapLayers, type PlacedLayer } from '../../level/layerTree';
import type { Level } from '../../level/level';
import type { Editor } from '../editor';
import { withinLimits } from '../map/limits';
import { Refusal } from '../refusal';
import { findRow, isFolder } from './rows';

/** A place in the stack, by a layer that is there. `inside` is the top of a group, and `bottom` its bottom. */
export interface Slot {
  readonly id: number;
  readonly side: 'above' | 'below' | 'inside' | 'bottom';
}

export function chosenLayer({ level, layerId }: Editor): PlacedLayer {
  const placed = findRow(level, layerId);
  if (!placed) throw new Refusal('This map has no layers yet. Add one first.');
  return placed;
}

/** The editor on another level, with a layer chosen by hand. */
export const choosing = (editor: Editor, level: Level, layerId: number): Editor => ({
  ...editor,
  level,
  layerId,
  picksLayer: false,
});

/** The layer next to this one in its own group: 1 is above and -1 below. */
export function siblingOf(level: Level, { layer, parent }: PlacedLayer, step: 1 | -1): Layer | undefined {
  const { layers } = parent?.layer ?? level;
  return layers[layers.indexOf(layer) + step];
}

/** Puts any number of layers, bottom first, in the place of one. */
export function replaceLayer(level: Level, id: number, replace: (layer: Layer) => readonly Layer[]): Level {
  function within<Parent extends { readonly layers: readonly Layer[] }>(parent: Parent): Parent {
    if (!parent.layers.some((layer) => layer.id === id)) return parent;
    return {
      ...parent,
      layers: parent.layers.flatMap((layer) => (layer.id === id ? replace(layer) : layer)),
    };
  }
  return within(mapLayers(level, (layer) => (layer.kind === 'group' ? within(layer) : layer)));
}

/** Without a slot, the layer goes on top of all. */
export function insertLayer(level: Level, layer: Layer, slot?: Slot): Level {
  if (!slot) return withinLimits({ ...level, layers: [...level.layers, layer] });
  return withinLimits(
    replaceLayer(level, slot.id, (there) => {
      if (slot.side === 'below') return [layer, there];
      if (slot.side === 'above' || there.kind !== 'group') return [there, layer];
      return [{ ...there, layers: there.layers.toSpliced(slot.side === 'inside' ? Infinity : 0, 0, layer) }];
    }),
  );
}

/** Gives the level itself when the layer is there already, or when a group would go into itself. */
export function moveLayer(level: Level, id: number, slot: Slot): Level {
  const [before, there] = [findLayer(level, id), findLayer(level, slot.id)];
  if (!before || !there || isWithin(there, id)) return level;
  const moved = insertLayer(
    replaceLayer(level, id, () => []),
    before.layer,
    slot,
  );
  const after = findLayer(moved, id) ?? before;
  const stayed =
    after.parent?.layer.id === before.parent?.layer.id &&
    siblingOf(moved, after, -1)?.id === siblingOf(level, before, -1)?.id;
  return stayed ? level : moved;
}

/** One step up (1) or down (-1) the list, which leads into a group that is next and out at a group's end. */
export function nextSlot(level: Level, id: number, step: 1 | -1): Slot | undefined {
  const placed = findRow(level, id);
  const sibling = placed && siblingOf(level, placed, step);
  if (sibling && isFolder(sibling)) return { id: sibling.id, side: step > 0 ? 'bottom' : 'inside' };
  const passed = sibling ?? placed?.parent?.layer;
  return passed && { id: passed.id, side: step > 0 ? 'above' : 'below' };
}
