import { DEFAULT_TILE, type TerrainSet, type Tile, type Tileset } from '../../level/tileset';
import {
  type Change,
  type FieldChange,
  partsOf,
  type PropertyChange,
  type SingleChange,
  type TerrainSetRef,
  type TilesetRef,
} from './change';
import { ownTakenBack } from './fields';
import { ranked, withRanked } from './order';
import { sameData } from './same';
import { findTerrainSet } from './tilesetRefs';

/** The tileset that a change lies within. */
export function tilesetChangedBy(change: SingleChange): TilesetRef | undefined {
  if (change.kind === 'tile' || change.kind === 'terrainSet') return change.tileset;
  return 'owner' in change && 'tileset' in change.owner ? change.owner.tileset : undefined;
}

const byId = (tiles: readonly Tile[]): Map<number, Tile> => new Map(tiles.map((tile) => [tile.id, tile]));

function ranksOf(order: readonly number[]): (tile: Tile) => number {
  const ranks = new Map(order.map((id, rank) => [id, rank]));
  return ({ id }) => ranks.get(id) ?? -1;
}

/** A tile that the tileset lacks goes where `order` has it, or else by its id. */
export function withTile(tileset: Tileset, tile: Tile, order?: readonly number[]): Tileset {
  if (tileset.tiles.has(tile.id)) return { ...tileset, tiles: new Map(tileset.tiles).set(tile.id, tile) };
  return {
    ...tileset,
    tiles: byId(withRanked([...tileset.tiles.values()], tile, order ? ranksOf(order) : ({ id }) => id)),
  };
}

function withoutTile(tileset: Tileset, id: number): Tileset {
  const tiles = new Map(tileset.tiles);
  return tiles.delete(id) ? { ...tileset, tiles } : tileset;
}

function withOwnTakenBack(tileset: Tileset, change: FieldChange | PropertyChange): Tileset {
  const { owner } = change;
  const { tiles, terrainSets: sets } = tileset;
  if (owner.kind === 'tile') {
    const tile = ownTakenBack(tiles.get(owner.id) ?? { ...DEFAULT_TILE, id: owner.id }, change);
    return sameData(tile, DEFAULT_TILE, ['id']) ? withoutTile(tileset, tile.id) : withTile(tileset, tile);
  }
  if (owner.kind === 'terrainSet' || owner.kind === 'terrain') {
    const set = findTerrainSet(sets, owner.set);
    if (!set) return tileset;
    const older =
      owner.kind === 'terrainSet'
        ? ownTakenBack(set, change)
        : {
            ...set,
            terrains: set.terrains.map((each, at) =>
              at === owner.index ? ownTakenBack(each, change) : each,
            ),
          };
    return { ...tileset, terrainSets: sets.with(sets.indexOf(set), older) };
  }
  if (change.kind === 'field' && change.field === 'tileOrder')
    return {
      ...tileset,
      tiles: byId(ranked([...tiles.values()], ranksOf(change.before.tileOrder as number[]))),
    };
  if (change.kind === 'field' && change.field === 'terrainSetOrder') {
    const order = (change.before.terrainSetOrder as TerrainSetRef[]).map((ref) => findTerrainSet(sets, ref));
    return { ...tileset, terrainSets: ranked(sets, (set) => order.indexOf(set)) };
  }
  return ownTakenBack(tileset, change);
}

function withSingleTakenBack(tileset: Tileset, change: SingleChange): Tileset {
  if (change.kind === 'field' || change.kind === 'property') return withOwnTakenBack(tileset, change);
  if (change.kind === 'tile')
    return change.before ? withTile(tileset, change.before, change.order) : withoutTile(tileset, change.id);
  if (change.kind !== 'terrainSet') return tileset;
  const { before, after, order } = change;
  const sets = tileset.terrainSets;
  if (before && !after) {
    if (sets.includes(before)) return tileset;
    const rankOf = (set: TerrainSet): number =>
      set === before ? order.lastIndexOf(set.name) : order.indexOf(set.name);
    return { ...tileset, terrainSets: withRanked(sets, before, rankOf) };
  }
  const own = sets.find((set) => set === after) ?? findTerrainSet(sets, change.set);
  return { ...tileset, terrainSets: sets.flatMap((set) => (set === own ? (before ?? []) : set)) };
}

/** The tileset with `before` where a change within it is. */
export const takenBackInTileset = (tileset: Tileset, change: Change): Tileset =>
  partsOf(change).reduce(withSingleTakenBack, tileset);
