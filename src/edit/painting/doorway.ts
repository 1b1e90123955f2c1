import { isSolidTile } from '../../level/meaning/blocking';
import { cellAt } from '../../level/cells/grid';
import { add } from '../../level/geometry/plane';
import { topologyOf, wrapCell } from '../../level/geometry/wrap';
import { offsetsOf } from '../../level/meaning/footprint';
import { findObject } from '../../level/layerTree';
import { thingOfObject } from '../../level/meaning/things';
import { usualLayers, isEditable } from './targetLayer';
import { placeTiles } from './cells';
import type { Editor } from '../editor';
import { healTerrain } from '../terrain/heal';
import type { Gesture } from '../tools/tool';

const MOST_CELLS = 4096;

/** A door or a gate in a wall could never be passed, so with Smart on the selected one takes the wall's place. */
function withDoorway(editor: Editor): Editor {
  const { level, picksLayer, selectedObjects } = editor;
  const placed = selectedObjects[0] === undefined ? undefined : findObject(level, selectedObjects[0]);
  const door = placed && thingOfObject(level, placed);
  const walls = picksLayer ? usualLayers(level).scenery : undefined;
  const scenery = walls && isEditable(walls) ? walls.layer : undefined;
  if ((door?.kind !== 'door' && door?.kind !== 'gate') || !scenery) return editor;
  const hole = (offsetsOf(level, door, MOST_CELLS) ?? [])
    .flatMap((offset) => wrapCell(topologyOf(level), add(door.cell, offset)) ?? [])
    .filter(({ x, y }) => isSolidTile(level, cellAt(scenery.cells, x, y)))
    .map((cell) => ({ ...cell, gid: 0 }));
  if (hole.length === 0) return editor;
  return { ...editor, level: healTerrain(level, placeTiles(level, scenery.id, hole), scenery.id, hole) };
}

/** The placing of a new thing, which opens the wall only where a door or a gate ends up. */
export const openingWalls = (gesture: Gesture): Gesture => ({
  ...gesture,
  editor: withDoorway(gesture.editor),
  move: (pointer) => openingWalls(gesture.move(pointer)),
  finish: () => withDoorway(gesture.finish?.() ?? gesture.editor),
});
