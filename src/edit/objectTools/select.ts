import { objectsAt } from '../hitTest';
import { dragObjects } from './dragObjects';
import { click, type Tool } from '../tools/tool';

export const select: Tool = {
  press(editor, pointer) {
    const id = objectsAt(editor.level, pointer.world, pointer.slack)[0]?.object.id;
    const { selectedObjects: old } = editor;
    if (id === undefined) return click('Select', pointer.shift ? editor : { ...editor, selectedObjects: [] });
    if (pointer.shift) {
      const selectedObjects = old.includes(id) ? old.filter((other) => other !== id) : [...old, id];
      return click('Select', { ...editor, selectedObjects });
    }
    return dragObjects('Move', old.includes(id) ? editor : { ...editor, selectedObjects: [id] }, pointer);
  },
  preview: ({ level }, { world, slack }) => ({ objectId: objectsAt(level, world, slack)[0]?.object.id }),
};
