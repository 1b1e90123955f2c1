import type { Pointer } from '../../edit/tools/tool';
import { cellCentre, geometryOf } from '../../level/geometry';
import { findLayer } from '../../level/layerTree';
import { add, centreOf, ORIGIN, type Point, subtract } from '../../level/geometry/plane';
import { topologyOf, wrapCell } from '../../level/geometry/wrap';
import { newInstance } from '../../project/link';
import { coverageOf } from '../../render/tiles/seeThrough';
import { layerShift as shiftOf, visibleWorld, worldAt } from '../../render/view';
import { flagsElsewhere } from '../flags/elsewhere';
import { art } from '../view/art';
import { type Hover, levelOf, type State } from '../store';

/** In CSS pixels. */
const [SLACK, TOUCH_SLACK] = [5, 9];

/** How far the cells that tools work on are drawn from the map's own grid. */
export function gridShift(state: State): Point {
  const level = levelOf(state);
  const placed =
    state.play && state.tool === 'hand' ? undefined : findLayer(level, state.desk.editor.layerId);
  return placed ? shiftOf(level, placed, centreOf(visibleWorld(state.view, state.size))) : ORIGIN;
}

export function pointerAt(state: State, { shift, alt, mod, by, ...screen }: Hover): Pointer {
  const world = worldAt(state.view, screen);
  const layerShift = gridShift(state);
  const cell = geometryOf(levelOf(state)).cellAt(subtract(world, layerShift));
  const viewCentre = centreOf(visibleWorld(state.view, state.size));
  const { touched, latched } = state;
  return {
    cell,
    world,
    layerShift,
    viewCentre,
    slack: (touched ? TOUCH_SLACK : SLACK) / state.view.zoom,
    shift: shift || latched === 'shift',
    alt: alt || latched === 'alt',
    mod,
    by,
    coverage: coverageOf(art, levelOf(state)),
    flagsElsewhere: flagsElsewhere(state),
    instanceOf: (path) => newInstance(state.project, path, levelOf(state).types),
  };
}

/** What the user points at, in the map's element: the middle of the keyboard's cursor, or else the pointer. */
export function aimOf(state: State): Hover | undefined {
  const { cursor, hover, play, view } = state;
  if (!cursor || play) return hover;
  const { cell, within = ORIGIN, ...modifiers } = cursor;
  const { x, y } = subtract(add(add(cellCentre(levelOf(state), cell), within), gridShift(state)), view);
  return { ...modifiers, x: x * view.zoom, y: y * view.zoom, by: 'keys' };
}

/** The chosen layer's cell under the pointer. It is derived, so it is right after any scroll or zoom too. */
export function hoveredCell(state: State): Point | undefined {
  const aim = aimOf(state);
  return aim && wrapCell(topologyOf(levelOf(state)), pointerAt(state, aim).cell);
}

/** As `hoveredCell`, on the grid that the game is played on, however the chosen layer is shifted. */
export function hoveredMapCell(state: State): Point | undefined {
  const [aim, level] = [aimOf(state), levelOf(state)];
  return aim && wrapCell(topologyOf(level), geometryOf(level).cellAt(worldAt(state.view, aim)));
}
