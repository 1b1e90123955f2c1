// The tiles that matches place.
import { FLIP_X, FLIP_Y, type Gid } from '../../level/cells/gid';
import { CHUNK_SIZE } from '../../level/cells/grid';
import { geometryOf } from '../../level/geometry';
import { pictureBox } from '../../level/geometry/objectShape';
import { add, contains, ORIGIN, overlaps, type Point, type Rect, subtract } from '../../level/geometry/plane';
import { type Level, resolveGid } from '../../level/level';
import { DEFAULT_OBJECT, type MapObject } from '../../level/objects';
import { randomAt } from '../../level/rules/random';
import { tileSource } from '../../level/tileset';
import { type Band, shiftOf } from './bands';
import type { Found, Match } from './match';
import type { Plan, ReadyRule } from './plan';

const mirrored = (gid: Gid, mirroring: number): Gid =>
  (gid ^ (mirroring & 1 ? FLIP_X : 0) ^ (mirroring & 2 ? FLIP_Y : 0)) >>> 0;

/** How many tiles each cell of an area has so far. */
const heights = new Int32Array(CHUNK_SIZE ** 2);

/**
 * The cells of `area`, which is within a chunk, for each layer of a band, bottom first. A cell's tiles lie on the lowest
 * layers, without gaps. It gives up with the first layer past `mostLayers`.
 */
export function stackedCells(
  { rules, scale }: Plan,
  band: Band,
  { window, lists }: Found,
  { x: left, y: top, width, height }: Rect,
  mostLayers: number,
): Uint32Array[] {
  const layers: Uint32Array[] = [];
  heights.fill(0, 0, width * height);
  for (const index of band.rules) {
    const [ready, list] = [rules[index], lists[index]];
    if (!ready || !list) continue;
    for (let nth = 0; nth < list.length; nth += 2) {
      const at = list[nth] ?? 0;
      const way = list[nth + 1] ?? 0;
      const x = window.x + (at % window.width);
      const y = window.y + ((at / window.width) | 0);
      const pieces = ready.rule.choices[way >> 2] ?? [];
      for (let part = 0; part < pieces.length; part++) {
        const piece = pieces[part] ?? ORIGIN;
        const gid = ready.gids[way >> 2]?.[part];
        const column = (way & 1 ? x - piece.x : x + piece.x) * scale - left;
        const row = (way & 2 ? y - piece.y : y + piece.y) * scale - top;
        if (!gid || column < 0 || row < 0 || column >= width || row >= height) continue;
        const cell = row * width + column;
        const depth = heights[cell] ?? 0;
        heights[cell] = depth + 1;
        (layers[depth] ??= new Uint32Array(width * height))[cell] = mirrored(gid, way);
        if (depth >= mostLayers) return layers;
      }
    }
  }
  return layers;
}

function jitterOf(
  { rule: { id, jitter } }: ReadyRule,
  { seed, mirrorMode }: Plan,
  { homeX, homeY, mirroring }: Match,
): Point {
  const between = ([least, most]: readonly [number, number], salt: number): number =>
    least + randomAt(seed + id + salt, homeX, homeY, most - least + 1);
  return {
    x: between(jitter.x, mirrorMode ? 0 : mirroring) * (mirroring & 1 ? -1 : 1),
    y: between(jitter.y, 1) * (mirroring & 2 ? -1 : 1),
  };
}

/**
 * The objects, without ids, for a rule's matches in the cells of `area`. Each is named after its match's cell, which is
 * how a later stroke finds it again.
 */
export function looseTiles(
  level: Level,
  plan: Plan,
  index: number,
  matches: readonly Match[],
  area: Rect,
): MapObject[] {
  const { scale, topology } = plan;
  const ready = plan.rules[index];
  const geometry = geometryOf(level);
  const bounds = topology.wrapX || topology.wrapY ? undefined : geometry.worldBounds(topology);
  const step = (way: Point): Point => subtract(geometry.anchorOf(way), geometry.anchorOf(ORIGIN));
  const [across, down] = [step({ x: 2 * scale, y: 0 }), step({ x: 0, y: 2 * scale })];
  return matches.flatMap((match) => {
    const { mirroring, choice } = match;
    const cell = { x: match.x * scale, y: match.y * scale };
    if (!ready || !contains(area, cell)) return [];
    const shift = add(shiftOf(ready.rule, mirroring, plan), jitterOf(ready, plan, match));
    const foot = add(geometry.anchorOf(cell), shift);
    return (ready.rule.choices[choice] ?? []).flatMap((piece, at) => {
      const gid = ready.gids[choice]?.[at] ?? 0;
      const tile = resolveGid(level.tilesets, gid);
      const size = tile && tileSource(tile.tileset, tile.id)?.rect;
      if (!size) return [];
      const { width, height } = size;
      // Two steps span a period of a staggered grid too.
      const [x, y] = [(mirroring & 1 ? -piece.x : piece.x) / 2, (mirroring & 2 ? -piece.y : piece.y) / 2];
      const corner = add(foot, {
        x: Math.trunc(x * across.x + y * down.x),
        y: Math.trunc(x * across.y + y * down.y) - height,
      });
      if (bounds && !overlaps(bounds, { ...corner, width, height })) return [];
      const object = {
        ...DEFAULT_OBJECT,
        name: `${cell.x},${cell.y}`,
        gid: mirrored(gid, mirroring),
        width,
        height,
      };
      const way = subtract(add(corner, tile.tileset.tileOffset), pictureBox(level, object));
      return { ...object, ...geometry.fromWorld(add(geometry.toWorld(object), way)) };
    });
  });
}
