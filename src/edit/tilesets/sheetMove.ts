import { sheetLayout, type Tileset } from '../../level/tileset';

/** The id that a tile has afterwards, or nothing if it is cut off. */
export type SheetMove = (id: number) => number | undefined;

/**
 * Ids count along the rows, so they change when a sheet gets more or fewer columns. Each tile keeps its
 * column and row. Absent when the two have the same layout, or one of them has no sheet to go by.
 */
export function sheetMove(from: Tileset, to: Tileset): SheetMove | undefined {
  if (!from.image?.bytes || !to.image?.bytes) return undefined;
  const [old, fresh] = [sheetLayout(from), sheetLayout(to)];
  if (old.columns === 0 || (old.columns === fresh.columns && old.rows === fresh.rows)) return undefined;
  return (id) => {
    const [column, row] = [id % old.columns, Math.floor(id / old.columns)];
    return id >= 0 && column < fresh.columns && row < fresh.rows ? row * fresh.columns + column : undefined;
  };
}

/** `to`, whose tiles, frames and terrain marks are still numbered for the sheet of `from`, numbered for its own. */
export function movedAlong(from: Tileset, to: Tileset): Tileset {
  const move = sheetMove(from, to);
  if (!move) return to;
  const moved = <Part extends { readonly tileId: number }>(parts: readonly Part[]): Part[] =>
    parts.flatMap((part) => {
      const tileId = move(part.tileId);
      return tileId === undefined ? [] : { ...part, tileId };
    });
  const tiles = [...to.tiles.values()].flatMap((tile) => {
    const id = move(tile.id);
    return id === undefined ? [] : [[id, { ...tile, id, animation: moved(tile.animation) }] as const];
  });
  const terrainSets = to.terrainSets.map((set) => ({
    ...set,
    tileId: move(set.tileId) ?? -1,
    terrains: set.terrains.map((terrain) => ({ ...terrain, tileId: move(terrain.tileId) ?? -1 })),
    tiles: moved(set.tiles),
  }));
  return { ...to, tiles: new Map(tiles), terrainSets };
}
