// Commands for the pixels of the map.
import type { Editor } from '../../../edit/editor';
import {
  copyPixels,
  deselectPixels,
  nudgePixels,
  pastePixels,
  selectedArea,
} from '../../../edit/pixels/selection';
import type { Surface } from '../../../edit/pixels/surface';
import { Refusal } from '../../../edit/refusal';
import { inverse, transformed } from '../../../level/geometry/matrix';
import { centreOf, ORIGIN, type Point, subtract } from '../../../level/geometry/plane';
import type { Plane } from '../../../render/decals/planes';
import { visibleWorld, worldAt } from '../../../render/view';
import { keysIn, type Mode } from '../../commands/command';
import { edit } from '../../editing/editing';
import { aimOf } from '../../editing/pointer';
import { getState, type State } from '../../store';
import { PIXEL_TOOL_COMMANDS, type PixelCommand } from '../commands';
import {
  aimedPlane,
  lastPlane,
  planeFor,
  pointAt,
  rememberPress,
  requireOpen,
  requirePlane,
  selectedPlane,
} from './aiming';
import type { PixelMode } from './mode';

/** The selection's, or else that at the pointer, or else the last that was drawn on. */
function planeMeant(state: State): Plane {
  const [selected, aim] = [selectedPlane(state), aimOf(state)];
  if (selected) return selected;
  const plane = aim ? requirePlane(state, aimedPlane(state), true) : lastPlane(state);
  if (!plane) throw new Refusal('Select some pixels of the map first.');
  if (aim) rememberPress(state, plane, worldAt(state.view, aim));
  return plane;
}

/** What a command changes. Throws a `Refusal` if there is nothing, or that is locked. */
export const mapSurface = (): Surface => requireOpen(getState(), planeMeant(getState()), false).surface;

/** At the pointer, or else in the middle of the view. */
function pasted(editor: Editor): Editor {
  const state = getState();
  const aim = aimOf(state);
  const world = aim ? worldAt(state.view, aim) : centreOf(visibleWorld(state.view, state.size));
  const plane = requireOpen(state, planeFor(state, world, false), true);
  const after = pastePixels(editor, plane.surface, pointAt(plane, world));
  rememberPress(state, plane, world);
  return after;
}

const onMap = (command: PixelCommand) => (): void => command.run(mapSurface);

export const PIXEL_EDITS: PixelMode['edits'] = {
  cut: onMap(PIXEL_TOOL_COMMANDS.cut),
  copy: () => edit('', (editor) => copyPixels(editor, planeMeant(getState()).surface)),
  paste: () => edit('Paste pixels', pasted),
  delete: onMap(PIXEL_TOOL_COMMANDS.delete),
  selectAll: onMap(PIXEL_TOOL_COMMANDS.selectAll),
  deselect: () => edit('', deselectPixels),
};

/** The way on a plane that looks like `by` on the screen, however the picture is flipped or turned. */
function wayOn({ matrix }: Plane, by: Point): Point {
  const back = inverse(matrix);
  const { x, y } = subtract(transformed(back, by), transformed(back, ORIGIN));
  const scale = Math.hypot(by.x, by.y) / Math.hypot(x, y);
  return { x: Math.round(x * scale), y: Math.round(y * scale) };
}

export function nudgeSelected(by: Point): boolean {
  const state = getState();
  const { editor, active } = state.desk;
  const plane = !active && editor.pixels.tool === 'select' ? selectedPlane(state) : undefined;
  if (!plane || !selectedArea(editor, plane.surface)) return false;
  edit('Move pixels', (from) => nudgePixels(from, mapSurface(), wayOn(plane, by)));
  return true;
}

/** The pixel editor's first keys work on the map too. Those of the Edit menu go through that. */
export const mapCommandFor = (chord: string, mode: Mode): PixelCommand | undefined =>
  Object.entries<PixelCommand>(PIXEL_TOOL_COMMANDS).find(
    ([name, command]) => !(name in PIXEL_EDITS) && keysIn(command, mode)[0] === chord,
  )?.[1];
