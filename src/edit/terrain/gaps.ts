// Sheets that leave empty columns or rows between the tiles of a block.
import type { Point, Rect } from '../../level/geometry/plane';
import { sheetLayout } from '../../level/tileset';
import { GAP, type Layout, sizeOf } from './layouts';
import type { Sheet } from './suggest';

/** The columns and rows of a sheet that hold a block's tiles. */
export type Lines = Readonly<Record<'x' | 'y', readonly number[]>>;

const counting = (first: number, count: number): number[] =>
  Array.from({ length: count }, (_, at) => first + at);

const hasGaps = (lines: readonly number[]): boolean =>
  lines.some((line, at) => line !== (lines[0] ?? 0) + at);

/** Nothing unless an empty line lies between two of them. */
export function linesOf({ tileset, pixelsOf }: Sheet, block: Rect): Lines | undefined {
  const { columns, rows } = sheetLayout(tileset);
  const [xs, ys] = [counting(block.x, block.width), counting(block.y, block.height)];
  const shows = (x: number, y: number): boolean =>
    x < columns && y < rows && pixelsOf(y * columns + x).some((byte, at) => at % 4 === 3 && byte > 0);
  const x = xs.filter((column) => ys.some((row) => shows(column, row)));
  const y = ys.filter((row) => xs.some((column) => shows(column, row)));
  return hasGaps(x) || hasGaps(y) ? { x, y } : undefined;
}

/** Past the last of `lines`, they go on as far apart as the last two. */
function lineAt(lines: readonly number[], index: number): number {
  const last = lines.at(-1) ?? 0;
  return lines[index] ?? last + (index + 1 - lines.length) * (last - (lines.at(-2) ?? last - 1));
}

export const startOf = ({ x, y }: Lines): Point => ({ x: lineAt(x, 0), y: lineAt(y, 0) });

/** The sheet as if those lines lay side by side from its top left. */
export function squeezed(sheet: Sheet, { x, y }: Lines): Sheet {
  const { columns } = sheetLayout(sheet.tileset);
  const realId = (id: number): number =>
    lineAt(y, Math.floor(id / columns)) * columns + lineAt(x, id % columns);
  return { ...sheet, pixelsOf: (id) => sheet.pixelsOf(realId(id)) };
}

/** The masks of a block without gaps, moved apart onto `lines`. */
export function spreadOver(rows: Layout['rows'], lines: Lines): Layout['rows'] {
  function indexes(own: readonly number[], count: number): number[] {
    const places = counting(0, count).map((at) => lineAt(own, at));
    const first = lineAt(own, 0);
    return counting(first, lineAt(own, count - 1) - first + 1).map((line) => places.indexOf(line));
  }
  const { width, height } = sizeOf(rows);
  const across = indexes(lines.x, width);
  return indexes(lines.y, height).map((y) => across.map((x) => rows[y]?.[x] ?? GAP));
}
