import { resolveGid } from '../../level/level';
import type { Point } from '../../level/plane';
import { topologyOf, wrapCell } from '../../level/wrap';
import { openLayers } from '../autoLayer';
import type { Editor } from '../editor';
import { flooded, sameTiles } from '../flood';
import { allOf, type Mask, occupied } from '../mask';
import { paintMask, patternOf, requirePaintable } from '../paint';
import { Refusal } from '../refusal';
import { replaceTile } from '../replace';
import { paintLayer, tileUnder } from '../targetLayer';
import { sameSideOfWalls } from '../walls';
import { click, type Tool } from './tool';

/**
 * The cells that a fill from `start` spreads to. With the automatic layer it goes by what is seen: the
 * layers underneath count too, and it stops at walls on any layer.
 */
function reachFrom(editor: Editor, start: Point): Mask {
  const { level, autoLayer, selection } = editor;
  const target = paintLayer(editor);
  const open = openLayers(level);
  const counted = autoLayer ? open.slice(0, open.indexOf(target) + 1) : [target];
  const grids = counted.map(({ layer }) => layer.cells);
  const walls = sameSideOfWalls(level, autoLayer ? open.slice(counted.length) : [], start);
  return flooded(
    level,
    start,
    allOf([...(selection ? [occupied(selection)] : []), sameTiles(grids, start), walls]),
  );
}

export const fill: Tool = {
  press(editor, { cell: anyCell }) {
    const cell = wrapCell(topologyOf(editor.level), anyCell);
    if (!cell) return click('Fill', editor);
    requirePaintable(editor, cell);
    if (editor.fillReach === 'joined') return click('Fill', paintMask(editor, reachFrom(editor, cell), cell));
    const found = tileUnder(editor, cell);
    if (!found) throw new Refusal('Click the tile that is to be replaced.');
    return click('Replace tile', replaceTile(editor, found.gid, cell));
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
