import { cellsBetween } from '../painting/lines';
import { paintRuns, paintStamps, patternOf, requirePaintable } from '../painting/paint';
import { areaBetween, evenEnd, shapeRuns } from '../painting/shapes';
import { sizeNote } from './areaPreview';
import { brush, cornersAlong } from './brush';
import { span } from './stroke';
import type { Tool } from './tool';
import { aimed } from '../autoLayers/aiming';

/** Drags out a line, a rectangle or an ellipse. Shift makes it straight, square or round. */
export const shape: Tool = {
  press(held, pressed) {
    const start = aimed(held);
    const { cell: from, coverage } = pressed;
    const { shape: kind, filled, level } = start;
    requirePaintable(start, from, coverage);
    return span(`Draw ${kind}`, pressed, ({ cell, shift }) => {
      const to = shift ? evenEnd(from, cell, kind === 'line') : cell;
      const area = areaBetween(from, to);
      const editor =
        kind === 'line'
          ? paintStamps(start, cornersAlong(start, from, cellsBetween(level, from, to)), coverage)
          : paintRuns(start, shapeRuns(kind, area, filled), area, coverage);
      return { editor: { ...editor, lastCell: to }, preview: { note: sizeNote(area) } };
    });
  },
  preview(editor, pointer) {
    const { cell } = pointer;
    if (editor.shape === 'line') return brush.preview?.(editor, { ...pointer, shift: false }) ?? {};
    return { tiles: [{ ...cell, gid: patternOf(editor, editor.stamp.gids, cell)(cell) }] };
  },
};
