// What each cell of an example says: among these values lie these tiles.
import { FLIP_X, FLIP_Y } from '../../level/cells/gid';
import { add, ORIGIN, type Point } from '../../level/geometry/plane';
import type { Example } from '../../level/rules/example';
import { type Piece, RULE_LIMITS } from '../../level/rules/ruleSet';
import {
  CORNERS,
  type Mirror,
  mirroredSpot,
  type Shape,
  shapeOf,
  SIDES,
  sidesOf,
  type Spot,
  spotOf,
  wayTo,
} from './conditions';
import { cellOf, placeOf } from './patch';

export interface Sample {
  /** The bit of the value there. */
  readonly bitAt: (spot: Spot) => number;
  readonly shape: Shape;
  /** None, a tile, or a stamp. */
  readonly pieces: readonly Piece[];
  /** Equal for equal pieces. */
  readonly look: string;
  readonly cell: Point;
}

/** All that the example says about the cells of one value. */
export interface Evidence {
  readonly value: number;
  /** The bits of the values towards which such a cell shows no edge. */
  readonly joins: number;
  /** By how high the tiles lie in their cells. */
  readonly layers: readonly (readonly Sample[])[];
}

export const lookOf = (pieces: readonly Piece[]): string =>
  pieces.map(({ column, row, flips, x, y }) => `${column},${row},${flips},${x},${y}`).join(' ');

export const withPieces = (
  { cell, bitAt, shape }: Omit<Sample, 'pieces' | 'look'>,
  pieces: readonly Piece[],
): Sample => ({
  cell,
  bitAt,
  shape,
  pieces,
  look: lookOf(pieces),
});

export function grouped<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** 0 and the example's values. Each has the bit of its index. */
export const valuesIn = ({ cells }: Example): number[] =>
  [...new Set([0, ...cells.map(({ value }) => value)])].sort((a, b) => a - b);

/** An empty cell beside a wall that has no art yet does not mean that nothing grows there. */
function isShown(example: Example, cell: Point): boolean {
  const { value, tiles } = cellOf(example, cell) ?? {};
  if (!tiles || value || tiles.length > 0) return tiles !== undefined;
  return [...SIDES, ...CORNERS].every((spot) => {
    const near = cellOf(example, add(cell, wayTo(spot)));
    return !near?.value || near.tiles;
  });
}

/** Past the example's edge a cell's own value goes on, as it does past a map's. */
export function evidenceFor(example: Example, values: readonly number[], value: number): Evidence {
  const bitOf = (each: number): number => 1 << values.indexOf(each);
  // The bits of all cells, with a rim of zeros as wide as a pattern looks.
  const { pattern } = RULE_LIMITS;
  const stride = example.width + pattern;
  const field = new Int32Array(stride * (example.height + pattern));
  const steps = Array.from(
    { length: pattern ** 2 },
    (_, spot) => Math.floor(spot / pattern) * stride + (spot % pattern),
  );
  for (const [index, each] of example.cells.entries()) {
    const { x, y } = placeOf(example, index);
    field[y * stride + x + (steps[spotOf(0, 0)] ?? 0)] = bitOf(each.value);
  }
  const own = bitOf(value);
  const shown = example.cells.flatMap((each, index) => {
    const cell = placeOf(example, index);
    if (each.value !== value || !isShown(example, cell)) return [];
    const corner = cell.y * stride + cell.x;
    const bitAt = (spot: Spot): number => (field[corner + (steps[spot] ?? 0)] ?? 0) || own;
    return { cell, bitAt, tiles: each.tiles ?? [] };
  });
  const layerWith = (joins: number, depth: number): Sample[] =>
    shown.map(({ cell, bitAt, tiles }) =>
      withPieces(
        { cell, bitAt, shape: shapeOf((spot) => !(bitAt(spot) & joins)) },
        tiles.slice(depth, depth + 1).map((tile) => ({ ...tile, ...ORIGIN })),
      ),
    );
  const casesWith = (joins: number): number =>
    new Set(layerWith(joins, 0).map(({ shape, look }) => `${sidesOf(shape)} ${look}`)).size;
  const others = values.filter((other) => other && other !== value).map(bitOf);
  const joins = value
    ? others.reduce(
        (bits, bit) => (casesWith(bits | bit) < casesWith(bits) ? bits | bit : bits),
        bitOf(value),
      )
    : ~others.reduce((bits, bit) => bits | bit, 0);
  const height = shown.reduce((most, { tiles }) => Math.max(most, tiles.length), 0);
  return { value, joins, layers: Array.from({ length: height }, (_, depth) => layerWith(joins, depth)) };
}

export const mirroredPieces = (pieces: readonly Piece[], axis: Mirror): Piece[] =>
  pieces.map((piece) => ({
    ...piece,
    [axis]: 0 - piece[axis],
    flips: (piece.flips ^ (axis === 'x' ? FLIP_X : FLIP_Y)) >>> 0,
  }));

/** With mirror images for the outlines that are not shown, and for tiles whose other side is shown nowhere. */
export function withMirrored(samples: readonly Sample[], joins: number, axis: Mirror): Sample[] {
  const shapes = new Set(samples.map(({ shape }) => shape));
  const sides = new Set([...shapes].map(sidesOf));
  const images = samples.map(({ cell, pieces, bitAt: original }) => {
    const bitAt = (spot: Spot): number => original(mirroredSpot(spot, axis));
    const shape = shapeOf((spot) => !(bitAt(spot) & joins));
    return withPieces({ cell, bitAt, shape }, mirroredPieces(pieces, axis));
  });
  const needless = new Set(images.filter(({ shape }) => shapes.has(shape)).map(({ look }) => look));
  return [
    ...samples,
    ...images.filter(({ shape, look }) => !sides.has(sidesOf(shape)) || !needless.has(look)),
  ];
}
