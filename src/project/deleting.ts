// Deletes files, and takes out the references to them so that none dangles.
import { Refusal } from '../edit/refusal';
import { withoutTiles } from '../edit/tilesets/collection';
import { removeTileset } from '../edit/tilesets/tilesets';
import { FormatError, orFormatError, writeLevel, writeTileset } from '../formats';
import { isRuleFile } from '../formats/ruleSet/words';
import { detached } from '../formats/tiled/templates';
import { mapObjects } from '../formats/tiled/templateTilesets';
import { changedGids } from '../level/cells/gidRanges';
import { mapLayers } from '../level/layerTree';
import { type Level, resolveGid } from '../level/level';
import type { MapObject } from '../level/objects';
import { type ProjectPath, relativePath } from '../level/paths';
import { mapped, patched } from '../level/properties/classedParts';
import type { Tileset } from '../level/tileset';
import { levelAfter } from './levelOrder';
import { loaderOf } from './link';
import { levelAt } from './maps';
import { filesWithin } from './moving';
import { bareProject, type Files, folded, kindOf, sourceOf } from './project';
import { redirecting } from './references/redirecting';
import { allReferences, targetOf, type Use } from './references/resolve';
import { mentionsIn, type Rewrite, rewritten } from './references/scan';
import { templateTile } from './templateTile';
import { sameBytes } from '../level/bytes';

/** What deleting some files would mean. */
export interface Deletion {
  /** Those that were asked for, with all that is in the folders. */
  readonly chosen: readonly ProjectPath[];
  /** Those that cannot stand without them, each with the file that it needs. */
  readonly dependents: ReadonlyMap<ProjectPath, ProjectPath>;
  /** The references to the chosen files, in all others. */
  readonly directUses: readonly Use[];
  /** The references to both kinds, in the files that stay. */
  readonly uses: readonly Use[];
  /** The maps that may show tiles of a collection whose images go. */
  readonly showing: readonly ProjectPath[];
}

/** A tileset is nothing without its sheet, a template without its tile, and a rule set without its art. */
function isVital(files: Files, { file, kind, owner, property }: Use): boolean {
  if (isRuleFile(file)) return property === 'tileset';
  const role = kindOf(file, files.get(file) ?? new Uint8Array());
  if (role === 'tileset') return kind === 'image' && owner.tile === undefined;
  return role === 'template' && kind !== 'property';
}

function tileOfTemplate(files: Files, path: ProjectPath): number | undefined {
  const tile = orFormatError(() => templateTile(path, files.get(path) ?? new Uint8Array()));
  return tile instanceof FormatError ? undefined : tile?.id;
}

/** `wanted` are files or folders. Yields the share that is done, and throws a `Refusal`. */
export function* deletionOf(files: Files, wanted: readonly ProjectPath[]): Generator<number, Deletion> {
  const chosen = wanted.flatMap((path) => {
    const inside = files.has(path) ? [path] : filesWithin(files, path);
    if (inside.length === 0) throw new Refusal(`${path} is not in this project.`);
    return inside;
  });
  const references = (yield* allReferences(files)).filter(({ kind }) => kind !== 'setting');
  const usesOf = new Map<ProjectPath, Use[]>(references.map(({ target }) => [target, []]));
  for (const use of references) usesOf.get(use.target)?.push(use);
  const [going, showing] = [new Set(chosen), new Set<ProjectPath>()];
  const dependents = new Map<ProjectPath, ProjectPath>();
  function takeAlong(file: ProjectPath, needed: ProjectPath): void {
    if (!going.has(file)) dependents.set(file, needed);
    going.add(file);
  }
  for (const path of going) {
    for (const use of usesOf.get(path) ?? []) {
      if (isVital(files, use)) takeAlong(use.file, path);
      if (use.kind !== 'image' || use.owner.tile === undefined) continue;
      for (const user of usesOf.get(use.file)?.filter(({ kind }) => kind === 'tileset') ?? []) {
        if (isRuleFile(user.file)) continue;
        if (!isVital(files, user)) showing.add(user.file);
        else if (tileOfTemplate(files, user.file) === use.owner.tile) takeAlong(user.file, path);
      }
    }
  }
  const asked = new Set(chosen);
  return {
    chosen: [...asked],
    directUses: references.filter(({ file, target }) => asked.has(target) && !asked.has(file)),
    dependents,
    uses: references.filter(({ file, target }) => going.has(target) && !going.has(file)),
    showing: [...showing].filter((path) => !going.has(path)),
  };
}

type IsGone = (part: { readonly path?: ProjectPath } | undefined) => boolean;

const freed = (object: MapObject, isGone: IsGone): MapObject =>
  isGone(object.template) ? detached(object) : object;

function tilesetWithout(given: Tileset, isGone: IsGone): Tileset {
  const lost = [...given.tiles.values()].flatMap(({ id, image }) => (isGone(image) ? id : []));
  const tileset = lost.length > 0 ? withoutTiles(given, lost) : given;
  const tiles = [...tileset.tiles.values()].map(({ collision, ...tile }) => ({
    ...tile,
    collision:
      collision && patched(collision, { objects: mapped(collision.objects, (each) => freed(each, isGone)) }),
  }));
  return { ...tileset, tiles: new Map(tiles.map((tile) => [tile.id, tile])) };
}

function levelWithout(given: Level, isGone: IsGone): Level {
  let level = mapObjects(given, (object) => freed(object, isGone));
  level = mapLayers(level, (layer) =>
    layer.kind === 'image' && isGone(layer.image) ? { ...layer, image: undefined } : layer,
  );
  level = changedGids(level, (gid) => (isGone(resolveGid(given.tilesets, gid)?.tile?.image) ? 0 : gid));
  for (const { firstGid, tileset } of given.tilesets)
    if (isGone(tileset) || isGone(tileset.image)) level = removeTileset(level, firstGid);
  const tilesets = level.tilesets.map((use) =>
    use.tileset.path ? use : { ...use, tileset: tilesetWithout(use.tileset, isGone) },
  );
  return { ...level, tilesets };
}

/** A map or tileset without the tilesets, templates and images that go. Throws a `FormatError`. */
function withoutArt(files: Files, path: ProjectPath, bytes: Uint8Array, isGone: IsGone): Uint8Array {
  return kindOf(path, bytes) === 'map'
    ? writeLevel(levelWithout(levelAt(bareProject(files), path), isGone), path).bytes
    : writeTileset(tilesetWithout(loaderOf(sourceOf(files)).tileset(path), isGone), path).bytes;
}

/** For each level that goes and that a `next` names, the first after it that stays. */
function* successorsOf(
  files: Files,
  going: ReadonlySet<ProjectPath>,
): Generator<number, Map<ProjectPath, ProjectPath | undefined>> {
  const starts = new Set((yield* allReferences(files)).filter(isNext).map(({ target }) => target));
  const after = new Map<ProjectPath, ProjectPath | undefined>();
  for (const path of starts) if (going.has(path)) after.set(path, yield* levelAfter(files, path, starts));
  function staying(start: ProjectPath): ProjectPath | undefined {
    const passed = new Set([start]);
    for (const path of passed) {
      if (!going.has(path)) return path;
      passed.add(after.get(path) ?? path);
    }
    return undefined;
  }
  return new Map([...after.keys()].map((path) => [path, staying(path)]));
}

/** Taking such a reference out takes more than its own entry. */
const isArt = (kind: Use['kind'], file: ProjectPath): boolean =>
  ['tileset', 'image', 'template'].includes(kind) && !isRuleFile(file);

const isNext = ({ property, member }: Pick<Use, 'property' | 'member'>): boolean =>
  !member && property?.toLowerCase() === 'next';

export interface Deleted {
  /** The new versions of files. Those that go have none. */
  readonly documents: ReadonlyMap<ProjectPath, { readonly bytes: Uint8Array } | undefined>;
  /** The files that keep such references, since they cannot be read. */
  readonly stuck: readonly ProjectPath[];
}

/** Deletes the chosen files alone, and leaves every reference as it is. */
export const deletingOnly = ({ chosen }: Deletion): Deleted => ({
  documents: new Map(chosen.map((path) => [path, undefined])),
  stuck: [],
});

/** Deletes the files with their dependents and every reference to them. Yields the share that is done. */
export function* deleting(files: Files, deletion: Deletion): Generator<number, Deleted> {
  const { chosen, dependents, uses, showing } = deletion;
  const going = new Set([...chosen, ...dependents.keys()]);
  const names = new Set([...going].map(folded));
  const isGone: IsGone = (part) => !!part?.path && names.has(folded(part.path));
  const successors = yield* successorsOf(files, going);
  const artUses = uses.filter(({ kind, file }) => isArt(kind, file));
  const usingArt = new Set([...showing, ...artUses.map(({ file }) => file)]);
  const users = [...new Set([...showing, ...uses.map(({ file }) => file)])];

  const documents = new Map<ProjectPath, { bytes: Uint8Array } | undefined>();
  const stuck: ProjectPath[] = [];
  for (const path of going) documents.set(path, undefined);
  for (const [index, path] of users.entries()) {
    yield index / users.length;
    const old = files.get(path) ?? new Uint8Array();
    const bare = usingArt.has(path) ? orFormatError(() => withoutArt(files, path, old, isGone)) : old;
    if (bare instanceof FormatError) stuck.push(path);
    let bytes = bare instanceof FormatError ? old : bare;
    const unlink: Rewrite = (reference) => {
      const target = targetOf(files, path, reference) ?? '';
      if (!going.has(target) || reference.kind === 'setting' || isArt(reference.kind, path)) return undefined;
      const next = isNext(reference) ? successors.get(target) : undefined;
      return next === undefined || next === path ? '' : relativePath(path, next);
    };
    if (mentionsIn(path, bytes).some((each) => unlink(each) !== undefined))
      bytes = rewritten(path, bytes, unlink);
    if (!sameBytes(bytes, old)) documents.set(path, { bytes });
  }
  const more = yield* redirecting({
    before: files,
    documents,
    paths: users.filter((path) => !stuck.includes(path)),
    wanted: (target, written) => (going.has(target) ? undefined : written),
  });
  return { documents: new Map([...documents, ...more.documents]), stuck };
}
