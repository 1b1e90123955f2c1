import { withoutFlips } from '../../level/cells/gid';
import type { TilesetUse } from '../../level/level';
import { clamp, ORIGIN, type Point, type Rect, samePoint, type Size } from '../../level/geometry/plane';
import { sheetLayout, type Tileset } from '../../level/tileset';
import type { Stamp } from '../painting/stamp';
import { type Lines, linesOf, spreadOver, squeezed, startOf } from './gaps';
import { INNER_CORNERS, type Layout, LAYOUTS, PATCH, sizeOf } from './layouts';
import type { TerrainPlan } from './newTerrain';
import { BY_COLOUR, layoutByColour, type Sheet, suggestLayout, suggestSurroundings } from './suggest';

/** In tiles, each way. No terrain is larger, and reading one that was would take long. */
const LARGEST_BLOCK = 24;

/** The nearest place to `at` where a block lies on the sheet. */
export function placeOnSheet(tileset: Tileset, at: Point, { width, height }: Size): Point {
  const { columns, rows } = sheetLayout(tileset);
  return { x: clamp(at.x, 0, Math.max(0, columns - width)), y: clamp(at.y, 0, Math.max(0, rows - height)) };
}

export function fitsOnSheet(tileset: Tileset, { rows }: Layout): boolean {
  const sheet = sheetLayout(tileset);
  return sizeOf(rows).width <= sheet.columns && rows.length <= sheet.rows;
}

export const blockOfPlan = ({ at, layout }: TerrainPlan): Rect => ({
  x: at.x,
  y: at.y,
  ...sizeOf(layout.rows),
});

const squeezedBlock = ({ x, y }: Lines): Rect => ({ ...ORIGIN, width: x.length, height: y.length });

/** A layout laid on a block, which takes its size unless it is read by colour. It skips empty columns and rows. */
export function planWith(sheet: Sheet, chosen: Layout, block: Rect): TerrainPlan {
  const byColour = chosen.name === BY_COLOUR.name;
  const lines = byColour ? undefined : linesOf(sheet, block);
  const tight = LAYOUTS.find(({ name, note }) => name === chosen.name && note === chosen.note) ?? chosen;
  const layout = lines ? { ...tight, rows: spreadOver(tight.rows, lines) } : tight;
  const size = byColour ? { width: block.width, height: block.height } : sizeOf(layout.rows);
  const at = placeOnSheet(sheet.tileset, lines ? startOf(lines) : block, size);
  const plan = { at, layout: byColour ? layoutByColour(sheet, { ...at, ...size }) : layout };
  return { ...plan, surroundings: suggestSurroundings(sheet, plan) };
}

/** The best guess at what a block holds. One that is too small for any layout is the start of a patch. */
export function planFor(sheet: Sheet, { x, y, width, height }: Rect): TerrainPlan {
  const block = { x, y, width: Math.min(width, LARGEST_BLOCK), height: Math.min(height, LARGEST_BLOCK) };
  if (width * height < 9) return planWith(sheet, PATCH, { x, y, ...sizeOf(PATCH.rows) });
  const lines = linesOf(sheet, block);
  const layout = lines
    ? suggestLayout(squeezed(sheet, lines), squeezedBlock(lines))
    : suggestLayout(sheet, block);
  return planWith(sheet, layout, block);
}

/** The plan with its four inner corners from `place`, or without them if they were there. */
export function withInnerCorners(sheet: Sheet, plan: TerrainPlan, { x, y }: Point): TerrainPlan {
  const lines = linesOf(sheet, { x, y, width: 3, height: 3 });
  const innerRows = lines ? spreadOver(INNER_CORNERS, lines) : INNER_CORNERS;
  const at = placeOnSheet(sheet.tileset, lines ? startOf(lines) : { x, y }, sizeOf(innerRows));
  return { ...plan, innerRows, innerAt: plan.innerAt && samePoint(at, plan.innerAt) ? undefined : at };
}

/** The block of a sheet that a stamp was taken from, or the place of its first tile if it is no such block. */
export function blockOfStamp({ firstGid, tileset }: TilesetUse, { width, height, gids }: Stamp): Rect {
  const { columns, rows } = sheetLayout(tileset);
  const first = withoutFlips(gids[0] ?? 0) - firstGid;
  if (first < 0 || first >= columns * rows) return { ...ORIGIN, width: 1, height: 1 };
  const isBlock = gids.every(
    (gid, index) => gid === firstGid + first + Math.floor(index / width) * columns + (index % width),
  );
  const at = { x: first % columns, y: Math.floor(first / columns) };
  return { ...at, ...(isBlock ? { width, height } : { width: 1, height: 1 }) };
}
