import { shallow } from 'zustand/shallow';
import { TOOLS } from '../edit/tools';
import type { Pointer, Preview } from '../edit/tools/tool';
import { geometryOf } from '../level/geometry';
import { findLayer } from '../level/layerTree';
import { centreOf, ORIGIN, type Point, subtract } from '../level/plane';
import { topologyOf, wrapCell } from '../level/wrap';
import { layerShift as shiftOf, visibleWorld, worldAt } from '../render/view';
import { type Hover, levelOf, type State } from './store';

const SLACK_CSS_PIXELS = 5;

/** How far the cells that tools work on are drawn from the map's own grid. */
export function gridShift(state: State): Point {
  const level = levelOf(state);
  const placed =
    state.play && state.tool === 'hand' ? undefined : findLayer(level, state.desk.editor.layerId);
  return placed ? shiftOf(level, placed, centreOf(visibleWorld(state.view, state.size))) : ORIGIN;
}

export function pointerAt(state: State, { shift, alt, mod, ...screen }: Hover): Pointer {
  const world = worldAt(state.view, screen);
  const layerShift = gridShift(state);
  const cell = geometryOf(levelOf(state)).cellAt(subtract(world, layerShift));
  const viewCentre = centreOf(visibleWorld(state.view, state.size));
  return { cell, world, layerShift, viewCentre, slack: SLACK_CSS_PIXELS / state.view.zoom, shift, alt, mod };
}

/** The map's own cell under the pointer. It is derived, so it is right after any scroll or zoom too. */
export function hoveredCell(state: State): Point | undefined {
  return state.hover && wrapCell(topologyOf(levelOf(state)), pointerAt(state, state.hover).cell);
}

let lastPreview: { inputs: readonly unknown[]; preview: Preview } | undefined;

/** What the tool in hand is doing, or would do at the pointer. The overlay and the cursor both ask, so it is kept. */
export function previewOf(state: State): Preview {
  const { tool, hover, desk, pan, view } = state;
  if (desk.active) return desk.active.gesture.preview ?? {};
  if (tool === 'hand' || !hover || pan) return {};
  const inputs = [tool, hover, desk, view];
  if (!lastPreview || !shallow(inputs, lastPreview.inputs)) {
    lastPreview = { inputs, preview: TOOLS[tool].preview?.(desk.editor, pointerAt(state, hover)) ?? {} };
  }
  return lastPreview.preview;
}
