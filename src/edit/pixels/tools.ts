import { ORIGIN, type Point, type Rect, samePoint, subtract } from '../../level/geometry/plane';
import type { Pixel } from '../../level/pixels/raster';
import type { Editor } from '../editor';
import { squaresBetween } from '../painting/lines';
import { areaBetween, evenEnd } from '../painting/shapes';
import { sizeNote } from '../tools/areaPreview';
import { pressedCells, span, stroke, type Track } from '../tools/stroke';
import { click, type Gesture, type Pointer, type Preview, type Tool } from '../tools/tool';
import { keyPixel, seenAs } from './blocks';
import { filledFrom } from './fill';
import { mirrored, penAt, shapeIn } from './marks';
import {
  isSelected,
  lifted,
  movedBy,
  partsWithin,
  selectedArea,
  withPixelSettings,
  withSelectedArea,
} from './selection';
import type { PixelToolName } from './settings';
import { pixelOn, spotOn, type Surface, withDabs } from './surface';

const pointAt = (point: Point): Rect => areaBetween(point, point);

const trackOn = ({ pixels: { last } }: Editor, { name, topology }: Surface): Track => ({
  topology,
  last: last?.surface === name ? last : undefined,
  between: squaresBetween,
  endingAt: (editor, { x, y }) => withPixelSettings(editor, { last: { x, y, surface: name } }),
});

/** The editor that drawing starts from. Floating pixels become part of the picture, and stay selected. */
function settled(editor: Editor, surface: Surface): Editor {
  const area = selectedArea(editor, surface);
  return area ? withSelectedArea(editor, surface, area) : editor;
}

function marked(editor: Editor, surface: Surface, areas: readonly Rect[], pixel: Pixel): Editor {
  const [all, selected] = [mirrored(editor.pixels, surface, areas), selectedArea(editor, surface)];
  const dabs = (selected ? partsWithin(surface, selected, all) : all).map((area) => ({ ...area, pixel }));
  return withDabs(editor, surface, dabs);
}

/** A click or a drag takes up the colour under the pointer. */
const pick = (editor: Editor, surface: Surface, pressed: Pointer, tool: PixelToolName): Gesture =>
  span('Pick', pressed, ({ cell }) => {
    const [spot, pixel] = [spotOn(surface, cell), pixelOn(editor, surface, cell)];
    const colour = spot && pixel !== undefined ? seenAs(pixel, keyPixel(spot.image)) : editor.pixels.colour;
    const picked = withPixelSettings(editor, { colour });
    return {
      editor: picked,
      preview: { pixels: [pointAt(cell)] },
      finish: () => withPixelSettings(picked, { tool }),
    };
  });

/** A tool that draws, and with Alt picks. `covers` gives the points that its cursor shows. */
const drawing = (
  surface: Surface,
  press: (editor: Editor, pointer: Pointer) => Gesture,
  covers = ({ pixels }: Editor, { cell }: Pointer): Rect[] => penAt(pixels.size, [cell]),
): Tool => ({
  press: (editor, pointer) =>
    pointer.alt
      ? pick(editor, surface, pointer, editor.pixels.tool)
      : press(settled(editor, surface), pointer),
  preview(editor, pointer) {
    if (pointer.alt) return { pixels: [pointAt(pointer.cell)] };
    const isOutside = selectedArea(editor, surface) && !isSelected(editor, surface, pointer.cell);
    const pixels = mirrored(editor.pixels, surface, covers(editor, pointer));
    return { pixels, note: isOutside ? 'Outside the selection' : undefined };
  },
});

const pen =
  (label: string, pixelFor: (editor: Editor) => Pixel) =>
  (surface: Surface): Tool =>
    drawing(
      surface,
      (start, pointer) =>
        stroke(
          label,
          start,
          pointer,
          (editor, points) => marked(editor, surface, penAt(editor.pixels.size, points), pixelFor(editor)),
          trackOn(start, surface),
        ),
      (editor, pointer) => penAt(editor.pixels.size, pressedCells(editor, pointer, trackOn(editor, surface))),
    );

/** Shift makes it straight, square or round. */
const shape =
  (kind: 'line' | 'rectangle' | 'ellipse') =>
  (surface: Surface): Tool =>
    drawing(
      surface,
      (start, pressed) =>
        span(`Draw ${kind}`, pressed, ({ cell, shift }) => {
          const [from, settings] = [pressed.cell, start.pixels];
          const to = shift ? evenEnd(from, cell, kind === 'line') : cell;
          const area = areaBetween(from, to);
          const areas =
            kind === 'line' ? penAt(settings.size, squaresBetween(from, to)) : shapeIn(kind, area, settings);
          const editor = trackOn(start, surface).endingAt(marked(start, surface, areas, settings.colour), to);
          return { editor, preview: { note: sizeNote(area) } };
        }),
      ({ pixels }, { cell }) => penAt(kind === 'line' ? pixels.size : 1, [cell]),
    );

const fill = (surface: Surface): Tool =>
  drawing(
    surface,
    (start, { cell }) =>
      click(
        'Fill pixels',
        mirrored(start.pixels, surface, [pointAt(cell)]).reduce(
          (editor, point) => filledFrom(editor, surface, point),
          start,
        ),
      ),
    (_, { cell }) => [pointAt(cell)],
  );

const picker = (surface: Surface): Tool => ({
  press: (editor, pointer) => pick(editor, surface, pointer, 'pencil'),
  preview: (_, { cell }) => ({ pixels: [pointAt(cell)] }),
});

function move(editor: Editor, surface: Surface, pressed: Pointer): Gesture {
  const held = lifted(editor, surface);
  return span('Move pixels', pressed, ({ cell }) => {
    const by = subtract(cell, pressed.cell);
    return {
      editor: samePoint(by, ORIGIN) ? editor : movedBy(held, surface, by),
      preview: { cursor: 'move', note: `${by.x}, ${by.y}` },
    };
  });
}

/** A drag selects a rectangle, or from inside the selection moves it. A click beside it lets go. */
const select = (surface: Surface): Tool => ({
  press(editor, pressed) {
    if (isSelected(editor, surface, pressed.cell)) return move(editor, surface, pressed);
    return span('Select', pressed, ({ cell, shift }) => {
      const area = areaBetween(pressed.cell, shift ? evenEnd(pressed.cell, cell, false) : cell);
      const letsGo = selectedArea(editor, surface) && samePoint(cell, pressed.cell);
      return {
        editor: withSelectedArea(editor, surface, letsGo ? undefined : area),
        preview: { note: sizeNote(area) },
      };
    });
  },
  preview: (editor, { cell }): Preview =>
    isSelected(editor, surface, cell) ? { cursor: 'move' } : { pixels: [pointAt(cell)] },
});

/** Each gives the tool for a surface, whose points are its pointer's cells. */
export const PIXEL_TOOLS: Readonly<Record<PixelToolName, (surface: Surface) => Tool>> = {
  pencil: pen('Draw', ({ pixels }) => pixels.colour),
  eraser: pen('Erase pixels', () => 0),
  fill,
  line: shape('line'),
  rectangle: shape('rectangle'),
  ellipse: shape('ellipse'),
  picker,
  select,
};
