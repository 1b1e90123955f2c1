import { deleteObjects } from '../../edit/objects';
import { thingsOf } from '../../level/things';
import { cancelTool, choose, edit, redoEdit, undoEdit } from '../editing';
import { newField } from '../newField';
import { getState, levelOf, type State } from '../store';
import type { Command } from './command';

const hasSelection = ({ desk }: State): boolean => desk.editor.selectedObjects.length > 0;

export const EDIT_COMMANDS = {
  undo: {
    label: 'Undo',
    keys: ['mod+z'],
    repeats: true,
    enabled: ({ desk }) => desk.history.past.length > 0,
    run: undoEdit,
  },
  redo: {
    label: 'Redo',
    keys: ['mod+y', 'mod+shift+z'],
    repeats: true,
    enabled: ({ desk }) => desk.history.future.length > 0,
    run: redoEdit,
  },
  delete: {
    label: 'Delete',
    keys: ['Delete', 'Backspace'],
    playKeys: [],
    enabled: hasSelection,
    run: () =>
      edit('Delete', (editor) => ({ ...editor, level: deleteObjects(editor.level, editor.selectedObjects) })),
  },
  deselect: {
    label: 'Cancel or deselect',
    keys: ['Escape'],
    playKeys: [],
    enabled: (state) => state.desk.active !== undefined || hasSelection(state),
    run: () => (getState().desk.active ? cancelTool() : choose({ selectedObjects: [] })),
  },
  newField: {
    label: 'New field',
    enabled: (state) => thingsOf(levelOf(state)).some(({ kind, object }) => kind === 'robot' && object),
    run: () => newField(),
  },
} satisfies Record<string, Command>;
