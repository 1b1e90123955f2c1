import { rowsOf, withRuns } from '../../edit/selection/selection';
import { objectLayers } from '../../level/layerTree';
import { isEditable } from '../../edit/painting/targetLayer';
import { fieldOf } from '../../level/geometry/wrap';
import { stepsAhead } from '../../project/workspace';
import { copy, cut, deleteSelected, paste } from '../editing/clipboard';
import { cancelTool, choose, chooseTool, finishTool, redoEdit, undoEdit } from '../editing/editing';
import { editShown } from '../editing/shown';
import { withoutSelectedPoint } from '../editing/objects';
import { type EditName, pixelModeOf } from '../pixels/onMap/mode';
import { showDialog } from '../shell/shell';
import { getState, levelOf, type State } from '../store';
import type { Command } from './command';

function hasSelection(state: State): boolean {
  const { selectedObjects, selection } = state.desk.editor;
  return pixelModeOf(state)?.hasSelection(state) ?? (selectedObjects.length > 0 || selection !== undefined);
}

/** While pixels are drawn on the map, the command works on those. */
const orPixels = (name: EditName, run: () => unknown) => (): unknown =>
  (pixelModeOf(getState())?.edits[name] ?? run)();

const waitsForPress = ({ desk }: State): boolean => desk.active?.gesture.press !== undefined;

/** Objects with the tool that selects those, and otherwise cells. */
function selectAll(): void {
  const level = levelOf(getState());
  if (getState().tool === 'select') {
    const objects = objectLayers(level)
      .filter(isEditable)
      .flatMap(({ layer }) => layer.objects);
    choose({
      selectedObjects: objects.filter(({ visible }) => visible).map(({ id }) => id),
      selection: undefined,
    });
    return;
  }
  choose({ selection: withRuns(level, undefined, rowsOf(fieldOf(level)), true), selectedObjects: [] });
  chooseTool('selectCells');
}

const deselect = orPixels('deselect', () => choose({ selectedObjects: [], selection: undefined }));

export const EDIT_COMMANDS = {
  undo: {
    label: 'Undo',
    keys: ['mod+z'],
    repeats: true,
    enabled: (state) => state.desk.active !== undefined || stepsAhead(state, 'past').length > 0,
    run: undoEdit,
  },
  redo: {
    label: 'Redo',
    keys: ['mod+y', 'mod+shift+z'],
    repeats: true,
    enabled: (state) => (state.desk.active?.later ?? stepsAhead(state, 'future')).length > 0,
    run: redoEdit,
  },
  cut: {
    label: 'Cut',
    keys: ['mod+x'],
    startsSection: true,
    enabled: hasSelection,
    run: orPixels('cut', cut),
  },
  copy: { label: 'Copy', keys: ['mod+c'], enabled: hasSelection, run: orPixels('copy', copy) },
  paste: { label: 'Paste', keys: ['mod+v'], native: true, run: orPixels('paste', paste) },
  delete: {
    label: 'Delete',
    keys: ['Delete', 'Backspace'],
    playKeys: [],
    enabled: (state) => waitsForPress(state) || hasSelection(state),
    // While a path is drawn, its last point is what goes.
    run: orPixels('delete', () =>
      waitsForPress(getState())
        ? undoEdit()
        : editShown('Delete', (editor) => withoutSelectedPoint(editor) ?? deleteSelected(editor)),
    ),
  },
  selectAll: {
    label: 'Select all',
    keys: ['mod+a'],
    startsSection: true,
    run: orPixels('selectAll', selectAll),
  },
  deselect: {
    label: 'Cancel or deselect',
    keys: ['Escape', 'mod+shift+a'],
    playKeys: [],
    enabled: (state) => state.desk.active !== undefined || hasSelection(state),
    run: () => (getState().desk.active ? cancelTool() : deselect()),
  },
  finish: {
    label: 'Finish the shape',
    keys: ['Enter'],
    playKeys: [],
    enabled: ({ desk }) => desk.active !== undefined,
    run: finishTool,
  },
  classes: { label: 'Classes and enums…', startsSection: true, run: () => showDialog('classes', {}) },
} satisfies Record<string, Command>;
