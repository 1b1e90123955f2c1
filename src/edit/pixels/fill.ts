import { CHUNK_SIZE } from '../../level/cells/grid';
import { contains, grown, ORIGIN, type Point, type Rect, subtract } from '../../level/geometry/plane';
import { uniformChunk } from '../../level/cells/uniformChunk';
import { modulo } from '../../level/geometry/wrap';
import type { Pixel } from '../../level/pixels/raster';
import type { Editor } from '../editor';
import { blended } from '../painting/cover';
import { floodedSquares } from '../painting/flood';
import { ALL, chunkKey, inside, type Mask, rowsWhere, sifted, without } from '../selection/mask';
import { blockOn, writeBlock } from './blocks';
import { selectedArea, wholeOf } from './selection';
import type { Block } from './settings';
import { type Surface, withDrafts } from './surface';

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
  const old = blockOn(editor, surface, { x: area.x + start.x, y: area.y + start.y, width: 1, height: 1 }, GAP)
    .pixels[0];
  if (old === GAP) return editor;
  // Only the squares that the flood comes to are read, so a small fill is quick on any image.
  const read = new Map<number, { readonly square: Rect; readonly block: Block }>();
  const reached = floodedSquares(limits, start, (x, y) => {
    const square = {
      x: area.x + x * CHUNK_SIZE,
      y: area.y + y * CHUNK_SIZE,
      width: CHUNK_SIZE,
      height: CHUNK_SIZE,
    };
    const block = blockOn(editor, surface, square, GAP);
    read.set(chunkKey({ x, y }), { square, block });
    return rowsWhere(
      { ...ORIGIN, rows: ALL },
      (column, row) => block.pixels[row * CHUNK_SIZE + column] === old,
    );
  });
  if (mustClose && touchesRim(reached, limits)) return undefined;
  const paint = uniformChunk(editor.pixels.colour);
  return withDrafts(editor, (draftOf) => {
    for (const [key, { square, block }] of read) {
      const rows = reached.get(key)?.rows;
      if (rows)
        writeBlock(
          editor,
          surface,
          square,
          block,
          { ...block, pixels: blended(block.pixels, paint, rows) },
          draftOf,
        );
    }
  });
}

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
