import { cellAt, EMPTY_GRID, forEachTile, type Grid, usedArea } from '../../level/cells/grid';
import type { TileLayer } from '../../level/layers';
import type { PlacedLayer } from '../../level/layerTree';
import type { Level } from '../../level/level';
import type { Point, Rect } from '../../level/geometry/plane';
import { topologyOf, wrapCell, wrapRun } from '../../level/geometry/wrap';
import { layersInStep } from '../painting/targetLayer';
import { changeCells } from '../painting/cells';
import { filledWith } from '../painting/cover';
import type { Editor } from '../editor';
import { type Mask, maskOf, maskWhere } from './mask';
import { chosenTileLayers } from '../layers/editable';

export const unlessEmpty = (grid: Grid): Grid | undefined => (grid.regions.size > 0 ? grid : undefined);

export function isSelected({ level, selection }: Editor, anyCell: Point): boolean {
  const cell = selection && wrapCell(topologyOf(level), anyCell);
  return cell !== undefined && selection !== undefined && cellAt(selection, cell.x, cell.y) !== 0;
}

/** Whether painting may touch a cell: any while nothing is selected. */
export const isSelectable = (editor: Editor, cell: Point): boolean =>
  !editor.selection || isSelected(editor, cell);

export const rowsOf = ({ x, y, width, height }: Rect): Rect[] =>
  Array.from({ length: height }, (_, row) => ({ x, y: y + row, width, height: 1 }));

/** The map's own cells under runs that each lie within one row, on any copy of the map. */
export const maskOfRuns = (level: Level, runs: readonly Rect[]): Mask =>
  maskOf(runs.flatMap((each) => wrapRun(topologyOf(level), each).map(({ run }) => run)));

/** Adds cells to a selection, or takes them from it. */
export const withMask = (selection: Grid | undefined, mask: Mask, selected: boolean): Grid | undefined =>
  unlessEmpty(filledWith(selection ?? EMPTY_GRID, mask, selected ? 1 : 0));

export const withRuns = (
  level: Level,
  selection: Grid | undefined,
  runs: readonly Rect[],
  selected: boolean,
): Grid | undefined => withMask(selection, maskOfRuns(level, runs), selected);

/** The layers that cutting, copying and moving work on: with Smart on, all that lie in step. */
export function selectedLayers(editor: Editor): PlacedLayer<TileLayer>[] {
  const open = layersInStep(editor.level, editor.layerId);
  return editor.picksLayer && open.length > 0 ? open : chosenTileLayers(editor);
}

/** The shortest stretch of a loop that holds every line in use. */
function shortestSpan(used: Uint8Array): [start: number, length: number] {
  const first = used.indexOf(1);
  let [start, longestGap, gap] = [first, first + used.length - 1 - used.lastIndexOf(1), 0];
  used.forEach((isUsed, line) => {
    if (isUsed && gap > longestGap) [start, longestGap] = [line, gap];
    gap = isUsed ? 0 : gap + 1;
  });
  return [start, used.length - longestGap];
}

/** The smallest rectangle round a selection. It runs on past the map's end where the selection crosses a seam. */
export function selectionFrame(level: Level, selection: Grid): Rect | undefined {
  const { wrapX, wrapY, width, height } = topologyOf(level);
  const area = usedArea(selection);
  if (!area || (!wrapX && !wrapY)) return area;
  const [columns, rows] = [new Uint8Array(width), new Uint8Array(height)];
  forEachTile(selection, (x, y) => (columns[x] = rows[y] = 1));
  const [x, across] = wrapX ? shortestSpan(columns) : [area.x, area.width];
  const [y, down] = wrapY ? shortestSpan(rows) : [area.y, area.height];
  return { x, y, width: across, height: down };
}

export function changeSelectedLayers(editor: Editor, change: (cells: Grid) => Grid): Level {
  return selectedLayers(editor).reduce(
    (level, { layer }) => changeCells(level, layer.id, change),
    editor.level,
  );
}

const cleared = (cells: Grid, selection: Grid): Grid => filledWith(cells, maskWhere(selection, Boolean), 0);

export function clearSelected(editor: Editor): Editor {
  const { selection } = editor;
  return selection
    ? { ...editor, level: changeSelectedLayers(editor, (cells) => cleared(cells, selection)) }
    : editor;
}
