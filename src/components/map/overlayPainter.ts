import type { Painter } from '../../hooks/useLiveCanvas';
import { geometryOf } from '../../level/geometry';
import { FrameClock } from '../../render/clock';
import { drawOutline } from '../../render/editor/outline';
import { drawCellCursor, drawFaults, drawGhostTiles, drawNote } from '../../render/editor/preview';
import { drawSelection } from '../../render/editor/selection';
import { Lens } from '../../render/lens';
import { TilePen } from '../../render/tiles/tilePen';
import { art } from '../../store/view/art';
import { isHolding } from '../../store/editing/cursor';
import { aimOf, gridShift, hoveredCell } from '../../store/editing/pointer';
import { previewOf } from '../../store/editing/tools';
import { shownEditorOf } from '../../store/editing/shown';
import { drawObjectOverlay } from '../objects/drawObjectOverlay';

/** What follows the pointer, on a canvas of its own so that hovering never redraws the map. */
export function overlayPainter(): Painter {
  return {
    size: ({ size }) => size,
    inputs(state) {
      const { play, desk, view, hover, cursor, tool, pan, touched } = state;
      return play && tool === 'hand'
        ? []
        : [desk, shownEditorOf(state), view, hover, cursor, tool, pan, touched, !play];
    },
    paint(context, state, pixelRatio, clock) {
      if (state.play && state.tool === 'hand') return;
      const { level } = shownEditorOf(state);
      const lens = Lens.of(state.view, context.canvas, pixelRatio);
      const gridLens = lens.shifted(gridShift(state));
      const pen = new TilePen(level, art, new FrameClock(0));
      const preview = previewOf(state);
      const { selection } = state.desk.editor;
      const cell =
        state.pan === 'dragging' || preview.objectId !== undefined ? undefined : hoveredCell(state);
      if (selection) drawSelection(context, level, gridLens, selection);
      drawGhostTiles(context, pen, gridLens, preview.tiles ?? []);
      drawFaults(context, level, gridLens, preview.faults ?? []);
      for (const outline of preview.outlines ?? (cell ? [geometryOf(level).cellOutline(cell)] : [])) {
        drawOutline(context, level, gridLens, outline, { colour: '#ffffff' });
      }
      drawObjectOverlay(context, pen, lens, clock, state, preview);
      const aim = aimOf(state);
      if (state.cursor && aim?.by === 'keys' && !state.cursor.within)
        drawCellCursor(context, level, gridLens, state.cursor.cell, isHolding(state));
      if (preview.note && aim) drawNote(context, lens, preview.note, aim);
    },
  };
}
