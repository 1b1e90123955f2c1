// How rules share layers. It follows from the rules alone, so a stroke never moves a far tile to another layer.
import { type Point, samePoint, type Size } from '../../level/geometry/plane';
import type { Rule } from '../../level/rules/ruleSet';
import type { Tileset } from '../../level/tileset';

/** What decides where a rule's tile lies. */
export interface Lattice {
  /** How many cells a side one value covers. */
  readonly scale: number;
  readonly hangs: boolean;
  readonly cell: Size;
  readonly tileset: Tileset;
}

/** Rules that follow each other, and whose tiles can be stacked cell by cell. */
export interface Band {
  /** Their indexes, in the order of drawing. */
  readonly rules: number[];
  readonly alpha: number;
  /** Of its tile layers. Without one it has a single rule, whose tiles are off any grid and become objects. */
  readonly offset?: Point;
}

/** In pixels, how far a rule's tile lies from where it would stand in its cell, before any jitter. */
export function shiftOf(
  { offset }: Rule,
  mirroring: number,
  { scale, hangs, cell, tileset }: Lattice,
): Point {
  const [x, y] = [mirroring & 1 ? 0 - offset.x : offset.x, mirroring & 2 ? 0 - offset.y : offset.y];
  if (!hangs) return { x, y: y + (scale - 1) * cell.height };
  const spare = { x: scale * cell.width - tileset.tileWidth, y: scale * cell.height - tileset.tileHeight };
  return {
    x: x + (mirroring & 1 ? spare.x : 0),
    y: y + (mirroring & 2 ? spare.y : 0) + tileset.tileHeight - cell.height,
  };
}

/** `rules` are in the order in which they are tried, and the bands bottom first. */
export function bandsOf(rules: readonly Rule[], lattice: Lattice): Band[] {
  const { scale, hangs, cell, tileset } = lattice;
  const overlaps =
    hangs && (tileset.tileWidth > scale * cell.width || tileset.tileHeight > scale * cell.height);
  const bands: Band[] = [];
  for (const [index, rule] of [...rules.entries()].reverse()) {
    const { alpha, mirror, jitter, choices } = rule;
    const shift = shiftOf(rule, 0, lattice);
    const isOnGrid =
      samePoint(shift, shiftOf(rule, Number(mirror.x) + 2 * Number(mirror.y), lattice)) &&
      [...jitter.x, ...jitter.y].every((pixels) => pixels === 0) &&
      choices
        .flat()
        .every(({ x, y }) => (overlaps ? x === 0 && y === 0 : Number.isInteger(x) && Number.isInteger(y)));
    const last = bands.at(-1);
    if (isOnGrid && !overlaps && last?.offset && last.alpha === alpha && samePoint(last.offset, shift))
      last.rules.push(index);
    else bands.push({ rules: [index], alpha, offset: isOnGrid ? shift : undefined });
  }
  return bands;
}
