import { selectedArea } from '../../edit/pixels/selection';
import { watchPixelEditor } from '../../hooks/pixels/usePixels';
import type { Painter } from '../../hooks/useLiveCanvas';
import { intersection, moved, ORIGIN, type Rect } from '../../level/geometry/plane';
import { clipToMap, copyShifts, modulo, type Topology } from '../../level/geometry/wrap';
import { cssColour } from '../../level/properties/colour';
import type { Lens } from '../../render/lens';
import type { Context } from '../../render/platform';
import { editorSurface, pixelPreview } from '../../store/pixels/drawing';
import { usePixelEditor } from '../../store/pixels/pixelEditor';
import { isRepeated, pixelLens, usePixelView } from '../../store/pixels/pixelView';
import { frameSize, partSize, subjectOf } from '../../store/pixels/subject';
import type { State } from '../../store/store';
import { art } from '../../store/view/art';
import { clipToDots, drawAxes, drawBorder, drawChequers, drawGrid, drawOutline } from './canvasMarks';
import { colourOfPixel } from './colourNames';
import { framePicture } from './framePicture';

/** The frame before shows red through clear pixels, and the one after blue. */
const ONION_SKINS = [
  { step: -1, tint: 'rgba(240,70,60,0.55)' },
  { step: 1, tint: 'rgba(50,130,255,0.55)' },
];
const [ONION_OPACITY, DOT_OPACITY] = [0.4, 0.5];

/** In CSS pixels: the least between the lines of a grid. */
const FINEST_GRID = 7;

function drawCopies(context: Context, lens: Lens, topology: Topology, picture: Context['canvas']): void {
  context.imageSmoothingEnabled = lens.scale < 1;
  for (const shift of copyShifts(topology, topology, lens.visible)) {
    const { x, y, width, height } = lens.rect({ ...shift, width: picture.width, height: picture.height });
    context.drawImage(picture, x, y, width, height);
  }
}

function tinted(scratch: Context, picture: Context['canvas'], tint: string): Context['canvas'] {
  const { width, height } = picture;
  Object.assign(scratch.canvas, { width, height });
  scratch.drawImage(picture, 0, 0);
  scratch.globalCompositeOperation = 'source-atop';
  scratch.fillStyle = tint;
  scratch.fillRect(0, 0, width, height);
  return scratch.canvas;
}

const copiesOf = (lens: Lens, topology: Topology, areas: readonly Rect[]): Rect[] =>
  areas.flatMap((area) => copyShifts(topology, area, lens.visible).map((shift) => moved(area, shift)));

/** The pixels that a press would colour, in every copy. */
function drawTip(context: Context, lens: Lens, topology: Topology, state: State): void {
  const { tool, colour } = state.desk.editor.pixels;
  const { cursor } = usePixelView.getState();
  if (!cursor || cursor.alt || tool === 'picker' || tool === 'select' || state.desk.active) return;
  const tip = (pixelPreview(state).pixels ?? []).flatMap((area) => clipToMap(topology, area) ?? []);
  context.fillStyle = tool === 'eraser' ? 'rgba(255,255,255,0.45)' : cssColour(colourOfPixel(colour));
  context.beginPath();
  for (const { x, y, width, height } of copiesOf(lens, topology, tip).map((area) => lens.rect(area)))
    context.rect(x, y, width, height);
  context.fill();
}

function drawGuides(context: Context, lens: Lens, topology: Topology, state: State): void {
  const [{ editor }, { cursor, pan }, surface] = [state.desk, usePixelView.getState(), editorSurface(state)];
  drawAxes(context, lens, topology, editor.pixels);
  const selected = surface && selectedArea(editor, surface);
  for (const area of copiesOf(lens, topology, selected ? [selected] : []))
    drawOutline(context, lens, area, true);
  const pixel = cursor && !pan && clipToMap(topology, { ...cursor, width: 1, height: 1 });
  if (pixel) drawOutline(context, lens, pixel);
}

/** The pixel editor's canvas. */
export function canvasPainter(): Painter {
  const pictureOf = framePicture();
  const skins = ONION_SKINS.map((skin) => ({ ...skin, pictureOf: framePicture() }));
  const scratch = art.platform.createContext(1, 1);
  return {
    size: () => usePixelView.getState().size,
    inputs: (state) => [subjectOf(state), state.desk.editor],
    watch: watchPixelEditor,
    paint(context, state) {
      const subject = subjectOf(state);
      if (!subject) return;
      const [{ frame, frames, at }, { paint }, view] = [subject, state.desk.editor, usePixelView.getState()];
      const [lens, wraps] = [pixelLens(), isRepeated(subject)];
      const topology = { ...ORIGIN, ...frameSize(frame), wrapX: wraps, wrapY: wraps };
      const area = clipToMap(topology, lens.visible);
      if (!area) return;
      drawChequers(context, lens, area);
      const own = intersection(topology, lens.visible);
      const isRoomy = (step: number): boolean => step * lens.scale >= FINEST_GRID * lens.pixelRatio;
      // Of two frames, the other is the one before.
      const neighbours = (view.onionSkin ? skins.slice(0, frames.length - 1) : []).map((skin) => ({
        ...skin,
        picture: skin.pictureOf(frames[modulo(at + skin.step, frames.length)] ?? frame, paint),
      }));
      context.globalAlpha = ONION_OPACITY;
      for (const { picture, tint } of neighbours)
        drawCopies(context, lens, topology, tinted(scratch, picture, tint));
      context.globalAlpha = 1;
      drawCopies(context, lens, topology, pictureOf(frame, paint));
      // A tile mostly hides what lies behind it. A dot shows where a neighbour differs, and leaves the colours true.
      if (own && isRoomy(1) && usePixelEditor.getState().target?.kind === 'tiles') {
        for (const { picture, step } of neighbours) {
          context.save();
          context.globalAlpha = DOT_OPACITY;
          clipToDots(context, lens, own, step);
          drawCopies(context, lens, topology, picture);
          context.restore();
        }
      }
      drawTip(context, lens, topology, state);
      const tile = partSize(frame);
      if (view.grid && own) {
        if (isRoomy(1)) drawGrid(context, lens, own, { width: 1, height: 1 }, 0.14);
        if (frame.parts.length > 1 && isRoomy(tile.width)) drawGrid(context, lens, own, tile, 0.5);
      }
      drawBorder(context, lens, topology, view.grid || !wraps);
      drawGuides(context, lens, topology, state);
    },
  };
}
