import { cellCentre } from '../../level/geometry';
import { findLayer } from '../../level/layerTree';
import type { Level } from '../../level/level';
import type { Point } from '../../level/plane';
import { kindOfObject } from '../../level/things';
import { placeTiles } from '../cells';
import { type Editor, withLevel } from '../editor';
import { objectsAt } from '../hitTest';
import { deleteObjects } from '../objects';
import { isEditable, paintLayer, tilesAt } from '../targetLayer';
import { stroke } from './stroke';
import type { Pointer, Tool } from './tool';

const thingsAt = (level: Level, world: Point, slack: number): number[] =>
  objectsAt(level, world, slack).flatMap(({ object }) => (kindOfObject(level, object) ? object.id : []));

/** A stroke that starts on a thing erases things, unless a tile layer was chosen by hand. */
function pressedThings(editor: Editor, { world, slack }: Pointer): number[] {
  const onTiles = !editor.autoLayer && findLayer(editor.level, editor.layerId)?.layer.kind === 'tiles';
  return onTiles ? [] : thingsAt(editor.level, world, slack);
}

export const eraser: Tool = {
  press(start, pointer) {
    const things = pressedThings(start, pointer);
    if (things.length > 0) {
      return stroke('Delete', start, pointer, (editor, cells) => {
        const { level } = editor;
        const passed = cells.flatMap((cell) => thingsAt(level, cellCentre(level, cell), pointer.slack));
        return withLevel(editor, deleteObjects(level, [...things, ...passed]));
      });
    }
    const topmost = start.autoLayer
      ? tilesAt(start.level, pointer.cell).find(({ home }) => isEditable(home))
      : undefined;
    const { id } = (topmost?.home ?? paintLayer(start)).layer;
    return stroke('Erase', start, pointer, (editor, cells) => ({
      ...editor,
      level: placeTiles(
        editor.level,
        id,
        cells.map((cell) => ({ ...cell, gid: 0 })),
      ),
    }));
  },
  preview: (editor, pointer) => ({ objectId: pressedThings(editor, pointer)[0] }),
};
