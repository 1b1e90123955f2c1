import { FormatError, readLevel } from '../formats';
import { EMPTY_GRID } from '../level/grid';
import { fileName, type ProjectPath } from '../level/paths';
import { type Files, folded, mapPaths, sourceOf } from './project';

/**
 * Files that are picked or dropped one by one arrive without their folders. This finds, by name among
 * `loose`, whatever a map refers to that `files` lacks, and gives it at the path where the map expects it.
 */
export function findByName(mapPath: ProjectPath, files: Files, loose: Files): Files {
  const byName = new Map([...loose].map(([path, bytes]) => [folded(fileName(path)), bytes]));
  const found = new Map<ProjectPath, Uint8Array>();
  const source = (path: ProjectPath): Uint8Array | undefined => {
    const own = sourceOf(files)(path);
    const match = own ? undefined : byName.get(folded(fileName(path)));
    if (match) found.set(path, match);
    return own ?? match;
  };
  try {
    readLevel(mapPath, source, { cells: () => EMPTY_GRID });
  } catch (error) {
    // A broken map is reported when it is opened.
    if (!(error instanceof FormatError)) throw error;
  }
  return found;
}

/** Lays loose files out as their maps expect. */
export function arrangeLoose(loose: Files): Files {
  const arranged = new Map(loose);
  for (const path of mapPaths({ files: loose, edits: new Map() })) {
    for (const [expected, bytes] of findByName(path, loose, loose)) arranged.set(expected, bytes);
  }
  return arranged;
}
