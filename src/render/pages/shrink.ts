import { flipsOf, type Gid } from '../../level/cells/gid';
import { moved, ORIGIN, type Point, type Rect, roundedOut, scaled } from '../../level/geometry/plane';
import { reachOfTile } from '../tiles/reach';
import type { TilePen } from '../tiles/tilePen';
import { tilePixels } from '../tiles/tilePixels';

/** A tile made small: premultiplied RGBA from 0 to 1, placed relative to its cell's anchor. */
export interface ShrunkTile extends Rect {
  readonly pixels: Float32Array;
}

/** In pixels a side. A larger tile is averaged from a smaller drawing of it. */
const LARGEST_SOURCE = 1024;

/** What this tile covers, measured from its cell's anchor. */
function reachOf(pen: TilePen, gid: Gid): Rect {
  const [size, look] = [pen.sizeOf(gid), pen.looks(gid)];
  const offset = look?.tileset.tileOffset ?? ORIGIN;
  const reach = reachOfTile(pen.level, size, offset);
  if (Math.max(reach.width, reach.height) <= LARGEST_SOURCE) return reach;
  const own = flipsOf(gid) ? reachOfTile(pen.level, size, ORIGIN) : pen.boxAt(gid, 0, 0);
  return look?.image.bytes ? moved(own, offset) : own;
}

/** Shrinks tiles by averaging, so that thin lines fade rather than vanish. */
export class TileShrinker {
  /** `scale` is small pixels for each world pixel. */
  shrink(pen: TilePen, gid: Gid, scale: Point): ShrunkTile {
    const reach = reachOf(pen, gid);
    const grain =
      2 ** Math.max(0, Math.ceil(Math.log2(Math.max(reach.width, reach.height) / LARGEST_SOURCE)));
    const full = roundedOut(scaled(reach, { x: 1 / grain, y: 1 / grain }));
    const source = tilePixels(
      pen,
      gid,
      pen.boxAt(gid, 0, 0),
      scaled(full, { x: grain, y: grain }),
      full,
    ).rgba;
    const columns = shares(full.x, full.width, scale.x * grain);
    const rows = shares(full.y, full.height, scale.y * grain);
    const { length: width, start: x } = columns;
    const pixels = new Float32Array(width * rows.length * 4);
    for (const row of rows.parts) {
      for (const column of columns.parts) {
        const from = (row.from * full.width + column.from) * 4;
        const alpha = ((source[from + 3] ?? 0) / 255) * row.weight * column.weight;
        if (alpha === 0) continue;
        const to = (row.to * width + column.to) * 4;
        const share = alpha / 255;
        pixels[to] = (pixels[to] ?? 0) + (source[from] ?? 0) * share;
        pixels[to + 1] = (pixels[to + 1] ?? 0) + (source[from + 1] ?? 0) * share;
        pixels[to + 2] = (pixels[to + 2] ?? 0) + (source[from + 2] ?? 0) * share;
        pixels[to + 3] = (pixels[to + 3] ?? 0) + alpha;
      }
    }
    return { x, y: rows.start, width, height: rows.length, pixels };
  }
}

interface Shares {
  readonly start: number;
  readonly length: number;
  /** How much of small pixel `to` the full-size pixel `from` covers. */
  readonly parts: readonly { from: number; to: number; weight: number }[];
}

function shares(first: number, count: number, scale: number): Shares {
  // Scales such as 8/30 are not exact, and an edge must not spill into the next pixel.
  const edge = (index: number): number => Math.round((first + index) * scale * 1e6) / 1e6;
  const start = Math.floor(edge(0));
  const parts = [];
  for (let from = 0; from < count; from++) {
    const [low, high] = [edge(from), edge(from + 1)];
    for (let pixel = Math.floor(low); pixel < high; pixel++) {
      parts.push({ from, to: pixel - start, weight: Math.min(high, pixel + 1) - Math.max(low, pixel) });
    }
  }
  return { start, length: Math.ceil(edge(count)) - start, parts };
}
