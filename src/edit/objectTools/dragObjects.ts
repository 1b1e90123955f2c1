import { cellCentre, geometryOf } from '../../level/geometry';
import { findObject } from '../../level/layerTree';
import { objectBounds } from '../../level/objectShape';
import { add, centreOf, subtract } from '../../level/plane';
import { topologyOf, wrapCell } from '../../level/wrap';
import type { Editor } from '../editor';
import { changeObjects, movedObject } from '../objects';
import type { Gesture, Pointer } from '../tools/tool';

/** Moves the selected objects with the pointer: by whole cells, or with Alt by whole pixels. */
export function dragObjects(label: string, start: Editor, pressed: Pointer): Gesture {
  const { level, selectedObjects } = start;
  const geometry = geometryOf(level);
  const topology = topologyOf(level);
  const held = selectedObjects.flatMap((id) => findObject(level, id) ?? []);
  const centres = held.map((placed) => centreOf(objectBounds(level, placed)));
  const onMap = centres.filter((centre) => wrapCell(topology, geometry.cellAt(centre)));

  function at(editor: Editor): Gesture {
    const gesture: Gesture = {
      label,
      editor,
      move({ cell, world, alt }) {
        const free = subtract(world, pressed.world);
        const way = alt
          ? { x: Math.round(free.x), y: Math.round(free.y) }
          : subtract(cellCentre(level, cell), cellCentre(level, pressed.cell));
        // What is on the map stays on it.
        if (onMap.some((centre) => !wrapCell(topology, geometry.cellAt(add(centre, way))))) return gesture;
        const moved = changeObjects(level, selectedObjects, (object) => {
          const placed = findObject(level, object.id);
          return placed && movedObject(level, placed, way);
        });
        return at({ ...start, level: moved });
      },
    };
    return gesture;
  }
  return at(start);
}
