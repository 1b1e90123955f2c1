import { Refusal } from '../edit/refusal';
import {
  FormatError,
  orFormatError,
  rememberTileset,
  writeTileset,
  writeTilesetInSteps,
  type Written,
} from '../formats';
import type { BandedPng } from '../formats/images/writing/bandedPng';
import { ruleSetAt, ruleSetBytes } from '../formats/ruleSet/ruleSets';
import { typedTileset } from '../formats/tiled/classMembers';
import { sameBytes } from '../level/bytes';
import { imagesOf } from '../level/images';
import type { Level } from '../level/level';
import { memoize } from '../level/memoize';
import { isInTiled, type ProjectPath } from '../level/paths';
import type { Tileset } from '../level/tileset';
import { loaderOf } from './link';
import { isParsed, readableLevel, rememberMap } from './maps';
import {
  currentFiles,
  currentSource,
  type Files,
  kindOf,
  type Project,
  savedBytes,
  spellingIn,
} from './project';
import { patched } from '../level/properties/classedParts';

/** One version of a file of a project. */
export type Document =
  /** A map. It has `bytes` while it is as a file had it. */
  | { readonly level: Level; readonly bytes?: Uint8Array; readonly pieces?: undefined }
  | {
      readonly level?: undefined;
      readonly bytes: Uint8Array;
      /** A tileset comes with its sheet, which is what its ids are for. */
      readonly tileset?: Tileset;
      /** A map that was not parsed comes with the project's files of the time, for the same reason. */
      readonly among?: Files;
      /** An image in the history may be in pieces. Reading its `bytes` then puts it together. */
      readonly pieces?: BandedPng;
    };

/** By path. Where there is no document, the file does not exist. */
export type Documents = ReadonlyMap<ProjectPath, Document | undefined>;

export function tilesetAt(project: Project, path: ProjectPath): Tileset | undefined {
  const tileset = orFormatError(() => loaderOf(currentSource(project)).tileset(path));
  return tileset instanceof FormatError || tileset.missing ? undefined : tileset;
}

export function documentAt(project: Project, path: ProjectPath): Document | undefined {
  const edited = project.edits.get(path);
  if (edited) return { level: edited };
  const among = currentFiles(project);
  const bytes = among.get(path);
  const kind = bytes && kindOf(path, bytes);
  const level = kind === 'map' && isParsed(project, path) ? readableLevel(project, path) : undefined;
  if (bytes && kind === 'map') return level ? { level, bytes } : { bytes, among };
  return bytes && { bytes, tileset: kind === 'tileset' ? tilesetAt(project, path) : undefined };
}

const writtenAhead = new WeakMap<Tileset, Written>();

/** Writes a tileset's file a tile at a time, so that the edit which needs it is quick. */
export function* writeAhead(tileset: Tileset): Generator<number, void> {
  if (tileset.path) writtenAhead.set(tileset, yield* writeTilesetInSteps(tileset, tileset.path));
}

export const tilesetDocument = memoize((tileset: Tileset): Document & { bytes: Uint8Array } => {
  const { bytes } = writtenAhead.get(tileset) ?? writeTileset(tileset, tileset.path ?? '');
  rememberTileset(bytes, tileset);
  return { bytes, tileset };
});

/** The project with other versions of files. One that is as it was opened or saved is no change. */
export function withDocuments(project: Project, documents: Documents): Project {
  let { files, removed, edits, changes } = project;
  function put<Value>(
    old: ReadonlyMap<ProjectPath, Value>,
    own: unknown,
    path: ProjectPath,
    value: Value | undefined,
  ): ReadonlyMap<ProjectPath, Value> {
    if (old.get(path) === value) return old;
    const fresh = old === own ? new Map(old) : (old as Map<ProjectPath, Value>);
    if (value === undefined) fresh.delete(path);
    else fresh.set(path, value);
    return fresh;
  }
  for (const [path, document] of documents) {
    const saved = savedBytes(project, path);
    const { level, bytes } = document ?? {};
    const isSaved = !!bytes && sameBytes(bytes, saved);
    if (level && bytes) rememberMap(project, path, (isSaved ? saved : undefined) ?? bytes, level);
    files = put(files, project.files, path, document && saved);
    removed = put(removed, project.removed, path, document ? undefined : saved);
    edits = put(edits, project.edits, path, bytes ? undefined : level);
    changes = put(changes, project.changes, path, isSaved ? undefined : bytes);
  }
  return patched(project, { files, removed, edits, changes });
}

/** Whether the two would make the same map file, because they differ at most in other files that they use. */
function isSameMap(a: Level, b: Level): boolean {
  const isSameUse = ({ firstGid, tileset }: Level['tilesets'][number], at: number): boolean => {
    const other = b.tilesets[at];
    return (
      other?.firstGid === firstGid &&
      (tileset.path ? other.tileset.path === tileset.path : other.tileset === tileset)
    );
  };
  const keys = Object.keys({ ...a, ...b }) as (keyof Level)[];
  return (
    keys.every((key) => key === 'tilesets' || key === 'ruleSets' || a[key] === b[key]) &&
    a.tilesets.length === b.tilesets.length &&
    a.tilesets.every(isSameUse)
  );
}

/** Tools edit a level together with its tilesets, rules and images. This gives the files that such an edit has changed or brought in. */
export function editedDocuments(
  project: Project,
  path: ProjectPath,
  before: Level | undefined,
  after: Level,
): Documents {
  const documents = new Map<ProjectPath, Document>();
  if (!before || !isSameMap(before, after)) documents.set(path, { level: after });
  function put(file: ProjectPath, document: Document & { bytes: Uint8Array }): void {
    if (!sameBytes(document.bytes, currentSource(project)(file)))
      documents.set(spellingIn(project, file), document);
  }
  for (const { tileset } of after.tilesets) {
    if (!tileset.path || tileset.missing) continue;
    const own = tilesetAt(project, tileset.path);
    if (own && typedTileset(own, after.types) === typedTileset(tileset, after.types)) continue;
    if (before?.tilesets.some((use) => use.tileset === tileset)) continue;
    if (isInTiled(tileset.path)) throw new Refusal(`“${tileset.name}” is built in, and cannot be changed.`);
    // A file that states a stale size is written otherwise than it was read, which is no edit.
    if (!own || !sameBytes(tilesetDocument(tileset).bytes, tilesetDocument(own).bytes))
      put(tileset.path, tilesetDocument(tileset));
  }
  for (const { path: file, ruleSet } of after.ruleSets) {
    const isKnown = before?.ruleSets.some((use) => use.path === file && use.ruleSet === ruleSet);
    if (ruleSet && !isKnown && ruleSetAt(file, currentSource(project)).ruleSet !== ruleSet)
      put(file, { bytes: ruleSetBytes(file, ruleSet) });
  }
  const oldImages = new Map(before && imagesOf(before).map((image) => [image.path, image.bytes]));
  for (const { path: file, bytes } of imagesOf(after))
    if (file && bytes && oldImages.get(file) !== bytes) put(file, { bytes });
  return documents;
}
