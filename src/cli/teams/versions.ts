// Reading two versions of one file, either of which may be a copy that lies elsewhere.
import { readFileSync, statSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { redrawingsBetween } from '../../edit/changes/aligning';
import type { Change } from '../../edit/changes/change';
import { changesBetween, changesBetweenTilesets } from '../../edit/changes/changesBetween';
import { tilesetIn } from '../../edit/merging/tilesets/tilesetFile';
import { type FileSource, FormatError } from '../../formats';
import type { Level } from '../../level/level';
import type { ProjectPath } from '../../level/paths';
import type { CustomTypes } from '../../level/properties/customTypes';
import { type DocumentKind, documentKind, readDocument } from '../../project/merging/document';
import { diskPath, projectPath, readFromDisk, systemError } from '../disk';
import { openAnyInput } from '../input';
import { readTypes, tiledProjectsAbove } from '../tiledProject';

export interface Version {
  readonly path: ProjectPath;
  /** Empty on the side where the file does not exist. */
  readonly bytes: Uint8Array;
}

function isPipe(file: string): boolean {
  try {
    return statSync(file).isFIFO();
  } catch {
    return false;
  }
}

/** Also takes git's name for no file, and a shell's `<(…)`. */
export function openVersion(argument: string): Version {
  const path = projectPath(argument);
  if (argument === '/dev/null' || argument === 'nul') return { path, bytes: new Uint8Array() };
  if (!isPipe(argument)) return openAnyInput(argument);
  try {
    return { path, bytes: readFileSync(argument) };
  } catch (error) {
    throw systemError(path, 'read', error);
  }
}

export const kindOf = ({ bytes }: Version): DocumentKind | undefined =>
  bytes.length > 0 ? documentKind(bytes) : undefined;

/** A version as if it lay at `place`. What it refers to is looked for from each of `homes` in turn. */
interface Placed {
  readonly version: Version;
  readonly place: ProjectPath;
  readonly homes: readonly ProjectPath[];
}

function filesOf({ version, place, homes }: Placed): FileSource {
  const folderOf = (path: ProjectPath): string => dirname(diskPath(path));
  return (wanted) => {
    if (wanted === place) return version.bytes;
    const way = relative(folderOf(place), diskPath(wanted));
    for (const home of homes) {
      const bytes = readFromDisk(home === place ? wanted : projectPath(join(folderOf(home), way)));
      if (bytes) return bytes;
    }
    return undefined;
  };
}

function read(kind: DocumentKind, placed: Placed, types: CustomTypes): Level {
  try {
    return readDocument(kind, placed.place, filesOf(placed), types);
  } catch (error) {
    const isOwn = error instanceof FormatError && error.path === placed.place;
    throw isOwn ? new FormatError(placed.version.path, error.detail) : error;
  }
}

/**
 * With a `place`, both are read as if they lay there. Without one, `a` may be a copy of `b`'s file in another folder,
 * or a file whose references hold from its own: whichever reading finds fewer changes is right.
 */
export function changesBetweenFiles(
  kind: DocumentKind,
  a: Version,
  b: Version,
  place?: ProjectPath,
): Change[] {
  const at = place ?? b.path;
  const types = readTypes([at, a.path].map(tiledProjectsAbove).find((found) => found.length > 0) ?? []);
  const placed = (own: Version, other: Version): Placed => ({
    version: own,
    place: at,
    homes: place ? [place] : [own.path, other.path],
  });
  const fresh = read(kind, placed(b, a), types);
  function changesFrom(older: Placed): Change[] {
    const old = read(kind, older, types);
    return kind === 'map'
      ? [...changesBetween(old, fresh), ...redrawingsBetween(old, fresh)]
      : changesBetweenTilesets(tilesetIn(old), tilesetIn(fresh));
  }
  const asCopy = changesFrom(placed(a, b));
  if (asCopy.length === 0 || place || dirname(a.path) === dirname(at)) return asCopy;
  const inPlace = changesFrom({ version: a, place: a.path, homes: [a.path] });
  return inPlace.length < asCopy.length ? inPlace : asCopy;
}
