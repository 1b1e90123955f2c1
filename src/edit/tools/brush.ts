import { geometryOf } from '../../level/geometry';
import type { Point } from '../../level/geometry/plane';
import type { Editor } from '../editor';
import { isStaggered } from '../../level/level';
import { paintStamps, requirePaintable, stampLayers, stampsAt } from '../painting/paint';
import { pressedCells, stroke } from './stroke';
import type { Tool } from './tool';
import { aimed } from '../autoLayers/aiming';

/** A larger stamp shows as its frame alone. */
const LARGEST_GHOST = 128 * 128;

/**
 * Where the stamp's corner goes for each cell of a stroke. It is centred on the first, and from there it
 * repeats side by side, so that a dragged tree gives a row of trees and not a smear.
 */
export function cornersAlong({ stamp, random }: Editor, first: Point, cells: readonly Point[]): Point[] {
  const { width, height } = random ? { width: 1, height: 1 } : stamp;
  const along = (at: number, from: number, length: number): number =>
    from - Math.floor(length / 2) + Math.floor((at - from + Math.floor(length / 2)) / length) * length;
  const corners = cells.map(({ x, y }) => ({ x: along(x, first.x, width), y: along(y, first.y, height) }));
  return corners.filter(({ x, y }, index) => x !== corners[index - 1]?.x || y !== corners[index - 1]?.y);
}

export const brush: Tool = {
  press(held, pointer) {
    const start = aimed(held);
    requirePaintable(start, pointer.cell, pointer.coverage);
    const [first = pointer.cell] = pressedCells(start, pointer);
    return stroke('Paint', start, pointer, (editor, cells) =>
      paintStamps(editor, cornersAlong(editor, first, cells), pointer.coverage),
    );
  },
  preview(editor, pointer) {
    const { level, stamp, random } = editor;
    const cells = pressedCells(editor, pointer);
    const corners = cornersAlong(editor, cells[0] ?? pointer.cell, cells);
    const small = random || stamp.gids.length <= LARGEST_GHOST;
    const frames = corners.map((corner) =>
      geometryOf(level).areaOutline({ ...corner, width: stamp.width, height: stamp.height }),
    );
    return {
      tiles: small ? stampLayers(editor).flatMap(({ gids }) => stampsAt(editor, gids, corners)) : [],
      // On a staggered grid a block's lines lean either way, so it has no frame that would always fit.
      outlines: random || stamp.gids.length === 1 || (small && isStaggered(level)) ? undefined : frames,
    };
  },
};
