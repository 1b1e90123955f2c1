import type { Point } from '../../level/geometry/plane';
import { sheetLayout, type TerrainSet, type Tileset } from '../../level/tileset';
import { INNER_CORNERS, type Layout, piecesOf } from './layouts';
import { CORNERS, hasSpot, marksAt, SPOTS_OF } from './marks';
import { addTerrain, newSet, withMarks, withSet } from './sets';

/** Which tiles of a sheet make a new terrain. Places are columns and rows. */
export interface TerrainPlan {
  readonly layout: Layout;
  readonly at: Point;
  /** Four inner corners that lie apart from the block. */
  readonly innerAt?: Point;
  /** Their masks, where they have gaps between them. */
  readonly innerRows?: Layout['rows'];
  /** The plain tile of what the terrain is drawn on. Without it the terrain borders on empty cells. */
  readonly surroundings?: number;
}

export interface NewTerrain {
  readonly tileset: Tileset;
  readonly setIndex: number;
  readonly terrain: number;
  /** The ids of the tiles that the plan covers. */
  readonly tileIds: readonly number[];
}

/** The mask of each tile of a plan that lies on the sheet, by id. */
export function masksOf(
  tileset: Tileset,
  { layout, at, innerAt, innerRows = INNER_CORNERS }: TerrainPlan,
): Map<number, number> {
  const { columns, rows } = sheetLayout(tileset);
  const pieces = [...piecesOf(layout.rows, at), ...(innerAt ? piecesOf(innerRows, innerAt) : [])];
  return new Map(
    pieces.filter(({ x, y }) => x < columns && y < rows).map(({ x, y, mask }) => [y * columns + x, mask]),
  );
}

/** The terrain that covers the whole of a tile in a corner set, or 0. */
function plainTerrain({ type, tiles }: TerrainSet, id: number | undefined): number {
  const marks = tiles.find(({ tileId }) => tileId === id)?.marks ?? [];
  return type === 'corner' && CORNERS.every((spot) => marks[spot] === marks[1]) ? (marks[1] ?? 0) : 0;
}

/** Adds a terrain in a set of its own, or in the corner set that already has its surroundings, so that they mix. */
export function withNewTerrain(tileset: Tileset, plan: TerrainPlan, name: string): NewTerrain {
  const { layout, surroundings } = plan;
  const masks = masksOf(tileset, plan);
  if (surroundings !== undefined) masks.delete(surroundings);
  const host = tileset.terrainSets.find(
    (set) =>
      layout.type === 'corner' &&
      plainTerrain(set, surroundings) &&
      !set.tiles.some(({ tileId }) => masks.get(tileId)),
  );
  const spots = SPOTS_OF[layout.type];
  const pictured = layout.type === 'corner' ? spots.reduce((mask, spot) => mask | (1 << spot), 0) : 0;
  const picture = [...masks].find(([, mask]) => mask === pictured)?.[0] ?? -1;

  let set = host ?? { ...newSet(name, layout.type), tileId: picture };
  if (!host && surroundings !== undefined) set = addTerrain(set, `Around ${name}`, surroundings);
  const outside = host ? plainTerrain(host, surroundings) : set.terrains.length;
  set = addTerrain(set, name, picture);
  const terrain = set.terrains.length;

  // The lone tile stays unmarked: being the terrain's picture is what says that it is the lone one.
  const marked = [...masks].filter(([, mask]) => mask !== 0 || layout.type === 'corner');
  if (surroundings !== undefined) marked.push([surroundings, 0]);
  const marks = new Map(
    marked.map(([id, mask]) => [id, marksAt(spots, (spot) => (hasSpot(mask, spot) ? terrain : outside))]),
  );
  const setIndex = host ? tileset.terrainSets.indexOf(host) : tileset.terrainSets.length;
  return {
    tileset: withSet(tileset, setIndex, withMarks(set, marks)),
    setIndex,
    terrain,
    tileIds: [...new Set([...masks.keys(), ...marks.keys()])],
  };
}
