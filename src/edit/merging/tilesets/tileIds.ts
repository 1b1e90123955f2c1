// Gives the three versions of a tileset one numbering, so that an id means the same tile in each.
import {
  describedIds,
  idSpan,
  isCollection,
  sheetLayout,
  type Tile,
  type Tileset,
  withStatedSize,
} from '../../../level/tileset';
import { movedAlong, type SheetMove } from '../../tilesets/sheetMove';
import { alike } from '../alike';
import type { Versions } from '../threeWay';

/** For each version, how its ids change. */
export type Moves = Versions<SheetMove | undefined>;

export const withMovedIds = (tileset: Tileset, move: SheetMove | undefined): Tileset =>
  movedAlong(tileset, tileset, () => move && ((id) => (id < 0 ? id : move(id))));

export const layoutOf = (tileset: Tileset): ReturnType<typeof sheetLayout> =>
  sheetLayout(withStatedSize(tileset));

export const slicingOf = ({ tileWidth, tileHeight, margin, spacing }: Tileset): string =>
  [tileWidth, tileHeight, margin, spacing].join();

/** Each tile keeps its column and row. One that is cut off goes past the sheet's end, so nothing said of it is lost. */
function columnMove(from: Tileset, to: Tileset): SheetMove | undefined {
  const [old, { columns, rows }] = [layoutOf(from), layoutOf(to)];
  if (old.columns === columns || old.columns * columns === 0 || old.rows < 2 || rows < 2) return undefined;
  return (id) => {
    const [column, row] = [id % old.columns, Math.floor(id / old.columns)];
    return column < columns ? row * columns + column : Math.max(rows, old.rows) * columns + id;
  };
}

/** Tiled asks before it renumbers a sheet's tiles, and the answer may have been no. */
function hasFollowed(base: Tileset, side: Tileset, move: SheetMove): boolean {
  const [old, ids] = [[...describedIds(base)], describedIds(side)];
  return old.filter((id) => ids.has(move(id) ?? id)).length >= old.filter((id) => ids.has(id)).length;
}

function sheetMoves([base, ours, theirs]: Versions<Tileset>): Moves {
  const numberedAs = (side: Tileset): Tileset => {
    const move = slicingOf(side) === slicingOf(base) ? columnMove(base, side) : undefined;
    return move && hasFollowed(base, side, move) ? side : base;
  };
  const [own, other] = [numberedAs(ours), numberedAs(theirs)];
  const target = own === base ? other : own;
  return [columnMove(base, target), columnMove(own, target), columnMove(other, target)];
}

const pictureOf = (tile: Tile | undefined): unknown[] => [
  tile?.image?.path ?? tile?.image?.bytes,
  tile?.imageRect,
];

/** The ids that both sides gave to new tiles of a collection, with different images. */
export const collidingIds = ([base, ours, theirs]: Versions<Tileset>): number[] =>
  [ours, theirs].every(isCollection)
    ? [...theirs.tiles.keys()]
        .filter((id) => !base.tiles.has(id) && ours.tiles.has(id))
        .filter((id) => !alike(pictureOf(ours.tiles.get(id)), pictureOf(theirs.tiles.get(id))))
        .sort((a, b) => a - b)
    : [];

/** Of two new tiles with one id, theirs gets the next that no version has used. */
export function movesOf(versions: Versions<Tileset>): Moves {
  if (versions.every(({ image }) => image)) return sheetMoves(versions);
  const free = Math.max(...versions.map(idSpan));
  const fresh = new Map(collidingIds(versions).map((id, index) => [id, free + index]));
  return [undefined, undefined, fresh.size > 0 ? (id) => fresh.get(id) ?? id : undefined];
}
