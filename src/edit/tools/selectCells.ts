import { withoutFlips } from '../../level/gid';
import type { Grid } from '../../level/grid';
import { type Point, samePoint, subtract } from '../../level/plane';
import { clipToMap, topologyOf, wrapCell } from '../../level/wrap';
import type { Editor } from '../editor';
import { flooded, sameTiles } from '../flood';
import { maskWhere } from '../mask';
import { isSelected, moveSelected, rowsOf, selectedLayers, withMask, withRuns } from '../selection';
import { areaBetween } from '../shapes';
import { tileUnder } from '../targetLayer';
import { areaPreview } from './areaPreview';
import { span } from './stroke';
import { click, type Gesture, type Pointer, type Tool } from './tool';

const takesAway = ({ alt, mod }: Pointer): boolean => alt || mod;

const grabs = (editor: Editor, pointer: Pointer): boolean =>
  !pointer.shift && !takesAway(pointer) && isSelected(editor, pointer.cell);

function move(editor: Editor, pressed: Pointer): Gesture {
  selectedLayers(editor);
  return span('Move tiles', pressed, ({ cell }) => {
    const by = subtract(cell, pressed.cell);
    if (samePoint(cell, pressed.cell)) return { editor, preview: { cursor: 'move' } };
    return {
      editor: moveSelected(editor, by),
      preview: { cursor: 'move', outlines: [], note: `${by.x}, ${by.y}` },
    };
  });
}

function withSameTile(
  editor: Editor,
  base: Grid | undefined,
  cell: Point,
  selected: boolean,
): Grid | undefined {
  const found = tileUnder(editor, cell);
  if (!found) return base;
  const same = maskWhere(found.home.layer.cells, (gid) => withoutFlips(gid) === withoutFlips(found.gid));
  return withMask(base, same, selected);
}

/** Selects by rectangle, by joined area or by tile. Shift adds, Alt or Ctrl takes away, and a drag inside moves. */
export const selectCells: Tool = {
  press(start, pressed) {
    if (grabs(start, pressed)) return move(start, pressed);
    const { level, selectBy } = start;
    const selects = !takesAway(pressed);
    const base = pressed.shift || !selects ? start.selection : undefined;
    const having = (selection: Grid | undefined): Editor => ({ ...start, selection, selectedObjects: [] });
    if (selectBy === 'rectangle') {
      return span('Select', pressed, ({ cell }) => {
        const area = areaBetween(pressed.cell, cell);
        const onMap = clipToMap(topologyOf(level), area);
        // A plain click beside a selection lets go of it.
        const letsGo = start.selection && !base && samePoint(cell, pressed.cell);
        const finish = (): Editor =>
          having(onMap && !letsGo ? withRuns(level, base, rowsOf(onMap), selects) : base);
        return { editor: having(base), preview: areaPreview(level, area), finish };
      });
    }
    const cell = wrapCell(topologyOf(level), pressed.cell);
    if (!cell) return click('Select', having(base));
    if (selectBy === 'same') return click('Select', having(withSameTile(start, base, cell, selects)));
    const top = start.autoLayer ? tileUnder(start, cell)?.home : undefined;
    const grids = (top ? [top] : selectedLayers(start)).map(({ layer }) => layer.cells);
    return click('Select', having(withMask(base, flooded(level, cell, sameTiles(grids, cell)), selects)));
  },
  preview: (editor, pointer) => (grabs(editor, pointer) ? { cursor: 'move' } : {}),
};
