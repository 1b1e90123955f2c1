import type { TilesetUse } from '../../level/level';
import type { TerrainSet, Tileset } from '../../level/tileset';
import { type TerrainSetRef, type TilesetRef, tilesetRef } from './change';

type Uses = readonly TilesetUse[];

const called = (uses: Uses, { name, path }: Pick<Tileset, 'name' | 'path'>): Uses =>
  uses.filter(({ tileset }) => tileset.path === path && (path !== undefined || tileset.name === name));

const showing = (uses: Uses, image: string | undefined): Uses =>
  uses.filter(({ tileset }) => tileset.image?.path === image);

/** A reference that tells it from the others of `uses`. */
export function refAmong(uses: Uses, use: TilesetUse, other?: Tileset): TilesetRef {
  const [twins, image] = [called(uses, use.tileset), use.tileset.image?.path];
  const ref = tilesetRef(use.tileset, other);
  return twins.length > 1 ? { ...ref, twin: { image, nth: showing(twins, image).indexOf(use) } } : ref;
}

export function findTileset(uses: Uses, ref: TilesetRef): TilesetUse | undefined {
  const found = called(uses, ref);
  const own = ref.twin ? showing(found, ref.twin.image)[ref.twin.nth] : found[0];
  return own ?? (ref.alias && findTileset(uses, ref.alias));
}

export function terrainSetRef(sets: readonly TerrainSet[], set: TerrainSet, other = set): TerrainSetRef {
  const nth = sets.filter(({ name }) => name === set.name).indexOf(set);
  return { name: set.name, ...(nth > 0 && { nth }), ...(other.name !== set.name && { alias: other.name }) };
}

export const findTerrainSet = (sets: readonly TerrainSet[], ref: TerrainSetRef): TerrainSet | undefined =>
  sets.filter(({ name }) => name === ref.name)[ref.nth ?? 0] ??
  sets.findLast(({ name }) => name === ref.alias);
