// As everywhere in a merge, ours is kept where the sides clash.
import type { ObjectLayer } from '../../../level/layers';
import type { MapObject } from '../../../level/objects';
import { DEFAULT_TILE, isCollection, type Tile, type Tileset } from '../../../level/tileset';
import { alike } from '../alike';
import { listMerge, type Merge, mergedProperties, mergedValue, optional, recordMerge } from '../threeWay';
import { inTileOrder, mergedTerrainSets } from './terrainSets';

const mergedShapeList = listMerge<MapObject>(
  ({ id }) => id,
  recordMerge<MapObject>({
    fields: { properties: mergedProperties },
    together: [
      ['x', 'y'],
      ['width', 'height'],
    ],
  }),
);

const textOf = (shape: MapObject): string =>
  JSON.stringify(shape, (key, value: unknown) => (key === 'asRead' ? undefined : value));

/** Nothing outside a tile names its shapes, so of two new ones with one id either can have another. */
const mergedShapes: Merge<readonly MapObject[]> = (base, ours, theirs) => {
  const old = new Set(base.map(({ id }) => id));
  const highest = [...base, ...ours, ...theirs].reduce((most, { id }) => Math.max(most, id), 0);
  const shared = ours
    .map(({ id }) => id)
    .filter((id) => id > 0 && !old.has(id) && theirs.some((each) => each.id === id))
    .sort((a, b) => a - b);
  const apart = (side: readonly MapObject[], others: readonly MapObject[]): MapObject[] =>
    side.map((shape) => {
      const rival = shared.includes(shape.id) && others.find(({ id }) => id === shape.id);
      const yields = rival && !alike(shape, rival) && textOf(shape) > textOf(rival);
      return yields ? { ...shape, id: highest + 1 + shared.indexOf(shape.id) } : shape;
    });
  return mergedShapeList(base, apart(ours, theirs), apart(theirs, ours));
};

const mergedTile = recordMerge<Tile>({
  fields: {
    properties: mergedProperties,
    // Two people who each give a tile its first shapes have drawn the same thing twice, so those clash.
    collision: optional(
      recordMerge<ObjectLayer>({ fields: { properties: mergedProperties, objects: mergedShapes } }),
    ),
  },
  together: [['image', 'imageRect']],
});

const idOf = ({ id }: Tile): number => id;

const mergedTileList = listMerge(idOf, mergedTile, ({ id }) => ({ ...DEFAULT_TILE, id }));

function mergedTiles(base: Tileset, ours: Tileset, theirs: Tileset): readonly Tile[] {
  const listOf = ({ tiles }: Tileset): Tile[] => [...tiles.values()];
  if (isCollection(ours) || isCollection(theirs))
    return mergedTileList(listOf(base), listOf(ours), listOf(theirs));
  // A sheet also has the tiles that it says nothing about.
  return [...new Set([...ours.tiles.keys(), ...theirs.tiles.keys()])].flatMap((id) => {
    const blank = { ...DEFAULT_TILE, id };
    const [old, own, other] = [base.tiles.get(id), ours.tiles.get(id), theirs.tiles.get(id)];
    const tile = mergedTile(old ?? blank, own ?? { ...blank, asRead: other?.asRead }, other ?? blank);
    return alike(tile, blank) && !mergedValue(!!old, !!own, !!other) ? [] : tile;
  });
}

const mergedFields = recordMerge<Tileset>({
  fields: {
    properties: mergedProperties,
    terrainSets: mergedTerrainSets,
    transformations: recordMerge({}),
    image: optional(recordMerge({ together: [['width', 'height']] })),
    tiles: (_, ours) => ours,
  },
  together: [['tileWidth', 'tileHeight']],
});

/** For versions in which an id means the same tile: see `movesOf`. */
export const mergedTileset: Merge<Tileset> = (base, ours, theirs) => {
  if (alike(base, ours) || alike(base, theirs)) return mergedValue(base, ours, theirs);
  const sides = [ours, theirs].map(({ tiles }) => [...tiles.values()]);
  const tiles = inTileOrder(mergedTiles(base, ours, theirs), sides, idOf);
  return { ...mergedFields(base, ours, theirs), tiles: new Map(tiles.map((tile) => [tile.id, tile])) };
};
