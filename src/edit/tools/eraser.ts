import { cellCentre } from '../../level/geometry';
import { findLayer } from '../../level/layerTree';
import type { Level } from '../../level/level';
import type { Point } from '../../level/plane';
import { kindOfObject } from '../../level/things';
import { autoLayers, isEditable, openLayers } from '../autoLayer';
import { placeTiles } from '../cells';
import { type Editor, withLevel } from '../editor';
import { objectsUnder } from '../hitTest';
import { deleteObjects } from '../objects';
import { requireSelected } from '../paint';
import { isSelectable } from '../selection';
import { paintLayer, tilesAt } from '../targetLayer';
import { healTerrain } from '../terrain/heal';
import { stroke } from './stroke';
import type { Gesture, Pointer, Tool } from './tool';

const thingsAt = (level: Level, pointer: Pointer): number[] =>
  objectsUnder(level, pointer).flatMap(({ object }) => (kindOfObject(level, object) ? object.id : []));

/** A stroke that starts on a thing erases things, unless a tile layer was chosen by hand. */
function pressedThings(editor: Editor, pointer: Pointer): number[] {
  const onTiles = !editor.autoLayer && findLayer(editor.level, editor.layerId)?.layer.kind === 'tiles';
  return onTiles ? [] : thingsAt(editor.level, pointer);
}

function erased(editor: Editor, layerId: number, cells: readonly Point[], heals: boolean): Editor {
  const { level: before, selection } = editor;
  const holes = cells.filter((cell) => isSelectable(editor, cell)).map((cell) => ({ ...cell, gid: 0 }));
  const level = placeTiles(before, layerId, holes);
  return { ...editor, level: heals ? healTerrain(before, level, layerId, holes, selection) : level };
}

/**
 * Takes the top tile of each cell, and unless Alt is down mends the terrain round it. It digs into the ground
 * only for as long as it has met nothing above that.
 */
function eraseFromTop(start: Editor, pointer: Pointer, groundId: number): Gesture {
  const ids = openLayers(start.level).map(({ layer }) => layer.id);
  // What lies under the ground is a backdrop, unless it is the scenery.
  const upperIds = [...ids.slice(ids.indexOf(groundId) + 1), autoLayers(start.level).scenery?.layer.id];
  const above = stroke('Erase', start, pointer, (editor, cells) =>
    cells.reduce((next, cell) => {
      const top = tilesAt(start.level, cell).find(({ home }) => isEditable(home))?.home.layer.id;
      return top === undefined || !upperIds.includes(top) ? next : erased(next, top, [cell], !pointer.alt);
    }, editor),
  );
  const either = (upper: Gesture, ground: Gesture): Gesture =>
    upper.editor.level === start.level
      ? { ...ground, move: (to) => either(upper.move(to), ground.move(to)) }
      : upper;
  return either(
    above,
    stroke('Erase', start, pointer, (editor, cells) => erased(editor, groundId, cells, !pointer.alt)),
  );
}

export const eraser: Tool = {
  press(start, pointer) {
    const things = pressedThings(start, pointer);
    if (things.length > 0) {
      return stroke('Delete', start, pointer, (editor, cells) => {
        const { level } = editor;
        const passed = cells.flatMap((cell) =>
          thingsAt(level, { ...pointer, world: cellCentre(level, cell) }),
        );
        return withLevel(editor, deleteObjects(level, [...things, ...passed]));
      });
    }
    requireSelected(start, pointer.cell);
    const ground = start.autoLayer ? autoLayers(start.level).ground : undefined;
    if (ground) return eraseFromTop(start, pointer, ground.layer.id);
    const { id } = paintLayer(start).layer;
    return stroke('Erase', start, pointer, (editor, cells) => erased(editor, id, cells, false));
  },
  preview: (editor, pointer) => ({ objectId: pressedThings(editor, pointer)[0] }),
};
