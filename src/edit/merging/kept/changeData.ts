// A change as JSON that holds in any copy of its file: paths are relative to the file, and each gid comes with the
// tileset that it stood for.
import { withoutFlips } from '../../../level/cells/gid';
import { chunksOf, type Grid } from '../../../level/cells/grid';
import type { Level, TilesetUse } from '../../../level/level';
import { LIMITS } from '../../../level/limits';
import { relativePath, resolvePath } from '../../../level/paths';
import { DEFAULT_TILESET, type Tile, type Tileset } from '../../../level/tileset';
import type { Change } from '../../changes/change';
import { matchTilesets } from '../../changes/matching';
import { blocksOf, gridFrom, numbersIn, runsOf } from './cellRuns';

export type Data = Readonly<Record<string, unknown>>;

export const isData = (value: unknown): value is Data => typeof value === 'object' && value !== null;

/** The file that the change is kept in, whatever that comes to be called. */
const ITSELF = '.';

const CELL_LISTS = ['xs', 'ys', 'before', 'after'];
const SIDES = ['before', 'after'] as const;

const mapped = (data: object, change: (value: unknown, key: string) => unknown): Data =>
  Object.fromEntries(Object.entries(data).map(([key, value]) => [key, change(value, key)]));

const isFileName = (holder: Data, key: string): boolean =>
  key === 'path' || (key === 'value' && holder.type === 'file');

/** The gids anywhere in one side of a change, without their flips. */
function gidsIn(value: unknown, key: string, found = new Set<number>()): Set<number> {
  if (key === 'gid' && typeof value === 'number') found.add(withoutFlips(value));
  if (!isData(value) || key === 'asRead' || key === 'image') return found;
  if (key === 'cells')
    for (const { chunk } of chunksOf(value as unknown as Grid))
      for (const gid of chunk) found.add(withoutFlips(gid));
  else for (const [name, inner] of Object.entries(value)) gidsIn(inner, key === 'gid' ? key : name, found);
  return found;
}

/** The tilesets that one side needs. One that the map has, or that has a file, is only named. */
function tilesetsToKeep(change: Change, side: (typeof SIDES)[number], level: Level): readonly object[] {
  const uses = change.tilesets?.[side] ?? [];
  const held = change.kind === 'many' ? [] : [change[side], change.kind === 'resize' && change.cutOff];
  const gids = [...gidsIn(held, change.kind === 'cells' ? 'gid' : '')];
  const needed = new Set(gids.map((gid) => uses.findLast(({ firstGid }) => firstGid <= gid)));
  const inLevel = matchTilesets(uses, level.tilesets);
  return uses
    .filter((use) => needed.has(use) || change.kind.startsWith('tileset'))
    .map((use) => {
      const { firstGid, tileset } = use;
      const { name, path, image } = tileset;
      if (path !== undefined) return { firstGid, tileset: { path } };
      const own = inLevel.get(use)?.tileset;
      // A collection may have lost an image that the other side shows.
      const isThere = own && (image ?? [...tileset.tiles.keys()].every((id) => own.tiles.has(id)));
      return { firstGid, tileset: isThere ? { name, image: image && { path: image.path } } : tileset };
    });
}

export function dataOf(change: Change, level: Level): Data {
  const home = level.path ?? '';
  function plain(value: unknown): unknown {
    if (!isData(value)) return value;
    if (Array.isArray(value)) return value.map(plain);
    if (value instanceof Map) return [...value.values()].map(plain);
    return mapped(value, (inner, key) => {
      if (key === 'asRead' || (key === 'bytes' && value.path !== undefined)) return undefined;
      if (inner instanceof Uint8Array)
        return btoa(Array.from(inner, (byte) => String.fromCharCode(byte)).join(''));
      if (key === 'cells' && isData(inner)) return blocksOf(inner as unknown as Grid);
      if (typeof inner !== 'string' || inner === '' || !isFileName(value, key)) return plain(inner);
      return key === 'path' && inner === home ? ITSELF : relativePath(home, inner);
    });
  }
  return mapped(change, (value, key) => {
    if (key === 'needs' || key === 'changes')
      return (value as Change[] | undefined)?.map((part) => dataOf(part, level));
    if (change.kind === 'cells' && CELL_LISTS.includes(key)) return runsOf(value as number[]);
    if (key === 'tilesets') {
      const [before = [], after = []] = SIDES.map((side) => tilesetsToKeep(change, side, level));
      return before.length + after.length > 0 ? plain({ before, after }) : undefined;
    }
    if (change.kind !== 'field' || !isData(value) || !SIDES.some((side) => side === key)) return plain(value);
    // JSON would leave out a field that one side lacks.
    return mapped(plain(value) as Data, (field) => field ?? null);
  });
}

/** The level's own tilesets, as far as it still has them. */
function usesAmong(level: Level, kept: readonly TilesetUse[] = []): TilesetUse[] {
  const uses = kept.map(({ firstGid, tileset }) => {
    const { path, name } = tileset as Partial<Tileset>;
    const stem = path?.replace(/^.*\/|\.[^./]*$/g, '') ?? '';
    return {
      firstGid,
      tileset: { ...DEFAULT_TILESET, ...tileset, name: name ?? stem, missing: name === undefined },
    };
  });
  const own = matchTilesets(uses, level.tilesets);
  return uses.map((use) =>
    use.tileset.tiles.size > 0 ? use : { ...use, tileset: own.get(use)?.tileset ?? use.tileset },
  );
}

/** May throw if the data has been tampered with. */
export function changeFrom(data: Data, level: Level): Change {
  const home = level.path ?? '';
  function revived(value: unknown): unknown {
    if (!isData(value)) return value ?? undefined;
    if (Array.isArray(value)) return value.map(revived);
    return mapped(value, (inner, key) => {
      if (key === 'bytes') return Uint8Array.from(atob(inner as string), (letter) => letter.charCodeAt(0));
      if (key === 'cells') return gridFrom(inner as Record<string, string>);
      if (key === 'tiles' && 'terrainSets' in value)
        return new Map((revived(inner) as Tile[]).map((tile) => [tile.id, tile]));
      if (typeof inner !== 'string' || inner === '' || !isFileName(value, key)) return revived(inner);
      return key === 'path' && inner === ITSELF ? home : resolvePath(home, inner);
    });
  }
  const change = mapped(data, (value, key) => {
    if (key === 'needs' || key === 'changes') return (value as Data[]).map((part) => changeFrom(part, level));
    const isCells = data.kind === 'cells' && CELL_LISTS.includes(key);
    return isCells ? numbersIn(value as string, LIMITS.mapSide ** 2) : revived(value);
  }) as unknown as Change;
  const [before = [], after = []] = SIDES.map((side) => usesAmong(level, change.tilesets?.[side]));
  return { ...change, tilesets: { before, after } };
}
