// The 47 ways in which a cell can join its eight neighbours.
import type { Shape } from '../picture';

/** Whether the cell so far from a tile's own is of the same kind. A corner counts only if both cells beside it do. */
export type Joins = (dx: number, dy: number) => boolean;

const STEPS = [-1, 0, 1];
const CORNERS = [-1, 1].flatMap((dy) => [-1, 1].map((dx) => [dx, dy] as const));

export const BLOB: readonly Joins[] = Array.from(
  { length: 512 },
  (_, bits): Joins =>
    (dx, dy) =>
      Math.abs(dx) < 2 && Math.abs(dy) < 2 && !(bits & (1 << (3 * dy + dx + 4))),
).filter(
  (joins) => joins(0, 0) && CORNERS.every(([dx, dy]) => !joins(dx, dy) || (joins(dx, 0) && joins(0, dy))),
);

/** The pattern that finds such a cell: `own` is its value, and `kin` the value or group that it joins. */
export function patternOf(joins: Joins, own: string, kin: string): string {
  function word(dx: number, dy: number): string {
    if (!dx && !dy) return own;
    if (dx && dy && !(joins(dx, 0) && joins(0, dy))) return '?';
    return joins(dx, dy) ? kin : `!${kin}`;
  }
  return STEPS.map((dy) => STEPS.map((dx) => word(dx, dy)).join(' ')).join(' / ');
}

/** The pixels of the joined cells, counted from the tile's corner. */
export const cellsOf =
  (joins: Joins): Shape =>
  (x, y) =>
    joins(x >> 4, y >> 4);

/** How far a pixel lies inside a shape that keeps `inset` from its cells' edges and has round corners. */
export function depthIn(joins: Joins, x: number, y: number, inset: number, radius: number): number {
  const depths = CORNERS.map(([dx, dy]) => {
    const [across, down] = [dx < 0 ? x + 0.5 : 15.5 - x, dy < 0 ? y + 0.5 : 15.5 - y];
    const short = (way: number): number => Math.max(0, inset + radius - way);
    if (!joins(dx, 0) && !joins(0, dy))
      return short(across) && short(down)
        ? radius - Math.hypot(short(across), short(down))
        : Math.min(across, down) - inset;
    if (!joins(dx, 0)) return across - inset;
    if (!joins(0, dy)) return down - inset;
    return joins(dx, dy) ? Infinity : Math.hypot(Math.max(0, across), Math.max(0, down)) - inset;
  });
  return Math.min(...depths);
}

/** From -1 to 1. It repeats with the tiles, so an edge that it roughens still meets the next. */
export const ripple = (x: number, y: number): number =>
  (Math.sin(((x + 2) * Math.PI) / 8) * Math.cos(((x - y) * Math.PI) / 4) +
    Math.sin(((y + x) * Math.PI) / 8)) /
  2;
