// Where rules match. Places here count values, which are cells unless the layer has a scale.
import { withoutFlips } from '../../level/cells/gid';
import { cellAt, type Grid } from '../../level/cells/grid';
import { grown, type Point, type Rect } from '../../level/geometry/plane';
import { modulo } from '../../level/geometry/wrap';
import { isInPatch, randomAt } from '../../level/rules/random';
import type { Rule } from '../../level/rules/ruleSet';
import { EMPTY, OUTSIDE, type Plan, type ReadyRule, UNNAMED } from './plan';

/** What rules read. */
export interface Inputs {
  readonly values: Grid;
  /** No rule applies where one of these has a tile. */
  readonly masks: readonly Grid[];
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

function readCodes(
  { codes, scale }: Plan,
  values: Grid,
  xs: readonly number[],
  ys: readonly number[],
): Uint32Array {
  const read = new Uint32Array(xs.length * ys.length);
  let [at, lastGid, lastCode] = [0, 0, EMPTY];
  for (const y of ys) {
    for (const x of xs) {
      if (Number.isNaN(x + y)) {
        read[at++] = OUTSIDE;
        continue;
      }
      const gid = withoutFlips(cellAt(values, x * scale, y * scale));
      if (gid !== lastGid) {
        lastGid = gid;
        lastCode = gid === 0 ? EMPTY : (codes.get(gid) ?? UNNAMED);
      }
      read[at++] = lastCode;
    }
  }
  return read;
}

function isOnBeat({ every, from, checker }: Rule, x: number, y: number): boolean {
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
  codes: Uint32Array,
  at: number,
  stride: number,
): boolean {
  const across = mirroring & 1 ? -1 : 1;
  const down = mirroring & 2 ? -stride : stride;
  for (const { x, y, accepts } of tests) if (!accepts[codes[at + x * across + y * down] ?? 0]) return false;
  return true;
}

function isAlone(codes: Uint32Array, at: number, stride: number, radius: number): boolean {
  for (let y = -radius; y <= radius; y++)
    for (let x = -radius; x <= radius; x++) if (codes[at + y * stride + x] !== EMPTY) return false;
  return true;
}

/**
 * For each of the plan's rules, by its index, its matches in `area`, row by row. An infinite map has no end of empty
 * cells, so there rules apply only as far from a value as the widest pattern looks.
 */
export function matchesIn(plan: Plan, { values, masks }: Inputs, area: Rect): (Match[] | undefined)[] {
  const { radius, scale, seed } = plan;
  const window = grown(area, radius);
  const [xs, ys] = [homesOf(plan, 'x', window.x, window.width), homesOf(plan, 'y', window.y, window.height)];
  const codes = readCodes(plan, values, xs, ys);
  const first = codes[0] ?? EMPTY;
  const isUniform = codes.every((code) => code === first);
  const candidates = isUniform ? plan.amidst : plan.byCode;
  const found: (Match[] | undefined)[] = [];
  if (isUniform && !candidates[first]?.length) return found;

  function matchCell(column: number, row: number): void {
    const at = row * window.width + column;
    const code = codes[at] ?? EMPTY;
    const homeX = xs[column] ?? 0;
    const homeY = ys[row] ?? 0;
    if (code === OUTSIDE || (plan.isInfinite && code === EMPTY && isAlone(codes, at, window.width, radius)))
      return;
    for (const mask of masks) if (cellAt(mask, homeX * scale, homeY * scale)) return;
    for (const ready of candidates[code] ?? []) {
      const { rule, index, covers } = ready;
      let isCovered = false;
      for (const mirroring of ready.mirrorings) {
        if (!isUniform && !fits(ready, mirroring, codes, at, window.width)) continue;
        if (!isOnBeat(rule, homeX, homeY) || !isLucky(rule, seed, homeX, homeY)) break;
        const choice =
          covers.length > 1 ? randomAt(seed + rule.id + mirroring, homeX, homeY, covers.length) : 0;
        (found[index] ??= []).push({
          x: window.x + column,
          y: window.y + row,
          homeX,
          homeY,
          mirroring,
          choice,
        });
        if (rule.stops) return;
        isCovered ||= covers[choice] ?? false;
      }
      if (isCovered) return;
    }
  }

  for (let row = radius; row < radius + area.height; row++)
    for (let column = radius; column < radius + area.width; column++) matchCell(column, row);
  return found;
}
