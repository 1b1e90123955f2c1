import type { Painter } from '../../hooks/useLiveCanvas';
import { copiesOver, geometryOf } from '../../level/geometry';
import { add, boundsOf, grown, moved } from '../../level/geometry/plane';
import { fieldOf, wayBetween } from '../../level/geometry/wrap';
import { inWorld } from '../../play/smooth/shapes';
import { drawLabels } from '../../render/editor/labels';
import { drawOutline } from '../../render/editor/outline';
import { Lens } from '../../render/lens';
import { levelOf } from '../../store/store';
import type { Mark } from './marks';

const COLOURS: Record<Mark['kind'], string> = { gap: '#ff5d5d', jump: '#ffd04f' };
const MIDDLE = { x: 0.5, y: 0.5 };

export function markPainter({ kind, from, to, arc, label }: Mark): Painter {
  const colour = COLOURS[kind];
  return {
    size: ({ size }) => size,
    inputs: ({ view }) => [view],
    paint(context, state, pixelRatio) {
      const level = levelOf(state);
      const lens = Lens.of(state.view, context.canvas, pixelRatio);
      const ends = [from, add(from, wayBetween(fieldOf(level), from, to))];
      const line = (arc ?? ends.map((cell) => add(cell, MIDDLE))).map((point) => inWorld(level, point));
      if (!arc)
        for (const cell of ends)
          drawOutline(context, level, lens, geometryOf(level).cellOutline(cell), { colour, width: 2 });
      context.setLineDash(arc ? [] : [lens.line(6), lens.line(6)]);
      drawOutline(context, level, lens, line, { colour, width: 2, open: true });
      context.setLineDash([]);
      // The label goes below the cells that the line runs through.
      const bounds = grown(boundsOf(line), level.tileHeight / 2);
      const labels = copiesOver(level, bounds, lens.visible).map((offset) => ({
        text: label,
        colour: 'transparent',
        anchor: lens.rect(moved(bounds, offset)),
      }));
      drawLabels(context, lens, labels);
    },
  };
}
