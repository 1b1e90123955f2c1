import { CHUNK_SIZE, chunkAt, type Grid, readCells } from '../../level/cells/grid';
import { GridDraft } from '../../level/cells/gridDraft';
import { contains, grown, ORIGIN, type Point, type Rect, subtract } from '../../level/geometry/plane';
import { modulo } from '../../level/geometry/wrap';
import type { Pixel } from '../../level/pixels/raster';
import type { Editor } from '../editor';
import { filledWith } from '../painting/cover';
import { floodedSquares } from '../painting/flood';
import { ALL, inside, type Mask, rowsWhere, type Sieve, sifted, without } from '../selection/mask';
import { blockOn, withBlock } from './blocks';
import { selectedArea, wholeOf } from './selection';
import type { Surface } from './surface';

/** How far a fill may spread beyond a surface's focus. */
const FILL_REACH = 96;

/** No block holds it, since it is clear and not 0. */
const GAP: Pixel = 1;

/** Fills within `area`. With `mustClose`, it gives nothing if the fill comes to the rim. */
function filledIn(
  editor: Editor,
  surface: Surface,
  area: Rect,
  point: Point,
  mustClose = false,
): Editor | undefined {
  const { width, height, wrapX, wrapY } = surface.topology;
  const limits = {
    ...area,
    ...ORIGIN,
    wrapX: wrapX && area.width === width,
    wrapY: wrapY && area.height === height,
  };
  const { x, y } = subtract(point, area);
  const start = { x: wrapX ? modulo(x, width) : x, y: wrapY ? modulo(y, height) : y };
  if (!contains(limits, start)) return editor;
  const before = blockOn(editor, surface, area, GAP);
  const old = before.pixels[start.y * area.width + start.x];
  if (old === GAP) return editor;
  const draft = new GridDraft();
  draft.write(limits, before.pixels);
  const grid = draft.finish();
  const reached = floodedSquares(limits, start, equalTo(grid, old ?? 0));
  if (mustClose && touchesRim(reached, limits)) return undefined;
  const pixels = readCells(filledWith(grid, reached, editor.pixels.colour), limits);
  return withBlock(editor, surface, area, before, { ...before, pixels });
}

/** Unlike `holding`, it keeps no table of answers, which a photo would fill with every colour. */
const equalTo =
  (grid: Grid, pixel: Pixel): Sieve =>
  (chunkX, chunkY) => {
    const chunk = chunkAt(grid, chunkX, chunkY);
    return rowsWhere({ ...ORIGIN, rows: ALL }, (x, y) => (chunk?.[y * CHUNK_SIZE + x] ?? 0) === pixel);
  };

function touchesRim(mask: Mask, area: Rect): boolean {
  const inner = inside(grown(area, -1));
  return sifted(mask, (x, y) => without(ALL, inner(x, y))).size > 0;
}

/** Fills the joined pixels of one colour, within the selection. It leaves a focus only where a border soon closes it in. */
export function filledFrom(editor: Editor, surface: Surface, point: Point): Editor {
  const selected = selectedArea(editor, surface);
  const near = !selected && surface.focus && grown(surface.focus, FILL_REACH);
  const closed = near && filledIn(editor, surface, near, point, true);
  if (closed) return closed;
  return filledIn(editor, surface, selected ?? wholeOf(surface), point) ?? editor;
}
