import { dragsOut } from '../../edit/objectTools/dragOut';
import type { Drawn } from '../../edit/objectTools/settings';
import { wireHandleOf } from '../../edit/wires/gestures';
import { findObject } from '../../level/layerTree';
import { COMMANDS } from '../../store/commands';
import { isHolding } from '../../store/editing/cursor';
import type { State } from '../../store/store';

/** For a mouse, and for a finger or a pen. */
type Hint = readonly [mouse: string, touch: string];

const TOOL_HINTS: Record<Exclude<State['tool'], 'drawObject'>, Hint> = {
  hand: ['Drag to scroll. Ctrl and the wheel zoom.', 'drag to scroll, pinch to zoom, tap to inspect.'],
  brush: ['Right click picks a tile, right drag a block. Shift+click draws a line.', 'two fingers scroll.'],
  terrain: ['Alt erases. Red cells have no tile that fits.', 'red cells have no tile that fits.'],
  eraser: ['Drag over tiles, or over things.', 'drag over tiles or things.'],
  fill: ['Click an area.', 'tap an area.'],
  shape: ['Drag. Shift makes it straight, square or round.', 'drag it out.'],
  picker: ['Click a tile of the map, or drag over a block.', 'tap a tile, or drag over a block.'],
  selectCells: [
    'Shift adds, Alt takes away. Drag the selection to move it.',
    'drag the selection to move it.',
  ],
  pixels: ['Every use of a tile changes with it. Alt picks a colour.', 'every use of a tile changes.'],
  place: ['Click a cell. Shift places one on top of another.', 'tap a cell.'],
  select: ['Click again for what lies under. Shift adds.', 'tap again for what lies under.'],
};

const DRAG: Hint = ['Drag. Shift makes it square or round.', 'drag it out.'];
const DRAG_OUT: Hint = ['Click a cell, or drag over several.', 'tap a cell, or drag over several.'];
const CLICKS: Hint = ['Click each point. Enter or a right click finishes.', 'tap each point.'];
const POINTS: Hint = [
  'Drag a point, or a small dot to add one. Delete removes it.',
  'drag a point, or a small dot.',
];

const WIRING: Hint = [
  'Drag the coloured handle to wire it to something.',
  'drag the coloured handle to wire it.',
];

const DRAWING_HINTS: Record<Drawn, Hint> = {
  point: ['Click to mark a place.', 'tap a place.'],
  rectangle: DRAG,
  ellipse: DRAG,
  polygon: CLICKS,
  polyline: CLICKS,
  text: ['Click, or drag a box, and type.', 'tap, and type.'],
  tile: ['Click to place the palette’s tiles as objects.', 'tap to place the palette’s tiles.'],
};

function pointerHint({ tool, desk: { editor, settled } }: State): Hint {
  if (tool === 'drawObject') return DRAWING_HINTS[editor.drawn];
  if (tool === 'place' && dragsOut(editor)) return DRAG_OUT;
  if (tool === 'select' && wireHandleOf(editor, { slack: 0 })) return WIRING;
  const [first = 0, second] = tool === 'select' && editor.editsPoints ? editor.selectedObjects : [];
  const shape = first && second === undefined ? findObject(settled, first)?.object.shape : undefined;
  return shape && 'points' in shape ? POINTS : TOOL_HINTS[tool];
}

function cursorHint(state: State): string {
  const { tool, desk } = state;
  if (isHolding(state)) return 'The arrows drag. Space lets go, and Esc gives up.';
  if (desk.active) return 'Enter clicks, and Esc gives up.';
  if (tool === 'hand') return 'The arrows scroll. 1 goes to the tiles, and ? lists the keys.';
  return tool === 'select' && desk.editor.selectedObjects.length > 0
    ? 'The arrows move what is selected. Esc lets go of it.'
    : 'Enter clicks. Space takes hold, to drag with the arrows.';
}

/** How to use the tool in hand, with whatever the user is using. A finger gets no tooltip, so it is told the name. */
export function toolHint(state: State): string {
  if (state.cursor && !state.play) return cursorHint(state);
  const [mouse, touch] = pointerHint(state);
  return state.touched ? `${COMMANDS[state.tool].label}: ${touch}` : mouse;
}
