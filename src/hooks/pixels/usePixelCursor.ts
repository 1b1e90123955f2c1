import { nudgePixels, selectedArea } from '../../edit/pixels/selection';
import { add, centreOf, clamp, ORIGIN, type Point } from '../../level/geometry/plane';
import { modulo } from '../../level/geometry/wrap';
import { liftTool } from '../../store/editing/editing';
import { editPixels } from '../../store/pixels/commands';
import { aimAtPixel, editorSurface, isDrawing, pressPixel } from '../../store/pixels/drawing';
import { pixelLens, revealPixel, usePixelView } from '../../store/pixels/pixelView';
import { getState, type Hover } from '../../store/store';
import { ARROWS, type ElementRef, type Listen, modifiersOf, useListeners } from '../events';

/** In pixels. */
const LONG_STEP = 8;

/** Puts the keyboard's cursor so far from where the cursor is, or else from the middle of the view. */
function moveCursor(event: KeyboardEvent, by: Point): void {
  const topology = editorSurface()?.topology;
  if (!topology) return;
  const to = add(usePixelView.getState().cursor ?? centreOf(pixelLens().visible), by);
  // It crosses a seam only while it draws, and is otherwise back on the picture itself.
  const along = (value: number, length: number): number =>
    !topology.wrapX ? clamp(value, 0, length - 1) : isDrawing() ? value : modulo(value, length);
  const [x, y] = [along(Math.floor(to.x), topology.width), along(Math.floor(to.y), topology.height)];
  const cursor: Hover = { x, y, ...modifiersOf(event), by: 'keys' };
  aimAtPixel(cursor);
  revealPixel(cursor);
}

function onArrow(event: KeyboardEvent, step: Point): void {
  const [{ editor }, surface, { mod }] = [getState().desk, editorSurface(), modifiersOf(event)];
  const by = mod ? { x: step.x * LONG_STEP, y: step.y * LONG_STEP } : step;
  const nudges = surface && !isDrawing() && editor.pixels.tool === 'select' && selectedArea(editor, surface);
  if (nudges) editPixels('Move pixels', editorSurface, (from, on) => nudgePixels(from, on, by));
  if (!nudges || usePixelView.getState().cursor?.by === 'keys') moveCursor(event, by);
}

const listen: Listen = (canvas, options) => {
  /** The key that pressed the tool, while it is down. */
  let pressed: { code: string; hasMoved: boolean } | undefined;
  const isByKeys = (): boolean => usePixelView.getState().cursor?.by === 'keys';
  function lift(): void {
    if (isByKeys() && isDrawing()) liftTool();
  }

  /** A cursor that could not be seen only shows itself. */
  function onButton(event: KeyboardEvent): void {
    const { cursor } = usePixelView.getState();
    if (isDrawing()) lift();
    else if (cursor?.by !== 'keys') moveCursor(event, ORIGIN);
    else {
      pressPixel({ ...cursor, ...modifiersOf(event) });
      pressed = { code: event.code, hasMoved: false };
    }
  }

  function onKeyDown(event: KeyboardEvent): void {
    const [step, { cursor }] = [ARROWS.get(event.key), usePixelView.getState()];
    // Beside the pointer, Space scrolls.
    const isButton = event.key === 'Enter' || (event.code === 'Space' && (!cursor || isByKeys()));
    if (getState().play || (isDrawing() && !isByKeys())) return;
    if (step && !event.altKey) {
      onArrow(event, step);
      if (pressed) pressed.hasMoved = true;
    } else if (!isButton || modifiersOf(event).mod) return;
    else if (!event.repeat) onButton(event);
    event.preventDefault();
    event.stopPropagation();
  }

  function onKeyUp({ code }: KeyboardEvent): void {
    if (code !== pressed?.code) return;
    // A tap of Space keeps hold, for those who press one key at a time.
    if (code !== 'Space' || pressed.hasMoved) lift();
    pressed = undefined;
  }

  function leave(): void {
    lift();
    if (isByKeys()) aimAtPixel(undefined);
  }

  canvas.addEventListener('keydown', onKeyDown, options);
  canvas.addEventListener('keyup', onKeyUp, options);
  canvas.addEventListener('blur', leave, options);
  options.signal.addEventListener('abort', leave);
};

/** As on the map, the arrows move a cursor, and Enter and Space are its button. */
export const usePixelCursor = (canvas: ElementRef): void => useListeners(listen, canvas);
