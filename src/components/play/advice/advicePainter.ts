import type { Painter } from '../../../hooks/useLiveCanvas';
import { cellCentre } from '../../../level/geometry';
import { add } from '../../../level/geometry/plane';
import { drawArrow } from '../../../render/drawArrow';
import { drawSpot, drawWay } from '../../../render/drawWays';
import { Lens } from '../../../render/lens';
import { strideOf } from '../../../runtime/keys';

const [HINT, LOSS] = ['#ffffff', '#ffb02e'];

/** The hinted move as an arrow, or a ring for a wait. The move that lost the win as a line that ends in a cross. */
export const advicePainter = (): Painter => ({
  size: ({ size }) => size,
  inputs: ({ advice, view, play }) => [advice, view, play?.run.level],
  paint(context, { advice: { hint, loss }, view, play }, pixelRatio) {
    const cell = play?.run.game.player?.cell;
    if (!play || !cell) return;
    const { level, live } = play.run;
    const lens = Lens.of(view, context.canvas, pixelRatio);
    if (loss?.place.path === live.journey.path) {
      const end = add(loss.place.cell, strideOf(loss.place.move));
      drawWay(context, level, lens, [loss.place.cell, end], LOSS);
      drawSpot(context, level, lens, cellCentre(level, end), 'cross', LOSS);
    }
    if (hint?.kind !== 'move') return;
    if (hint.move === '.') drawSpot(context, level, lens, cellCentre(level, cell), 'ring', HINT);
    else drawArrow(context, level, lens, cell, strideOf(hint.move), HINT);
  },
});
