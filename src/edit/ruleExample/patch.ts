// An example's cells, the ready-made patch of values, and the shapes that an example lacks.
import { add, contains, ORIGIN, type Point, type Size } from '../../level/geometry/plane';
import { type Example, type ExampleCell, EXAMPLE_LIMITS } from '../../level/rules/example';
import { type Mirror, mirroredSpot, type Shape, shapeOf, sidesOf, type Spot, wayTo } from './conditions';

export const AXES: Readonly<Record<Example['mirror'], readonly Mirror[]>> = {
  none: [],
  x: ['x'],
  xy: ['x', 'y'],
};

export const placeOf = ({ width }: Size, index: number): Point => ({
  x: index % width,
  y: Math.floor(index / width),
});

export const cellOf = ({ width, height, cells }: Example, cell: Point): ExampleCell | undefined =>
  contains({ ...ORIGIN, width, height }, cell) ? cells[cell.y * width + cell.x] : undefined;

/** A cell without art: an empty one shows that nothing is there, and any other shows nothing yet. */
export const bare = (value: number): ExampleCell => (value ? { value } : { value, tiles: [] });

export function exampleOf({ width, height }: Size, cellAt: (cell: Point) => ExampleCell): Example {
  const cells = Array.from({ length: width * height }, (_, index) =>
    cellAt(placeOf({ width, height }, index)),
  );
  return { width, height, cells, mirror: 'x', gave: [] };
}

export const hasArt = ({ cells }: Example): boolean => cells.some(({ tiles }) => tiles?.length);

/** Every outline that four sides make, and each inner corner. */
const READY_MADE = [
  '.................',
  '.................',
  '.######..#####.#.',
  '.######..#####.#.',
  '.######..##.##.#.',
  '.######..#####...',
  '.........#####...',
  '.................',
  '.#####.........#.',
  '.................',
];

export const readyMade = (value: number): Example =>
  exampleOf({ width: READY_MADE[0]?.length ?? 0, height: READY_MADE.length }, ({ x, y }) =>
    bare(READY_MADE[y]?.[x] === '#' ? value : 0),
  );

/** With the ready-made patch below it, or beside it, or as it is if there is no room. */
export function withReadyMade(example: Example, value: number): Example {
  const patch = readyMade(value);
  for (const corner of [
    { x: 0, y: example.height },
    { x: example.width, y: 0 },
  ]) {
    const width = Math.max(example.width, corner.x + patch.width);
    const height = Math.max(example.height, corner.y + patch.height);
    if (Math.max(width, height) > EXAMPLE_LIMITS.side) continue;
    const { cells } = exampleOf(
      { width, height },
      ({ x, y }) =>
        cellOf(example, { x, y }) ?? cellOf(patch, { x: x - corner.x, y: y - corner.y }) ?? { value: 0 },
    );
    return { ...example, width, height, cells };
  }
  return example;
}

/** The outline that a cell has among those of its own value, seen through `mirror`. */
export function shapeAt(example: Example, cell: Point, mirror = (spot: Spot): Spot => spot): Shape {
  const own = cellOf(example, cell)?.value;
  return shapeOf((spot) => (cellOf(example, add(cell, wayTo(mirror(spot))))?.value ?? own) !== own);
}

const NAMED_SHAPES: readonly (readonly [Shape, string])[] = [
  [9, 'Top left corner'],
  [1, 'Top edge'],
  [3, 'Top right corner'],
  [8, 'Left edge'],
  [0, 'Middle'],
  [2, 'Right edge'],
  [12, 'Bottom left corner'],
  [4, 'Bottom edge'],
  [6, 'Bottom right corner'],
  [128, 'Inner corner, open to the top left'],
  [16, 'Inner corner, open to the top right'],
  [64, 'Inner corner, open to the bottom left'],
  [32, 'Inner corner, open to the bottom right'],
  [13, 'Left end of a thin ledge'],
  [5, 'Thin ledge'],
  [7, 'Right end of a thin ledge'],
  [11, 'Top of a pillar'],
  [10, 'Pillar'],
  [14, 'Foot of a pillar'],
  [15, 'Single block'],
];

const namedShape = (shape: Shape): Shape => sidesOf(shape) || shape;

/** Those of a value that neither a tile nor its mirror image stands for. */
export function lackingShapes(example: Example, value: number): { shape: Shape; name: string }[] {
  const mirrors = AXES[example.mirror].reduce(
    (all, axis) => all.flatMap((first) => [first, (spot: Spot) => mirroredSpot(first(spot), axis)]),
    [(spot: Spot): Spot => spot],
  );
  const shown = new Set(
    example.cells.flatMap((cell, index) =>
      cell.value === value && cell.tiles
        ? mirrors.map((mirror) => namedShape(shapeAt(example, placeOf(example, index), mirror)))
        : [],
    ),
  );
  return NAMED_SHAPES.flatMap(([shape, name]) => (shown.has(shape) ? [] : { shape, name }));
}

/** The cells of a value that have this outline and no art yet. */
export const bareCellsOf = (example: Example, value: number, shape: Shape): Point[] =>
  example.cells.flatMap((cell, index) => {
    const place = placeOf(example, index);
    const isBare = cell.value === value && !cell.tiles && contains(innerPart(example), place);
    return isBare && namedShape(shapeAt(example, place)) === shape ? place : [];
  });

/** The cells whose neighbours are all known. */
const innerPart = ({ width, height }: Size): Point & Size => ({
  x: 1,
  y: 1,
  width: width - 2,
  height: height - 2,
});
