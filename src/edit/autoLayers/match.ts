// Where rules match. Places here count values, which are cells unless the layer has a scale.
import { type Gid, withoutFlips } from '../../level/cells/gid';
import { cellAt, type Chunk, CHUNK_SHIFT, chunkAt, type Grid, indexInChunk } from '../../level/cells/grid';
import { isUniform } from '../../level/cells/uniformChunk';
import { contains, grown, type Point, type Rect } from '../../level/geometry/plane';
import { modulo } from '../../level/geometry/wrap';
import { isInPatch, randomAt } from '../../level/rules/random';
import type { Rule } from '../../level/rules/ruleSet';
import { EMPTY, OUTSIDE, type Plan, type ReadyRule, UNNAMED } from './plan';

/** What rules read. */
export interface Inputs {
  readonly values: Grid;
  /** No rule applies where one of these has a tile. */
  readonly masks: readonly Grid[];
  /** These tiles are left out of the art, in these cells. */
  readonly replaced?: readonly Grid[];
}

/** A rule's match at `x` and `y`, which may be on a copy of a wrapping map. */
export interface Match extends Point {
  /** The same place on the map itself. */
  readonly homeX: number;
  readonly homeY: number;
  readonly mirroring: number;
  readonly choice: number;
}

/** For each of `count` lines from `first`: the map's own line that it is, or NaN past an edge. */
function homesOf({ topology, scale }: Plan, axis: 'x' | 'y', first: number, count: number): number[] {
  const [wraps, length] = axis === 'x' ? [topology.wrapX, topology.width] : [topology.wrapY, topology.height];
  const [start, lines] = [Math.ceil(topology[axis] / scale), Math.ceil(length / scale)];
  const homes: number[] = [];
  for (let line = first; line < first + count; line++)
    homes.push(wraps ? modulo(line, lines) : line >= start && line < start + lines ? line : NaN);
  return homes;
}

const codeOf = ({ codes }: Plan, gid: Gid): number =>
  gid === 0 ? EMPTY : (codes.get(withoutFlips(gid)) ?? UNNAMED);

function readCodes(plan: Plan, values: Grid, xs: readonly number[], ys: readonly number[]): Int32Array {
  const read = new Int32Array(xs.length * ys.length).fill(OUTSIDE);
  let [lastGid, lastCode] = [0, EMPTY];
  for (let row = 0; row < ys.length; row++) {
    const y = (ys[row] ?? NaN) * plan.scale;
    if (Number.isNaN(y)) continue;
    let chunk: Chunk | undefined;
    for (let column = 0, chunkX = NaN; column < xs.length; column++) {
      const x = (xs[column] ?? NaN) * plan.scale;
      if (Number.isNaN(x)) continue;
      if (x >> CHUNK_SHIFT !== chunkX) chunk = chunkAt(values, (chunkX = x >> CHUNK_SHIFT), y >> CHUNK_SHIFT);
      const gid = chunk?.[indexInChunk(x, y)] ?? 0;
      if (gid !== lastGid) lastCode = codeOf(plan, (lastGid = gid));
      read[row * xs.length + column] = lastCode;
    }
  }
  return read;
}

/** The code of all that rules see from `area`, if whole chunks say that it is one. It reads no cells. */
export function soleCode(plan: Plan, { values, masks }: Inputs, area: Rect): number | undefined {
  const { radius, scale, topology } = plan;
  const window = grown(area, radius);
  const [left, top] = [window.x * scale, window.y * scale];
  const [right, bottom] = [left + (window.width - 1) * scale, top + (window.height - 1) * scale];
  if (!contains(topology, { x: left, y: top }) || !contains(topology, { x: right, y: bottom }))
    return undefined;
  const first = chunkAt(values, left >> CHUNK_SHIFT, top >> CHUNK_SHIFT);
  if (first && !isUniform(first)) return undefined;
  for (let y = top >> CHUNK_SHIFT; y <= bottom >> CHUNK_SHIFT; y++)
    for (let x = left >> CHUNK_SHIFT; x <= right >> CHUNK_SHIFT; x++)
      if (chunkAt(values, x, y) !== first || masks.some((mask) => chunkAt(mask, x, y))) return undefined;
  return codeOf(plan, first?.[0] ?? 0);
}

function isOnBeat({ every, from, checker }: Rule, x: number, y: number): boolean {
  if (every.x === 1 && every.y === 1) return true;
  const across = checker === 'x' ? x + (Math.floor(y / every.y) & 1) : x - from.x;
  const down = checker === 'y' ? y + (Math.floor(x / every.x) & 1) : y - from.y;
  return across % every.x === 0 && down % every.y === 0;
}

function isLucky({ id, chance, noise }: Rule, seed: number, x: number, y: number): boolean {
  if (chance < 1 && randomAt(seed + id, x, y, 100) >= chance * 100) return false;
  return !noise || isInPatch(seed + noise.seed, x * noise.scale, y * noise.scale, noise.octaves);
}

function fits(
  { tests }: ReadyRule,
  mirroring: number,
  codes: Int32Array,
  at: number,
  stride: number,
): boolean {
  const across = mirroring & 1 ? -1 : 1;
  const down = mirroring & 2 ? -stride : stride;
  for (const { x, y, accepts } of tests) if (!accepts[codes[at + x * across + y * down] ?? 0]) return false;
  return true;
}

function isOneValue(codes: Int32Array): boolean {
  for (let at = 1; at < codes.length; at++) if (codes[at] !== codes[0]) return false;
  return true;
}

function isAlone(codes: Int32Array, at: number, stride: number, radius: number): boolean {
  for (let y = -radius; y <= radius; y++)
    for (let x = -radius; x <= radius; x++) if (codes[at + y * stride + x] !== EMPTY) return false;
  return true;
}

/** The matches in an area, packed, since there may be millions. */
export interface Found {
  readonly window: Rect;
  /** The homes of the window's columns and rows. */
  readonly xs: readonly number[];
  readonly ys: readonly number[];
  /** By rule, and then row by row: each match's index in the window, and four times its choice plus its mirroring. */
  readonly lists: readonly (readonly number[] | undefined)[];
}

/** An infinite map has no end of empty cells, so there rules apply only as far from a value as the widest pattern looks. */
export function findMatches(plan: Plan, { values, masks }: Inputs, area: Rect): Found {
  const { radius, scale, seed, mirrorMode, isInfinite } = plan;
  const window = grown(area, radius);
  const stride = window.width;
  const [xs, ys] = [homesOf(plan, 'x', window.x, stride), homesOf(plan, 'y', window.y, window.height)];
  const codes = readCodes(plan, values, xs, ys);
  const isAllOne = isOneValue(codes);
  const candidates = isAllOne ? plan.amidst : plan.byCode;
  const lists = plan.rules.map((): number[] | undefined => undefined);

  function matchCell(at: number, homeX: number, homeY: number): void {
    const code = codes[at] ?? EMPTY;
    if (code === OUTSIDE || (isInfinite && code === EMPTY && isAlone(codes, at, stride, radius))) return;
    for (const mask of masks) if (cellAt(mask, homeX * scale, homeY * scale)) return;
    for (const ready of candidates[code] ?? []) {
      const { rule, index, covers } = ready;
      let isCovered = false;
      for (const mirroring of ready.mirrorings) {
        if (!isAllOne && !fits(ready, mirroring, codes, at, stride)) continue;
        if (!isOnBeat(rule, homeX, homeY) || !isLucky(rule, seed, homeX, homeY)) break;
        const salt = mirrorMode ? 0 : mirroring;
        const choice = covers.length > 1 ? randomAt(seed + rule.id + salt, homeX, homeY, covers.length) : 0;
        (lists[index] ??= []).push(at, 4 * choice + mirroring);
        if (rule.stops) return;
        isCovered ||= covers[choice] ?? false;
        if (mirrorMode === 'once') break;
      }
      if (isCovered) return;
    }
  }

  for (let row = radius; row < radius + area.height; row++)
    for (let column = radius; column < radius + area.width; column++)
      matchCell(row * stride + column, xs[column] ?? 0, ys[row] ?? 0);
  return { window, xs, ys, lists };
}

/** The matches of the rule at `index`. */
export function unpacked({ window, xs, ys, lists }: Found, index: number): Match[] {
  const list = lists[index] ?? [];
  return Array.from({ length: list.length / 2 }, (_, nth) => {
    const [at, way] = [list[2 * nth] ?? 0, list[2 * nth + 1] ?? 0];
    const [column, row] = [at % window.width, Math.floor(at / window.width)];
    const [homeX, homeY] = [xs[column] ?? 0, ys[row] ?? 0];
    return { x: window.x + column, y: window.y + row, homeX, homeY, mirroring: way & 3, choice: way >> 2 };
  });
}

/** For each of the plan's rules, by its index, its matches in `area`, row by row. */
export function matchesIn(plan: Plan, inputs: Inputs, area: Rect): (Match[] | undefined)[] {
  const found = findMatches(plan, inputs, area);
  return found.lists.map((list, index) => list && unpacked(found, index));
}
