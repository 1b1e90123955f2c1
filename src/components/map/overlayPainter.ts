import { TOOLS } from '../../edit/tools';
import type { Preview } from '../../edit/tools/tool';
import type { Painter } from '../../hooks/useLiveCanvas';
import { DEFAULT_OBJECT_LAYER } from '../../level/layers';
import { objectLayers } from '../../level/layerTree';
import type { Level } from '../../level/level';
import type { MapObject } from '../../level/objects';
import { thingOfObject } from '../../level/things';
import { FrameClock } from '../../render/clock';
import {
  drawCellCursor,
  drawGhostFigure,
  drawGhostTiles,
  drawObjectOutline,
  HOVER_STYLE,
  SELECTED_STYLE,
} from '../../render/editor/preview';
import { Lens } from '../../render/lens';
import { type Figure, figureOf } from '../../render/things/figure';
import { TilePen } from '../../render/tiles/tilePen';
import { art } from '../../store/art';
import { gridShift, hoveredCell, pointerAt } from '../../store/pointer';
import { levelOf, type State } from '../../store/store';

function previewOf(state: State): Preview {
  const { tool, hover, desk, pan } = state;
  if (tool === 'hand' || !hover || pan || desk.active) return {};
  return TOOLS[tool].preview?.(desk.editor, pointerAt(state, hover)) ?? {};
}

function ghostOf(level: Level, object: MapObject): Figure | undefined {
  const [home] = objectLayers({ ...level, layers: [DEFAULT_OBJECT_LAYER] });
  const thing = home && thingOfObject(level, { object, home });
  return thing && figureOf(level, thing);
}

/** What follows the pointer, on a canvas of its own so that hovering never redraws the map. */
export function overlayPainter(): Painter {
  return {
    size: ({ size }) => size,
    inputs: ({ play, desk, view, hover, tool, pan }) => (play ? [] : [desk, view, hover, tool, pan]),
    paint(context, state, pixelRatio) {
      if (state.play) return;
      const level = levelOf(state);
      const lens = Lens.of(state.view, context.canvas, pixelRatio);
      const gridLens = lens.shifted(gridShift(state));
      const pen = new TilePen(level, art, new FrameClock(0));
      const { tiles, thing, objectId } = previewOf(state);
      const ghost = thing && ghostOf(level, thing);
      const cell = hoveredCell(state);
      if (tiles) drawGhostTiles(context, pen, gridLens, tiles);
      if (ghost) drawGhostFigure(context, pen, lens, ghost);
      if (objectId !== undefined) drawObjectOutline(context, level, lens, objectId, HOVER_STYLE);
      else if (cell && state.pan !== 'dragging') drawCellCursor(context, level, gridLens, cell);
      for (const id of state.desk.editor.selectedObjects)
        drawObjectOutline(context, level, lens, id, SELECTED_STYLE);
    },
  };
}
