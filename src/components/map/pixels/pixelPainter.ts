import { selectedArea, wholeOf } from '../../../edit/pixels/selection';
import type { Painter } from '../../../hooks/useLiveCanvas';
import { cssColour } from '../../../level/properties/colour';
import { drawEchoes, drawPixelCursor, drawPixelGrid, outlineOn } from '../../../render/decals/drawPixelMarks';
import { Lens } from '../../../render/lens';
import { worldAt } from '../../../render/view';
import { aimOf } from '../../../store/editing/pointer';
import { previewOf } from '../../../store/editing/tools';
import { isDrawing, lastPlane, pointAt, selectedPlane, sightOf } from '../../../store/pixels/onMap/aiming';
import { planeInHand, useMapDrawing } from '../../../store/pixels/onMap/mapTool';
import { colourOfPixel } from '../../pixels/colourNames';

const SELECTION = { colour: '#4c9aff', width: 2 };
const KEYS = { colour: '#ffd23f', width: 3 };

/** The pixel grid, the picture that would change, the selection and the cursor. */
export function pixelPainter(): Painter {
  return {
    size: ({ size }) => size,
    inputs: ({ desk, view, hover, cursor, pan, play }) => [desk, view, hover, cursor, pan, play?.run],
    watch: (repaint) => useMapDrawing.subscribe(repaint),
    paint(context, state, pixelRatio, clock) {
      const { editor, active } = state.desk;
      const [lens, sight, aim] = [
        Lens.of(state.view, context.canvas, pixelRatio),
        sightOf(state, clock.time),
        aimOf(state),
      ];
      const { level } = sight.pen;
      const plane = planeInHand(state);
      const gridded = plane ?? lastPlane(state);
      if (gridded) drawPixelGrid(context, lens, gridded);
      const selected = (active && plane) ?? selectedPlane(state) ?? plane;
      const area = selected && selectedArea(editor, selected.surface);
      if (area) outlineOn(context, level, lens, selected, area, SELECTION);
      if (!plane || !aim || state.pan) return;
      const world = worldAt(state.view, aim);
      const { pixels } = previewOf(state);
      if (plane.decal && !area && !active)
        outlineOn(context, level, lens, plane, wholeOf(plane.surface), { colour: '#ffffff' });
      const draws = isDrawing(editor) && !aim.alt;
      if (pixels && draws) drawEchoes(context, lens, sight, plane, world);
      const colour = draws && editor.pixels.tool !== 'eraser' ? editor.pixels.colour : 0;
      if (pixels) drawPixelCursor(context, lens, plane, pixels, cssColour(colourOfPixel(colour)));
      if (aim.by === 'keys')
        outlineOn(context, level, lens, plane, { ...pointAt(plane, world), width: 1, height: 1 }, KEYS);
    },
  };
}
