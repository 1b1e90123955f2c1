import { withoutFlips } from '../../level/cells/gid';
import type { Grid } from '../../level/cells/grid';
import { add, ORIGIN, samePoint } from '../../level/geometry/plane';
import { clipToMap, topologyOf, wrapCell } from '../../level/geometry/wrap';
import type { Editor } from '../editor';
import { flooded, sameTiles } from '../painting/flood';
import { maskWhere } from '../selection/mask';
import { moveSelected, reachOfSelected } from '../selection/moveSelection';
import { isSelected, rowsOf, selectedLayers, withMask, withRuns } from '../selection/selection';
import { areaBetween } from '../painting/shapes';
import { type Spot, tileUnder } from '../layers/editable';
import { areaPreview } from './areaPreview';
import { span } from './stroke';
import { click, type Gesture, type Pointer, type Tool } from './tool';

const takesAway = ({ alt, mod }: Pointer): boolean => alt || mod;

const grabs = (editor: Editor, pointer: Pointer): boolean =>
  !pointer.shift && !takesAway(pointer) && isSelected(editor, pointer.cell);

function move(editor: Editor, pressed: Pointer): Gesture {
  const reach = reachOfSelected(editor, pressed.cell);
  return span('Move tiles', pressed, ({ cell }) => {
    if (samePoint(cell, pressed.cell)) return { editor, preview: { cursor: 'move' } };
    const by = reach(cell);
    const stopped = samePoint(add(pressed.cell, by), cell) ? '' : ' · Tiles stop at the edge';
    return {
      editor: samePoint(by, ORIGIN) ? editor : moveSelected(editor, pressed.cell, by),
      preview: { cursor: 'move', outlines: [], note: `${by.x}, ${by.y}${stopped}` },
    };
  });
}

function withSameTile(
  editor: Editor,
  base: Grid | undefined,
  spot: Spot,
  selected: boolean,
): Grid | undefined {
  const found = tileUnder(editor, spot);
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
    if (selectBy === 'same') return click('Select', having(withSameTile(start, base, pressed, selects)));
    const top = start.picksLayer ? tileUnder(start, pressed) : undefined;
    const grids = (top ? [top.home] : selectedLayers(start)).map(({ layer }) => layer.cells);
    const from = top?.cell ?? cell;
    return click('Select', having(withMask(base, flooded(level, from, sameTiles(grids, from)), selects)));
  },
  preview: (editor, pointer) => (grabs(editor, pointer) ? { cursor: 'move' } : {}),
};
