// Which surface of the map the pixel tools work on.
import { shallow } from 'zustand/shallow';
import type { Editor } from '../../../edit/editor';
import { layerName, requireEditable } from '../../../edit/layers/editable';
import { findRow } from '../../../edit/layers/rows';
import { nearestCopy } from '../../../edit/objectTools/seen';
import { isSelected, selectedArea } from '../../../edit/pixels/selection';
import { Refusal } from '../../../edit/refusal';
import { inverse, product, transformed, translation } from '../../../level/geometry/matrix';
import { add, centreOf, type Point, subtract } from '../../../level/geometry/plane';
import { findLayer, isWithin } from '../../../level/layerTree';
import { FrameClock } from '../../../render/clock';
import { driftOf, guardOf, type Plane, planeAt, pointOn, type Sight } from '../../../render/decals/planes';
import { playingScene } from '../../../render/things/playingScene';
import { restingScene } from '../../../render/things/scene';
import { TilePen } from '../../../render/tiles/tilePen';
import { visibleWorld, worldAt } from '../../../render/view';
import { prefersStillness } from '../../../runtime/stillness';
import { aimOf } from '../../editing/pointer';
import { levelOf, type State } from '../../store';
import { art } from '../../view/art';
import { requireDecoded } from './decoding';

/** With fewer CSS pixels to a pixel than this, nobody can see what they draw. */
const SMALLEST_PIXEL = 0.5;

export function sightOf(state: State, time = performance.now()): Sight {
  const clock = new FrameClock(time, false, prefersStillness());
  const run = state.play?.run;
  const { level, figures } = run
    ? playingScene(run.level, run.game, run.pose, clock.isStill)
    : restingScene(levelOf(state));
  return {
    pen: new TilePen(level, art, clock),
    figures,
    centre: centreOf(visibleWorld(state.view, state.size)),
  };
}

export const pointAt = ({ matrix }: Plane, world: Point): Point => pointOn(inverse(matrix), world);

export const pixelSizeOf = ({ matrix }: Plane): number => Math.hypot(matrix[0], matrix[1]);

/** Finds a plane again only when one of its `inputs` has changed. The cursor and the hint ask at every move. */
function kept(inputsOf: (state: State) => unknown[], find: (state: State) => Plane | undefined): typeof find {
  let last: { inputs: unknown[]; plane: Plane | undefined } | undefined;
  return (state) => {
    const inputs = inputsOf(state);
    if (!last || !shallow(inputs, last.inputs)) last = { inputs, plane: find(state) };
    return last.plane;
  };
}

/** Where a gesture began. A plane holds images as they were, so it is found again from this. */
interface Pressed {
  readonly path: string;
  readonly layerId: number | undefined;
  /** Without parallax. */
  readonly world: Point;
  /** Which frames showed. A selection stays on those. */
  readonly time: number;
}

let pressed: Pressed | undefined;

/** A plane is named within its map. */
function planeIn({ path }: State, sight: Sight, world: Point, within: number | undefined): Plane | undefined {
  const plane = planeAt(sight, world, within);
  return plane && { ...plane, surface: { ...plane.surface, name: `${path} ${plane.surface.name}` } };
}

export function rememberPress(state: State, { home }: Plane, world: Point): void {
  pressed = {
    path: state.path,
    layerId: home?.layer.id,
    time: performance.now(),
    world: subtract(world, driftOf(sightOf(state), home)),
  };
}

function pressedPlane(state: State): Plane | undefined {
  if (pressed?.path !== state.path) return undefined;
  const sight = sightOf(state, pressed.time);
  const { picksLayer, layerId } = state.desk.editor;
  const home = findLayer(sight.pen.level, pressed.layerId ?? -1);
  if (!picksLayer && !(home && isWithin(home, layerId))) return undefined;
  return planeIn(state, sight, add(pressed.world, driftOf(sight, home)), pressed.layerId);
}

/** The plane that was last drawn on, unless another layer has been chosen since. */
export const lastPlane = kept(
  ({ desk: { editor }, view, size, play }) => [
    pressed,
    editor.level,
    editor.picksLayer,
    editor.layerId,
    view,
    size,
    play?.run,
  ],
  pressedPlane,
);

/** The plane that has the selection. */
export function selectedPlane(state: State): Plane | undefined {
  const { selection } = state.desk.editor.pixels;
  const plane = selection && lastPlane(state);
  return plane?.surface.name === selection?.surface ? plane : undefined;
}

/** The plane on that copy of a wrapping map on which its point `from` is nearest to `world`. */
function nearTo({ level }: Editor, plane: Plane, from: Point | undefined, world: Point): Plane {
  if (!from) return plane;
  const own = transformed(plane.matrix, from);
  const by = subtract(nearestCopy(level, own, world), own);
  return { ...plane, matrix: product(translation(by), plane.matrix) };
}

/** What a press at `world` works on: the selection's plane if it `keepsToSelection` or is inside that, and else what is there. */
export function planeFor(state: State, world: Point, keepsToSelection: boolean): Plane | undefined {
  const { editor } = state.desk;
  const selected = selectedPlane(state);
  const area = selected && selectedArea(editor, selected.surface);
  if (area) {
    const plane = nearTo(editor, selected, centreOf(area), world);
    const isInside = isSelected(editor, plane.surface, pointAt(plane, world));
    const focus = plane.surface.focus && area;
    if (keepsToSelection || isInside) return { ...plane, surface: { ...plane.surface, focus } };
  }
  return planeIn(state, sightOf(state), world, editor.picksLayer ? undefined : editor.layerId);
}

/** Throws a `Refusal` that says why nothing can be read there. */
export function requirePlane(
  { desk: { editor } }: State,
  plane: Plane | undefined,
  needsPicture: boolean,
): Plane {
  const row = editor.picksLayer ? undefined : findRow(editor.level, editor.layerId);
  if (row && !row.visible) requireEditable(row);
  if (!plane || (needsPicture && !plane.decal))
    throw new Refusal(
      row
        ? `${layerName(row)} has nothing here to draw on. Put a tile here, or choose another layer.`
        : 'There is nothing here to draw on. Put a tile here first.',
    );
  if (plane.decal) requireDecoded(plane.decal.image);
  return plane;
}

/** The same for changing it. */
export function requireOpen(state: State, found: Plane | undefined, needsPicture: boolean): Plane {
  const plane = requirePlane(state, found, needsPicture);
  if (plane.home) requireEditable(guardOf(plane.home));
  if (pixelSizeOf(plane) * state.view.zoom < SMALLEST_PIXEL) throw new Refusal('Zoom in to draw pixels.');
  return plane;
}

/** Whether the tool in hand draws, and so stays inside a selection. */
export const isDrawing = ({ pixels: { tool } }: Editor): boolean => tool !== 'select' && tool !== 'picker';

/** The plane at the pointer. */
export const aimedPlane = kept(
  ({ desk, view, play, hover, cursor }) => [desk.editor, view, play?.run, hover, cursor],
  (state) => {
    const aim = aimOf(state);
    return aim && planeFor(state, worldAt(state.view, aim), isDrawing(state.desk.editor) && !aim.alt);
  },
);
