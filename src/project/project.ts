import { type FileKind, fileKind, type FileSource } from '../formats';
import { sameBytes } from '../level/bytes';
import type { Level } from '../level/level';
import { memoize } from '../level/memoize';
import { type ProjectPath, withoutExtension } from '../level/paths';

export type Files = ReadonlyMap<ProjectPath, Uint8Array>;

/** The new path of each file or folder, by its old one. */
export type Moves = ReadonlyMap<ProjectPath, ProjectPath>;

/**
 * Which of a project's `files` the user has nowhere else: all those of a link or an import, the one map of an example
 * and its art, or only the art that Tilewalk supplied.
 */
export type UnsavedFiles = 'all' | 'example' | 'built-in' | 'none';

/** A set of Tiled files, and the work on them that has not been written out as files yet. */
export interface Project {
  readonly id: string;
  readonly name: string;
  /** As they were opened or last written out, but for those in `removed`. */
  readonly files: Files;
  /** The files that were deleted or moved away since. They leave the disk on Save. */
  readonly removed: Files;
  /** The maps that were edited as levels, and differ from their files or have none yet. */
  readonly edits: ReadonlyMap<ProjectPath, Level>;
  /** All else that differs from `files` or is not among them, such as a map in which only a reference was rewritten. */
  readonly changes: Files;
  readonly unsavedFiles: UnsavedFiles;
  /** The files whose latest work is only in a download that may have been cancelled unseen. */
  readonly unconfirmed?: readonly ProjectPath[];
  /** What its folder or zip held that it did not take. */
  readonly leftOut?: readonly ProjectPath[];
  /** The folder on disk that it was opened from, where the browser can write there. */
  readonly folder?: FileSystemDirectoryHandle;
  /** The files that were seen in that folder. Others, such as those that the user located, are not missed there. */
  readonly inFolder?: ReadonlySet<ProjectPath>;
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

/** Unless `rest` says otherwise, none of it counts as saved. */
export function newProject(name: string, files: Files, rest: Partial<Project> = {}): Project {
  // Unlike randomUUID, this also exists on pages served over plain HTTP.
  const id = crypto.getRandomValues(new Uint32Array(3)).join('-');
  return {
    edits: new Map(),
    changes: new Map(),
    removed: new Map(),
    unsavedFiles: 'all',
    ...rest,
    id,
    name,
    files,
  };
}

export const kindOf = fileKind;

/** A project of just these files, for reading its maps. */
export const bareProject = memoize((files: Files) => newProject('', files));

const COLLATOR = new Intl.Collator('en', { numeric: true });

/** `cave.tmx` comes before `cave-2.tmx`, and that before `cave-10.tmx`. */
export const byName = (a: ProjectPath, b: ProjectPath): number =>
  COLLATOR.compare(withoutExtension(a), withoutExtension(b)) || COLLATOR.compare(a, b);

/** In the order of a file manager. */
export const mapsAmong = memoize((files: Files): readonly ProjectPath[] =>
  [...files].flatMap(([path, bytes]) => (kindOf(path, bytes) === 'map' ? path : [])).sort(byName),
);

const overlaid = memoize((files: Files) =>
  memoize((changes: Files): Files => new Map([...files, ...changes])),
);

/** The project's files as they are now, but for the edits to levels. It is the same object until one changes. */
export const currentFiles = ({ files, changes }: Pick<Project, 'files' | 'changes'>): Files =>
  overlaid(files)(changes);

/** The project's maps, in the order of a file manager. */
export function mapsOf(project: Project): readonly ProjectPath[] {
  const files = currentFiles(project);
  const added = [...project.edits.keys()].filter((path) => !files.has(path));
  return added.length === 0 ? mapsAmong(files) : [...mapsAmong(files), ...added].sort(byName);
}

/** Every file's path, in no order. */
export const pathsIn = (project: Project): ProjectPath[] => [
  ...new Set([...currentFiles(project).keys(), ...project.edits.keys()]),
];

export const hasFile = ({ files, changes, edits }: Project, path: ProjectPath): boolean =>
  files.has(path) || changes.has(path) || edits.has(path);

/** Whether the file differs from the one that was opened or last saved, or there was none. */
export const isChanged = ({ changes, edits }: Project, path: ProjectPath): boolean =>
  changes.has(path) || edits.has(path);

/** Whether there is no unsaved work on the file, not even its deletion. */
export const isFree = (project: Project, path: ProjectPath): boolean =>
  !isChanged(project, path) && !project.removed.has(path);

/** The file as it was opened or last saved, also if it has been deleted since. */
export const savedBytes = ({ files, removed }: Project, path: ProjectPath): Uint8Array | undefined =>
  files.get(path) ?? removed.get(path);

/** Windows and macOS take names that differ only in case or in how accents are composed for the same. */
export const folded = (path: string): string => path.normalize().toLowerCase();

/** Whether there cannot be files at both folded paths: they are one, or one is a folder of the other. */
export const isOneName = (a: string, b: string): boolean =>
  a === b || a.startsWith(`${b}/`) || b.startsWith(`${a}/`);

const spellings = memoize((files: Files) => new Map([...files.keys()].map((path) => [folded(path), path])));

/** How `files` spell a path, if they have such a file. */
export const spellingAmong = (files: Files, path: ProjectPath): ProjectPath =>
  files.has(path) ? path : (spellings(files).get(folded(path)) ?? path);

export const spellingIn = (project: Project, path: ProjectPath): ProjectPath =>
  spellingAmong(currentFiles(project), path);

export const sourceOf = memoize(
  (files: Files): FileSource =>
    (path) =>
      files.get(spellingAmong(files, path)),
);

/** Reads `currentFiles`. It is the same function until one changes. */
export const currentSource = (project: Pick<Project, 'files' | 'changes'>): FileSource =>
  sourceOf(currentFiles(project));

export const filesOfKind = (project: Project, kind: FileKind): [ProjectPath, Uint8Array][] =>
  [...currentFiles(project)].filter(([path, bytes]) => kindOf(path, bytes) === kind);

/** The project once `written` is what its files hold, and there are none at `deleted`. */
export function withFiles(project: Project, written: Files, deleted: readonly ProjectPath[] = []): Project {
  const gone = new Set(deleted);
  const others = <Value>(entries: ReadonlyMap<ProjectPath, Value>): Map<ProjectPath, Value> =>
    new Map([...entries].filter(([path]) => !written.has(path) && !gone.has(path)));
  return {
    ...project,
    files: new Map([...project.files, ...written].filter(([path]) => !gone.has(path))),
    removed: others(project.removed),
    edits: others(project.edits),
    changes: others(project.changes),
  };
}

/** `wanted`, or if the project has a file of that name, the same with a number. */
export const unusedPath = (project: Project, wanted: ProjectPath): ProjectPath => placesFor(project)(wanted);

/** As `unusedPath` for any number of new files, none of which takes another's place. One with the same `bytes` is shared. */
export function placesFor(project: Project): (wanted: ProjectPath, bytes?: Uint8Array) => ProjectPath {
  const files = currentFiles(project);
  const taken = new Map(pathsIn(project).map((path) => [folded(path), { path, bytes: files.get(path) }]));
  return (wanted, bytes) => {
    for (let number = 1; ; number++) {
      const path = number === 1 ? wanted : wanted.replace(/(\.rules\.json|\.[^./]+)?$/i, `-${number}$1`);
      const other = taken.get(folded(path)) ?? { path, bytes };
      const isFree = !taken.has(folded(path));
      taken.set(folded(path), other);
      if (isFree || (bytes && sameBytes(bytes, other.bytes))) return other.path;
    }
  };
}
