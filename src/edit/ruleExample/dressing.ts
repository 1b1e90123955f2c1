// Edits of an example.
import { FLIP_X, flipsOf, type Gid, withFlips, withoutFlips } from '../../level/cells/gid';
import { add, type Point, subtract } from '../../level/geometry/plane';
import type { TilesetUse } from '../../level/level';
import { type Example, type ExampleCell, EXAMPLE_LIMITS, type ExampleTile } from '../../level/rules/example';
import { idAtPlace, placeOfId } from '../../level/rules/ruleSet';
import type { Stamp } from '../painting/stamp';
import { kindOf, type Shape, SIDES, wayTo } from './conditions';
import { bare, bareCellsOf, cellOf, placeOf, shapeAt, withReadyMade } from './patch';

export const tileOfGid = ({ firstGid, tileset }: TilesetUse, gid: Gid): ExampleTile => ({
  ...placeOfId(tileset, withoutFlips(gid) - firstGid),
  flips: flipsOf(gid),
});

/** 0 if the sheet has no such tile. */
export function gidOfTile({ firstGid, tileset }: TilesetUse, tile: ExampleTile): Gid {
  const id = idAtPlace(tileset, tile);
  return id === undefined ? 0 : withFlips(firstGid + id, tile.flips);
}

/** Without its blank tiles. A block whose tiles have gaps between them on the sheet is closed up. */
export function closedUp({ width, height, gids }: Stamp, isBlank: (gid: Gid) => boolean): Stamp {
  const kept = gids.map((gid) => (gid && !isBlank(gid) ? gid : 0));
  const columns = [...Array(width).keys()].filter((x) => kept.some((gid, at) => gid && at % width === x));
  const rows = [...Array(height).keys()].filter((y) => kept.slice(y * width, (y + 1) * width).some(Boolean));
  // A blank tile that is picked alone is meant: it shows that a cell is to have no art.
  if (rows.length === 0) return { width: 1, height: 1, gids: gids.slice(0, 1) };
  return {
    width: columns.length,
    height: rows.length,
    gids: rows.flatMap((y) => columns.map((x) => kept[y * width + x] ?? 0)),
  };
}

function changed(
  example: Example,
  places: readonly Point[],
  change: (cell: ExampleCell, place: Point) => ExampleCell,
): Example {
  const cells = [...example.cells];
  for (const place of places) {
    const cell = cellOf(example, place);
    if (cell) cells[place.y * example.width + place.x] = change(cell, place);
  }
  return cells.every((cell, at) => cell === example.cells[at]) ? example : { ...example, cells };
}

export const withValue = (example: Example, places: readonly Point[], value: number): Example =>
  changed(example, places, (cell) => (cell.value === value ? cell : bare(value)));

/** Takes the top tile from each cell. */
export const undressed = (example: Example, places: readonly Point[]): Example =>
  changed(example, places, (cell) => {
    const tiles = cell.tiles?.slice(0, -1);
    return tiles?.length ? { ...cell, tiles } : cell.tiles?.length ? bare(cell.value) : cell;
  });

/** With the stamp's middle on `at`. With `under`, its tiles go over those there, or in a bare cell over those that it gives. */
export function stamped(
  example: Example,
  use: TilesetUse,
  stamp: Stamp,
  at: Point,
  under?: (place: Point) => readonly ExampleTile[],
): Example {
  const corner = subtract(at, { x: (stamp.width - 1) >> 1, y: stamp.height >> 1 });
  const places = stamp.gids.map((_, index) => add(corner, placeOf(stamp, index)));
  return changed(example, places, (cell, place) => {
    const gid = stamp.gids[(place.y - corner.y) * stamp.width + place.x - corner.x];
    if (!gid) return cell;
    const below = under ? (cell.tiles ?? under(place)).filter((tile) => gidOfTile(use, tile) !== gid) : [];
    return { ...cell, tiles: [...below.slice(0, EXAMPLE_LIMITS.stack - 1), tileOfGid(use, gid)] };
  });
}

/** Whether it can be taken for corners, edges and a middle. One that is two tiles wide is the left half of such a block. */
export const isBlock = ({ width, height, gids }: Stamp): boolean =>
  width >= 2 && height >= 3 && [0, width - 1, gids.length - width, gids.length - 1].every((at) => gids[at]);

function joinedTo(example: Example, start: Point): Point[] {
  const value = cellOf(example, start)?.value;
  const found = new Map([[`${start.x},${start.y}`, start]]);
  for (const cell of found.values())
    for (const next of SIDES.map((spot) => add(cell, wayTo(spot))))
      if (cellOf(example, next)?.value === value) found.set(`${next.x},${next.y}`, next);
  return [...found.values()];
}

const withRightSide = ({ height, gids }: Stamp): Stamp => ({
  width: 3,
  height,
  gids: gids.flatMap((gid, at) => {
    const left = gids[at - 1] ?? 0;
    return at % 2 === 0 ? gid : [gid, left && (left ^ FLIP_X) >>> 0];
  }),
});

/** Stretches a block over the whole shape that `at` is part of. Cells that it has no tile for are left. */
export function stretched(example: Example, use: TilesetUse, block: Stamp, at: Point): Example {
  const { width, height, gids } = block.width > 2 ? block : withRightSide(block);
  const line = (isFirst: number, isLast: number, count: number, place: number): number =>
    isFirst ? 0 : isLast ? count - 1 : 1 + (place % (count - 2));
  return changed(example, joinedTo(example, at), (cell, place) => {
    const shape = shapeAt(example, place);
    const gid =
      gids[line(shape & 1, shape & 4, height, place.y) * width + line(shape & 8, shape & 2, width, place.x)];
    const fits = ['corners', 'edges', 'middle'].includes(kindOf(shape));
    return gid && fits ? { ...cell, tiles: [tileOfGid(use, gid)] } : cell;
  });
}

/** Gives a tile to an outline that has none. The ready-made patch is added if the example has no such cell. */
export function withShape(example: Example, value: number, shape: Shape, tile: ExampleTile): Example {
  const roomy = bareCellsOf(example, value, shape).length > 0 ? example : withReadyMade(example, value);
  return changed(roomy, bareCellsOf(roomy, value, shape), (cell) => ({ ...cell, tiles: [tile] }));
}

/** The first block that is picked for a value dresses a shape at once. Any other stamp changes nothing. */
export function dressedWith(example: Example, use: TilesetUse, stamp: Stamp, value: number): Example {
  if (!isBlock(stamp) || example.cells.some((cell) => cell.value === value && cell.tiles)) return example;
  const roomy = bareCellsOf(example, value, 0).length > 0 ? example : withReadyMade(example, value);
  const [middle] = bareCellsOf(roomy, value, 0);
  return middle ? stretched(roomy, use, stamp, middle) : example;
}
