// The changes within a tileset, and to the tilesets that a map has.
import type { TilesetUse } from '../../level/level';
import { DEFAULT_TILE, isCollection, type TerrainSet, type Tile, type Tileset } from '../../level/tileset';
import { type SingleChange, type TilesetRef, tilesetRef } from './change';
import {
  fieldChange,
  ownChanges,
  TERRAIN_FIELDS,
  TERRAIN_SET_FIELDS,
  TILE_FIELDS,
  TILESET_FIELDS,
} from './fields';
import { paired } from './matching';
import { isReordered } from './order';
import { sameData, sameProperties } from './same';
import { refAmong, terrainSetRef } from './tilesetRefs';

/** The ids of shapes mean nothing, nor does a list of none. */
export function sameCollision(a: Tile['collision'], b: Tile['collision']): boolean {
  const [old, fresh] = [a?.objects ?? [], b?.objects ?? []];
  return (
    old.length === fresh.length &&
    old.every((shape, at) => sameData(shape, fresh[at] ?? {}, ['id'])) &&
    (a?.className ?? '') === (b?.className ?? '') &&
    sameProperties(a?.properties ?? [], b?.properties ?? [])
  );
}

/** The tiles that two versions of a terrain set mark differently. */
export function remarkedTiles(a: TerrainSet['tiles'], b: TerrainSet['tiles']): number[] {
  const marksOf = (tiles: TerrainSet['tiles']): Map<number, string> =>
    new Map(
      tiles.filter(({ marks }) => marks.some(Boolean)).map(({ tileId, marks }) => [tileId, marks.join()]),
    );
  const [old, fresh] = [marksOf(a), marksOf(b)];
  return [...new Set([...old.keys(), ...fresh.keys()])].filter((id) => old.get(id) !== fresh.get(id));
}

function inTiles(tileset: TilesetRef, a: Tileset, b: Tileset): SingleChange[] {
  if (a.tiles === b.tiles) return [];
  const [before, after] = [[...a.tiles.keys()], [...b.tiles.keys()]];
  const ids = [...new Set([...before, ...after])].sort((one, other) => one - other);
  const changes = ids.flatMap((id): SingleChange[] => {
    const [old, fresh] = [a.tiles.get(id), b.tiles.get(id)];
    if (old === fresh) return [];
    if ((!old || !fresh) && (old ?? fresh)?.image)
      return [{ kind: 'tile', tileset, id, before: old, after: fresh, order: old ? before : after }];
    const [was, is, owner] = [
      old ?? DEFAULT_TILE,
      fresh ?? DEFAULT_TILE,
      { kind: 'tile', tileset, id } as const,
    ];
    const own = ownChanges(owner, TILE_FIELDS, was, is);
    return sameCollision(was.collision, is.collision)
      ? own
      : [...own, fieldChange(owner, 'collision', was, is)];
  });
  if (isCollection(a) && isCollection(b) && isReordered(before, after, new Map(ids.map((id) => [id, id]))))
    changes.push(
      fieldChange({ kind: 'tileset', tileset }, 'tileOrder', { tileOrder: before }, { tileOrder: after }),
    );
  return changes;
}

function inTerrainSets(
  tileset: TilesetRef,
  a: readonly TerrainSet[],
  b: readonly TerrainSet[],
): SingleChange[] {
  const pairs = paired(a, b, [
    ({ name }) => name,
    { key: ({ type }) => type, fits: (old, fresh) => remarkedTiles(old.tiles, fresh.tiles).length === 0 },
    ({ terrains }) => terrains.map(({ name }) => name).join('\n'),
  ]);
  const kept = new Set(pairs.values());
  const namesOf = (sets: readonly TerrainSet[]): string[] => sets.map(({ name }) => name);
  const changes = a.flatMap((old): SingleChange[] => {
    const fresh = pairs.get(old);
    if (!fresh)
      return [
        {
          kind: 'terrainSet',
          tileset,
          set: terrainSetRef(a, old),
          before: old,
          after: undefined,
          order: a.flatMap((each) => [...new Set([each.name, (pairs.get(each) ?? each).name])]),
        },
      ];
    const set = terrainSetRef(b, fresh, old);
    const owner = { kind: 'terrainSet', tileset, set } as const;
    const own = ownChanges(owner, TERRAIN_SET_FIELDS, old, fresh);
    // Marks count terrains, so with more or fewer of those the two only make sense together.
    if (old.terrains.length !== fresh.terrains.length)
      return [...own, fieldChange(owner, 'terrains', old, fresh, ['terrains', 'tiles'])];
    const terrains = fresh.terrains.flatMap((terrain, index) =>
      ownChanges(
        { ...owner, kind: 'terrain', index, name: terrain.name },
        TERRAIN_FIELDS,
        old.terrains[index] ?? terrain,
        terrain,
      ),
    );
    const isRemarked = remarkedTiles(old.tiles, fresh.tiles).length > 0;
    return [...own, ...terrains, ...(isRemarked ? [fieldChange(owner, 'marks', old, fresh, ['tiles'])] : [])];
  });
  for (const fresh of b.filter((set) => !kept.has(set)))
    changes.push({
      kind: 'terrainSet',
      tileset,
      set: terrainSetRef(b, fresh),
      before: undefined,
      after: fresh,
      order: namesOf(b),
    });
  if (isReordered(a, b, pairs)) {
    const before = a.map((old) => terrainSetRef(a, old, pairs.get(old)));
    const after = b.map((fresh) => terrainSetRef(b, fresh));
    changes.push(
      fieldChange(
        { kind: 'tileset', tileset },
        'terrainSetOrder',
        { terrainSetOrder: before },
        { terrainSetOrder: after },
      ),
    );
  }
  return changes;
}

/** What differs within two versions of a tileset, wherever their files are. Nothing is known of a missing one. */
export function changesInTileset(a: Tileset, b: Tileset, tileset = tilesetRef(b, a)): SingleChange[] {
  if (a === b || a.missing || b.missing) return [];
  return [
    ...ownChanges({ kind: 'tileset', tileset }, TILESET_FIELDS, a, b),
    ...inTiles(tileset, a, b),
    ...inTerrainSets(tileset, a.terrainSets, b.terrainSets),
  ];
}

type Uses = readonly TilesetUse[];

export function changesOfTilesets(
  a: Uses,
  b: Uses,
  pairs: ReadonlyMap<TilesetUse, TilesetUse>,
): SingleChange[] {
  const kept = new Set(pairs.values());
  const changes = a.flatMap((use): SingleChange[] => {
    const [old, other] = [use.tileset, pairs.get(use)];
    if (!other) return [{ kind: 'tileset', tileset: refAmong(a, use), before: old, after: undefined }];
    const [fresh, tileset] = [other.tileset, refAmong(b, other, old)];
    if (old.path === fresh.path) return changesInTileset(old, fresh, tileset);
    // Another file comes back whole, or one file would get the other's contents.
    const keys = [...new Set([...Object.keys(old), ...Object.keys(fresh)])];
    return [fieldChange({ kind: 'tileset', tileset }, 'file', old, fresh, keys)];
  });
  for (const use of b.filter((each) => !kept.has(each)))
    changes.push({ kind: 'tileset', tileset: refAmong(b, use), before: undefined, after: use.tileset });
  if (isReordered(a, b, pairs)) {
    const before = a.map((use) => refAmong(a, use, pairs.get(use)?.tileset));
    changes.push({ kind: 'tilesetOrder', before, after: b.map((use) => refAmong(b, use)) });
  }
  return changes;
}
