import { fileKind, type FileSource } from '../formats';
import type { Level } from '../level/level';
import { memoize } from '../level/memoize';
import type { ProjectPath } from '../level/paths';

export type Files = ReadonlyMap<ProjectPath, Uint8Array>;

/** A set of Tiled files, and the work on them that has not been written out as files yet. */
export interface Project {
  readonly id: string;
  readonly name: string;
  /** As they were opened or last written out. */
  readonly files: Files;
  /** The maps that differ from their files, or have none yet. */
  readonly edits: ReadonlyMap<ProjectPath, Level>;
}

/** Where a map was left. */
export interface Bookmark {
  readonly view: { readonly x: number; readonly y: number; readonly zoom: number };
  readonly style: string;
}

/** Where the user is in a project. */
export interface Place {
  readonly path: ProjectPath;
  readonly bookmarks: ReadonlyMap<ProjectPath, Bookmark>;
}

export function newProject(name: string, files: Files, edits: Project['edits'] = new Map()): Project {
  // Unlike randomUUID, this also exists on pages served over plain HTTP.
  return { id: crypto.getRandomValues(new Uint32Array(3)).join('-'), name, files, edits };
}

const mapFiles = memoize((files: Files) =>
  [...files].flatMap(([path, bytes]) => (fileKind(path, bytes) === 'map' ? path : [])),
);

/** In the order of a file manager. */
export function mapPaths({ files, edits }: Pick<Project, 'files' | 'edits'>): ProjectPath[] {
  return [...new Set([...mapFiles(files), ...edits.keys()])].sort(
    new Intl.Collator('en', { numeric: true }).compare,
  );
}

/** Windows and macOS take names that differ only in case or in how accents are composed for the same. */
export const folded = (path: string): string => path.normalize().toLowerCase();

export const sourceOf = memoize((files: Files): FileSource => {
  const byFolded = new Map([...files].map(([path, bytes]) => [folded(path), bytes]));
  return (path) => files.get(path) ?? byFolded.get(folded(path));
});
