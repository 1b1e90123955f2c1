import type { Terrain, TerrainSet, Tile } from '../../level/tileset';
import type { Rule } from '../schema/field';
import { memo, originOf } from '../schema/origin';
import { fields, list, part } from '../schema/part';
import { PROPERTIES } from './properties';
import { DEFAULT_TERRAIN, DEFAULT_TERRAIN_SET, numberList, TERRAIN_NAME, TERRAIN_TILE } from './terrains';

/** The colours that Tiled gives terrain types when it turns them into a terrain set. */
const COLOURS =
  'ff0000 00ff00 0000ff ff7700 00e9ff ff00d8 ffff00 a000ff 00ffa1 ffa8a8 b4a8ff 96ffa7 8e7848 5a5a5a 0e7a46'.split(
    ' ',
  );

/** Where the four corners of the old form (top left, top right, bottom left, bottom right) are among the marks. */
const MARK_OF_CORNER = [7, 1, 5, 3];

/** What a tileset had before Tiled 1.5. */
export const TERRAIN_TYPES = list(
  { xml: ['terrain'], wrapper: 'terraintypes', json: 'terrains' },
  part(
    DEFAULT_TERRAIN,
    fields<Terrain>({ name: TERRAIN_NAME, tileId: TERRAIN_TILE, properties: PROPERTIES }),
  ),
);

const CORNERS = numberList('terrain', 4);
const CORNERS_AS_READ = memo<readonly number[] | undefined>('corners');

/** A tile's terrain types. The model has them in a terrain set, so they come and go by other ways than the tile. */
export const TILE_CORNERS: Rule<Tile> = {
  read(from) {
    if (from.has('@terrain') || from.has('terrain'))
      CORNERS_AS_READ.set(from.origin, CORNERS.read(from, undefined));
    return {};
  },
  write: (to, { id }) => CORNERS.write(to, to.context.corners?.get(id), undefined),
};

export function asTerrainSet(types: readonly Terrain[], tiles: readonly Tile[]): TerrainSet {
  const marked = tiles.flatMap((tile) => {
    const corners = CORNERS_AS_READ.get(originOf(tile)) ?? [];
    const marks = Array.from({ length: 8 }, (_, mark) => (corners[MARK_OF_CORNER.indexOf(mark)] ?? -1) + 1);
    const valid = marks.some(Boolean) && marks.every((mark) => mark >= 0 && mark <= types.length);
    return valid ? { tileId: tile.id, marks } : [];
  });
  const terrains = types.map((type, index) => ({
    ...type,
    colour: `#${COLOURS[index % COLOURS.length] ?? ''}`,
  }));
  return {
    ...DEFAULT_TERRAIN_SET,
    name: 'Terrains',
    type: 'corner',
    terrains,
    tiles: marked.sort((a, b) => a.tileId - b.tileId),
  };
}

/** The inverse of `asTerrainSet`: the corners of each tile, by its id. */
export const cornersOf = ({ tiles }: TerrainSet): Map<number, number[]> =>
  new Map(tiles.map(({ tileId, marks }) => [tileId, MARK_OF_CORNER.map((mark) => (marks[mark] ?? 0) - 1)]));
