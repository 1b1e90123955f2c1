import { selectedOf } from '../../edit/objects/objects';
import { nearestCopy, seenCentre } from '../../edit/objectTools/seen';
import { cellBox, cellCentre, geometryOf } from '../../level/geometry';
import {
  add,
  centreOf,
  clamp,
  contains,
  grown,
  moved,
  ORIGIN,
  type Point,
  subtract,
} from '../../level/geometry/plane';
import { topologyOf, wrapCell } from '../../level/geometry/wrap';
import { visibleWorld } from '../../render/view';
import { dragTool, liftTool, pickStamp } from './editing';
import { pressTool } from './tools';
import { aimOf, gridShift, pointerAt } from './pointer';
import { pixelModeOf } from '../pixels/onMap/mode';
import { getState, levelOf, type Modifiers, NO_MODIFIERS, setState, type State } from '../store';

/* The keyboard's cell cursor, which stands in for the pointer. */

/** In CSS pixels: the room that the view keeps round the cursor, and the least that the hand scrolls by. */
const [MARGIN, SHORTEST_SCROLL] = [64, 12];

/** From a cell's middle, where four pixels meet, into one of them. */
const INTO_PIXEL = { x: 0.125, y: 0.125 };

/** How far the cursor is from the middle of `cell`, while it moves by pixels. */
function withinOf(state: State, cell: Point): Point | undefined {
  if (state.tool !== 'pixels') return undefined;
  return (cell === state.cursor?.cell ? state.cursor.within : undefined) ?? INTO_PIXEL;
}

function ontoMap(state: State, cell: Point): Point {
  const { x, y, width, height, wrapX, wrapY } = topologyOf(levelOf(state));
  return {
    x: wrapX ? cell.x : clamp(cell.x, x, x + width - 1),
    y: wrapY ? cell.y : clamp(cell.y, y, y + height - 1),
  };
}

/** Whether the cursor is dragging the tool. */
export const isHolding = ({ cursor, desk }: State): boolean =>
  cursor !== undefined && desk.active !== undefined && !desk.active.gesture.press && !desk.active.isOver;

function isInView(state: State, cell: Point): boolean {
  const level = levelOf(state);
  const centre = add(add(cellCentre(level, cell), withinOf(state, cell) ?? ORIGIN), gridShift(state));
  return !!wrapCell(topologyOf(level), cell) && contains(visibleWorld(state.view, state.size), centre);
}

/** Where the cursor goes on from: itself if that can be seen, or else the pointer or the middle of the view. */
function startingCell(state: State): Point {
  const { cursor, hover, size } = state;
  if (cursor && (isHolding(state) || isInView(state, cursor.cell))) return cursor.cell;
  const from = hover ?? { x: size.width / 2, y: size.height / 2 };
  return ontoMap(state, pointerAt(state, { ...from, ...NO_MODIFIERS }).cell);
}

/** Puts the cursor on a cell, and scrolls no further than it takes to show that. */
function putCursor(
  cell: Point,
  modifiers: Modifiers = NO_MODIFIERS,
  within = withinOf(getState(), cell),
): void {
  const state = getState();
  const { view, size } = state;
  const seen = visibleWorld(view, size);
  const whole = moved(cellBox(levelOf(state), cell), gridShift(state));
  const box = within ? { ...add(centreOf(whole), within), width: 0, height: 0 } : whole;
  const room = (side: 'width' | 'height'): number =>
    Math.min(MARGIN / view.zoom, (seen[side] - box[side]) / 2);
  const { x, y, width, height } = grown(box, room('width'), room('height'));
  const next = { x: clamp(view.x, x + width - seen.width, x), y: clamp(view.y, y + height - seen.height, y) };
  setState({
    cursor: { ...modifiers, cell, ...(within && { within }) },
    view: next.x === view.x && next.y === view.y ? view : { ...view, ...next },
  });
  const aim = aimOf(getState());
  if (aim && state.desk.active) dragTool(aim);
}

export const showCursor = (modifiers?: Modifiers): void => putCursor(startingCell(getState()), modifiers);

/** The hand takes the map along, so that its arrows scroll. */
export function moveCursor(by: Point, modifiers: Modifiers): void {
  const state = getState();
  const { view, tool, desk } = state;
  const [level, from] = [levelOf(state), startingCell(state)];
  const [step, within] = [pixelModeOf(state)?.pixelSize(state), withinOf(state, from)];
  if (step && within) {
    const world = add(add(cellCentre(level, from), within), { x: by.x * step, y: by.y * step });
    // A tall tile may reach past the map's edge.
    const to = ontoMap(state, geometryOf(level).cellAt(world));
    putCursor(to, modifiers, subtract(world, cellCentre(level, to)));
    return;
  }
  const scrolls = tool === 'hand' && !desk.active;
  const cells = scrolls ? Math.ceil(SHORTEST_SCROLL / (view.zoom * level.tileWidth)) : 1;
  const cell = ontoMap(state, add(from, { x: by.x * cells, y: by.y * cells }));
  const way = subtract(cellCentre(level, cell), cellCentre(level, from));
  if (scrolls) setState({ view: { ...view, ...add(view, way) } });
  putCursor(cell, modifiers);
}

/** Takes a cursor that is on show to the selected object. */
export function followSelection(): void {
  const state = getState();
  const [level, [placed]] = [levelOf(state), selectedOf(state.desk.editor)];
  if (!state.cursor || !placed) return;
  const centre = nearestCopy(
    level,
    seenCentre(level, placed),
    centreOf(visibleWorld(state.view, state.size)),
  );
  putCursor(ontoMap(state, geometryOf(level).cellAt(subtract(centre, gridShift(state)))));
}

/** As a press of the left button. A cursor that could not be seen only shows itself. */
export function pressAtCursor(modifiers: Modifiers): void {
  const before = getState();
  const { cursor, tool, desk } = before;
  showCursor(modifiers);
  const aim = aimOf(getState());
  if (!aim || !cursor || !isInView(before, cursor.cell) || (tool === 'hand' && !desk.active)) return;
  // A gesture that waits for a press takes it from any tool.
  pressTool(tool === 'hand' ? 'picker' : tool, aim);
}

export function liftCursor(): void {
  if (!isHolding(getState())) return;
  if (getState().tool === 'picker') pickStamp(liftTool);
  else liftTool();
}
