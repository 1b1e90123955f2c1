// The tiles that matches place.
import { FLIP_X, FLIP_Y, type Gid } from '../../level/cells/gid';
import { geometryOf } from '../../level/geometry';
import { pictureBox } from '../../level/geometry/objectShape';
import { add, contains, ORIGIN, overlaps, type Point, type Rect, subtract } from '../../level/geometry/plane';
import { type Level, resolveGid } from '../../level/level';
import { DEFAULT_OBJECT, type MapObject } from '../../level/objects';
import { randomAt } from '../../level/rules/random';
import { tileSource } from '../../level/tileset';
import { type Band, shiftOf } from './bands';
import type { Match } from './match';
import type { Plan, ReadyRule } from './plan';

type Matches = readonly (readonly Match[] | undefined)[];

const mirrored = (gid: Gid, mirroring: number): Gid =>
  (gid ^ (mirroring & 1 ? FLIP_X : 0) ^ (mirroring & 2 ? FLIP_Y : 0)) >>> 0;

/** The cells of `area` for each layer of a band, bottom first. A cell's tiles lie on the lowest layers, without gaps. */
export function stackedCells(
  { rules, scale }: Plan,
  band: Band,
  matches: Matches,
  area: Rect,
): Uint32Array[] {
  const layers: Uint32Array[] = [];
  for (const index of band.rules) {
    const ready = rules[index];
    for (const { x, y, mirroring, choice } of (ready && matches[index]) ?? []) {
      ready?.rule.choices[choice]?.forEach((piece, at) => {
        const gid = ready.gids[choice]?.[at];
        const column = (mirroring & 1 ? x - piece.x : x + piece.x) * scale - area.x;
        const row = (mirroring & 2 ? y - piece.y : y + piece.y) * scale - area.y;
        if (!gid || column < 0 || row < 0 || column >= area.width || row >= area.height) return;
        const cell = row * area.width + column;
        let depth = 0;
        while (layers[depth]?.[cell]) depth++;
        (layers[depth] ??= new Uint32Array(area.width * area.height))[cell] = mirrored(gid, mirroring);
      });
    }
  }
  return layers;
}

function jitterOf(
  { rule: { id, jitter } }: ReadyRule,
  seed: number,
  { homeX, homeY, mirroring }: Match,
): Point {
  const between = ([least, most]: readonly [number, number], salt: number): number =>
    least + randomAt(seed + id + salt, homeX, homeY, most - least + 1);
  return {
    x: between(jitter.x, mirroring) * (mirroring & 1 ? -1 : 1),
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
  matches: Matches,
  area: Rect,
): MapObject[] {
  const { scale, topology, seed } = plan;
  const ready = plan.rules[index];
  const geometry = geometryOf(level);
  const bounds = topology.wrapX || topology.wrapY ? undefined : geometry.worldBounds(topology);
  const step = (way: Point): Point => subtract(geometry.anchorOf(way), geometry.anchorOf(ORIGIN));
  const [across, down] = [step({ x: 2 * scale, y: 0 }), step({ x: 0, y: 2 * scale })];
  return (matches[index] ?? []).flatMap((match) => {
    const { mirroring, choice } = match;
    const cell = { x: match.x * scale, y: match.y * scale };
    if (!ready || !contains(area, cell)) return [];
    const shift = add(shiftOf(ready.rule, mirroring, plan), jitterOf(ready, seed, match));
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
