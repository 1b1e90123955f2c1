import type { Pointer } from '../edit/tools/tool';
import { geometryOf } from '../level/geometry';
import { findLayer } from '../level/layerTree';
import { centreOf, ORIGIN, type Point, subtract } from '../level/plane';
import { topologyOf, wrapCell } from '../level/wrap';
import { layerShift, visibleWorld, worldAt } from '../render/view';
import { type Hover, levelOf, type State } from './store';

const SLACK_CSS_PIXELS = 5;

/** How far the cells that tools work on are drawn from the map's own grid. */
export function gridShift(state: State): Point {
  const level = levelOf(state);
  const placed = state.play ? undefined : findLayer(level, state.desk.editor.layerId);
  return placed ? layerShift(level, placed, centreOf(visibleWorld(state.view, state.size))) : ORIGIN;
}

export function pointerAt(state: State, { shift, alt, ...screen }: Hover): Pointer {
  const world = worldAt(state.view, screen);
  const cell = geometryOf(levelOf(state)).cellAt(subtract(world, gridShift(state)));
  return { cell, world, slack: SLACK_CSS_PIXELS / state.view.zoom, shift, alt };
}

/** The map's own cell under the pointer. It is derived, so it is right after any scroll or zoom too. */
export function hoveredCell(state: State): Point | undefined {
  return state.hover && wrapCell(topologyOf(levelOf(state)), pointerAt(state, state.hover).cell);
}
