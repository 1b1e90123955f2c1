import { isMarkedSolid } from '../../level/meaning/blocking';
import { type CustomTypes, NO_TYPES } from '../../level/properties/customTypes';
import type { Gid } from '../../level/cells/gid';
import type { Level } from '../../level/level';
import { withoutProperty, withProperty } from '../../level/properties/properties';
import { DEFAULT_TILE, type Tile, type Tileset } from '../../level/tileset';
import { Refusal } from '../refusal';

export const tileOf = (tileset: Tileset, id: number): Tile =>
  tileset.tiles.get(id) ?? { ...DEFAULT_TILE, id };

/** Changes the tileset that starts at `firstGid`. Its tiles must keep their ids. */
export function changeTileset(level: Level, firstGid: Gid, change: (tileset: Tileset) => Tileset): Level {
  const use = level.tilesets.find((each) => each.firstGid === firstGid);
  if (!use) return level;
  if (use.tileset.missing) throw new Refusal('That tileset is missing. Drop its file on the page first.');
  const tileset = change(use.tileset);
  if (tileset === use.tileset) return level;
  return { ...level, tilesets: level.tilesets.map((each) => (each === use ? { ...use, tileset } : each)) };
}

const saysNothing = (tile: Tile): boolean =>
  !tile.image &&
  !tile.asRead &&
  !tile.collision &&
  tile.className === '' &&
  tile.probability === 1 &&
  tile.properties.length + tile.animation.length === 0;

const isSame = (a: Tile, b: Tile): boolean =>
  (Object.keys({ ...a, ...b }) as (keyof Tile)[]).every((key) => a[key] === b[key]);

export function withTilesChanged(
  tileset: Tileset,
  ids: Iterable<number>,
  change: (tile: Tile) => Tile,
): Tileset {
  const tiles = new Map(tileset.tiles);
  let changed = false;
  for (const id of ids) {
    const old = tileOf(tileset, id);
    const tile = change(old);
    if (isSame(tile, old)) continue;
    changed = true;
    if (saysNothing(tile)) tiles.delete(id);
    else tiles.set(id, tile);
  }
  if (!changed) return tileset;
  // A collection's order is the user's own.
  return { ...tileset, tiles: tileset.image ? new Map([...tiles].sort(([a], [b]) => a - b)) : tiles };
}

export const changeTiles = (
  level: Level,
  firstGid: Gid,
  ids: Iterable<number>,
  change: (tile: Tile) => Tile,
): Level => changeTileset(level, firstGid, (tileset) => withTilesChanged(tileset, ids, change));

/** `solid`, or the name of a class. */
export type Meaning = string;

export const SOLID: Meaning = 'solid';

export const hasMeaning = (tile: Tile, meaning: Meaning, types: CustomTypes): boolean =>
  meaning === SOLID ? isMarkedSolid(types, tile) : tile.className.toLowerCase() === meaning;

/** Collision shapes and properties such as `collides` stay for the engine that reads them: `solid` overrules them. */
export function withMeaning(tile: Tile, meaning: Meaning, on: boolean, types = NO_TYPES): Tile {
  if (hasMeaning(tile, meaning, types) === on) return tile;
  if (meaning !== SOLID) return { ...tile, className: on ? meaning : '' };
  const unstated = { ...tile, properties: withoutProperty(tile.properties, SOLID) };
  if (isMarkedSolid(types, unstated) === on) return unstated;
  return { ...tile, properties: withProperty(tile.properties, { name: SOLID, type: 'bool', value: on }) };
}
