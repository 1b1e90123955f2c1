import { chunksOf } from '../../../level/cells/grid';
import { tileLayers } from '../../../level/layerTree';
import { type Level, resolveGid } from '../../../level/level';
import { fileName, type ProjectPath, withoutExtension } from '../../../level/paths';
import { hash } from '../../../level/random';
import type { Tileset } from '../../../level/tileset';
import { madeUnique } from '../names';
import { countingGids } from './counts';

/** A cell holds its source's id in 16 bits with a sign. The rest is room for sources that are added in Godot. */
const SOURCE_IDS = 30_000;

/** A tileset of a TileSet, with the first map that has it. */
export interface Member {
  readonly tileset: Tileset;
  readonly level: Level;
  readonly map: ProjectPath;
  readonly firstGid: number;
  /** It, and the equal ones of other maps. */
  readonly copies: Set<Tileset>;
  /** The tiles that any cell holds. */
  readonly used: Set<number>;
}

/** The same for tilesets that maps embed, if they are equal. */
function identity(tileset: Tileset, embedded: Map<unknown, number>): string {
  if (tileset.path !== undefined) return tileset.path;
  return JSON.stringify(tileset, function (this: { path?: string }, key, value: unknown) {
    if (key === 'asRead' || (key === 'bytes' && this.path !== undefined)) return undefined;
    if (key !== 'bytes') return value instanceof Map ? [...value] : value;
    if (!embedded.has(value)) embedded.set(value, embedded.size);
    return embedded.get(value);
  });
}

const nameOf = ({ tileset }: Member): string =>
  tileset.path === undefined ? tileset.name : withoutExtension(fileName(tileset.path));

/** The maps' tilesets, each once, in the order of their unique names. */
export function* findingMembers(
  levels: ReadonlyMap<ProjectPath, Level>,
): Generator<number, Map<string, Member>> {
  const [members, byCopy, embedded] = [
    new Map<string, Member>(),
    new Map<Tileset, Member>(),
    new Map<unknown, number>(),
  ];
  for (const [map, level] of levels) {
    for (const { tileset, firstGid } of level.tilesets) {
      const key = identity(tileset, embedded);
      const member = members.get(key) ?? {
        tileset,
        level,
        map,
        firstGid,
        copies: new Set(),
        used: new Set(),
      };
      member.copies.add(tileset);
      members.set(key, member);
      byCopy.set(tileset, member);
    }
    for (const { layer } of tileLayers(level))
      for (const gid of (yield* countingGids(chunksOf(layer.cells))).keys()) {
        const ref = resolveGid(level.tilesets, gid);
        if (ref) byCopy.get(ref.tileset)?.used.add(ref.id);
      }
    yield 0;
  }
  const sorted = [...members.values()].sort(
    (a, b) => Number(nameOf(a) > nameOf(b)) - Number(nameOf(a) < nameOf(b)),
  );
  const names = madeUnique(sorted.map(nameOf));
  return new Map(sorted.map((member, index) => [names[index] ?? '', member]));
}

/** Takes an id that comes from the name alone, so that it stays when tilesets come and go, or the next free one. */
export function takeSourceId(name: string, taken: Set<number>): number {
  if (taken.size >= SOURCE_IDS)
    throw new Error('The tilesets have more images than one TileSet of Godot can hold.');
  let id = hash(...new TextEncoder().encode(name.slice(-1000))) % SOURCE_IDS;
  while (taken.has(id)) id = (id + 1) % SOURCE_IDS;
  taken.add(id);
  return id;
}
