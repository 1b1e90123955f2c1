import { blocks } from '../../level/blocking';
import { cellReader } from '../../level/cellReader';
import { chunkAt } from '../../level/grid';
import { resolveGid } from '../../level/level';
import type { Point, Rect } from '../../level/plane';
import { topologyOf, wrapCell } from '../../level/wrap';
import { openLayers } from '../autoLayer';
import type { Editor } from '../editor';
import { evenIn, floodRuns, type Joins, sameTiles } from '../flood';
import { paintRuns, patternOf, requirePaintable } from '../paint';
import { Refusal } from '../refusal';
import { replaceTile } from '../replace';
import { paintLayer, tileUnder } from '../targetLayer';
import { click, type Tool } from './tool';

/**
 * The cells that a fill from `start` spreads to. With the automatic layer it goes by what is seen: the
 * layers underneath count too, and it stops at walls on any layer.
 */
function runsFrom(editor: Editor, start: Point): Rect[] {
  const { level, autoLayer, selection } = editor;
  const target = paintLayer(editor);
  const open = openLayers(level);
  const counted = autoLayer ? open.slice(0, open.indexOf(target) + 1) : [target];
  const grids = counted.map(({ layer }) => layer.cells);
  const same = sameTiles(level, grids, start);
  const gridsAbove = autoLayer ? open.slice(counted.length).map(({ layer }) => layer.cells) : [];
  const above = gridsAbove.map((grid) => cellReader(topologyOf(level), grid));
  const isWall = (x: number, y: number): boolean =>
    above.some((read) => read(x, y)) && blocks(level, { x, y });
  const startsOnWall = isWall(start.x, start.y);
  const selected = selection && cellReader(topologyOf(level), selection);
  const joins: Joins = (x, y) =>
    same(x, y) && isWall(x, y) === startsOnWall && (!selected || selected(x, y) !== 0);
  const isEven = evenIn(selection ? [...grids, selection] : grids);
  return floodRuns(
    level,
    start,
    joins,
    (x, y) => isEven(x, y) && !gridsAbove.some((grid) => chunkAt(grid, x, y)),
  );
}

export const fill: Tool = {
  press(editor, { cell: anyCell }) {
    const cell = wrapCell(topologyOf(editor.level), anyCell);
    if (!cell) return click('Fill', editor);
    requirePaintable(editor, cell);
    if (editor.fillReach === 'joined') return click('Fill', paintRuns(editor, runsFrom(editor, cell), cell));
    const found = tileUnder(editor, cell);
    if (!found) throw new Refusal('Click the tile that is to be replaced.');
    return click('Replace tile', replaceTile(editor, found.gid, patternOf(editor, editor.stamp.gids, cell)));
  },
  preview(editor, { cell }) {
    const replaced =
      editor.fillReach === 'everywhere'
        ? resolveGid(editor.level.tilesets, tileUnder(editor, cell)?.gid ?? 0)
        : undefined;
    return {
      tiles: [{ ...cell, gid: patternOf(editor, editor.stamp.gids, cell)(cell) }],
      note: replaced && `Replace tile ${replaced.id} everywhere`,
    };
  },
};
