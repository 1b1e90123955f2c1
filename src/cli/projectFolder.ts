// The whole project on disk, for the commands that work on all of it.
import { createHash } from 'node:crypto';
import { type Dirent, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { FormatError, orFormatError } from '../formats';
import { exportedHashes, formsOf, HASH_BYTES } from '../formats/exportList/ledger';
import { LEDGER } from '../formats/exportList/words';
import { isTiledProject } from '../formats/tiledProject';
import { extensionOf, fileName, type ProjectPath } from '../level/paths';
import type { Files } from '../project/project';
import { diskPath, projectPath, readFromDisk, shownPath } from './disk';
import { UsageError } from './messages';
import { nearestAbove } from './tiledProject';

/** A folder with more below it is a home folder or a whole disk, and no project, unless it is said to be one. */
export const MOST_ENTRIES = { guessed: 20_000, stated: 200_000 } as const;

const TILED_FILES = ['tmx', 'tmj', 'tsx', 'tsj', 'tx', 'tj', 'world', 'tiled-project'];
/** Files that are Tiled's only if their content says so. */
const MAYBE_TILED = ['json', 'xml', 'txt'];

export function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

/** Whether the absolute path `file` is `folder` or lies in it. */
export function isWithin(file: string, folder: string): boolean {
  const path = relative(folder, file);
  return path.split(sep)[0] !== '..' && !isAbsolute(path);
}

/** An absolute path with no link in it. It need not exist. */
export const realPath = (file: string): string => orNothing(() => realpathSync(file)) ?? placeOf(file);

/** The same, but its last step may be a link. */
export const placeOf = (file: string): string =>
  dirname(file) === file ? file : join(realPath(dirname(file)), basename(file));

interface Listing {
  readonly files: string[];
  /** To files and to folders. */
  readonly links: string[];
}

/** A link to a folder is followed, unless that would list files twice. */
function listingOf(root: string, most: number): Listing | undefined {
  const [folders, tops] = [[root], [realPath(resolve(root))]];
  const { files, links }: Listing = { files: [], links: [] };
  function follow(link: string): void {
    const end = realPath(resolve(link));
    if (tops.some((top) => isWithin(end, top) || isWithin(top, end))) return;
    tops.push(end);
    folders.push(link);
  }
  for (const folder of folders) {
    for (const entry of entriesOf(folder)) {
      const [path, isLink] = [join(folder, entry.name), entry.isSymbolicLink()];
      if (isLink) links.push(path);
      if (!(isLink ? isFolder(path) : entry.isDirectory())) files.push(path);
      else if (entry.name.startsWith('.') || entry.name === 'node_modules') continue;
      else if (isLink) follow(path);
      else folders.push(path);
    }
    if (folders.length + files.length > most) return undefined;
  }
  return { files: withoutExported(files), links };
}

/** Without the files that exports have written, unless there are no others. */
function withoutExported(files: string[]): string[] {
  const ledgers = files.filter((file) => basename(file) === LEDGER);
  if (ledgers.length === 0) return files;
  const read = (path: ProjectPath): Uint8Array | undefined => orNothing(() => readFromDisk(path));
  const known = exportedHashes(ledgers.map((file) => [projectPath(file), read(projectPath(file))]));
  function isExported(path: ProjectPath): boolean {
    const hashes = known.get(path.normalize());
    const bytes = hashes && read(path);
    for (const form of bytes ? formsOf(path, bytes) : [])
      if (hashes?.includes(createHash('sha256').update(form).digest().toString('hex', 0, HASH_BYTES)))
        return true;
    return false;
  }
  const own = files.filter((file) => !isExported(projectPath(file)));
  return own.length > ledgers.length ? own : files;
}

/** Without hidden folders and `node_modules`. Nothing if there are more than `most` entries. */
export const filesUnder = (root: string, most: number): string[] | undefined => listingOf(root, most)?.files;

export const isFolder = (file: string): boolean => orNothing(() => statSync(file).isDirectory()) ?? false;

/** Nothing where the system refuses, as it does for a path through a file. */
export function orNothing<Result>(look: () => Result): Result | undefined {
  try {
    return look();
  } catch {
    return undefined;
  }
}

export interface ProjectFolder {
  readonly root: string;
  /** Every file, by its path from the root. Those that were not read are empty. */
  readonly files: Files;
  /** The symbolic links in it, by their absolute paths. */
  readonly links: readonly string[];
  /** The path from the root of what the user has named. Throws a `UsageError` if that lies outside. */
  pathOf(argument: string): ProjectPath;
  /** The path that the functions of `disk.ts` take. */
  onDisk(path: ProjectPath): ProjectPath;
  /** As a user would name it. */
  shown(path: ProjectPath): string;
}

interface Options {
  /** What `--project` said. Without it the root is the folder of the nearest `.tiled-project`, or the current one. */
  readonly project?: string;
  /** The folder from which "nearest" is counted. */
  readonly near?: string;
  /** Which files to read besides Tiled's own, such as images. */
  readonly alsoReads?: (path: ProjectPath) => boolean;
}

export function openProjectFolder({ project, near = '.', alsoReads }: Options = {}): ProjectFolder {
  const [found] = project === undefined ? nearestAbove(projectPath(join(near, 'any')), isTiledProject) : [];
  const root = resolve(project ?? (found ? dirname(diskPath(found)) : '.'));
  if (!isFolder(root)) throw new FormatError(projectPath(root), 'there is no such folder');
  const most = (project ?? found) ? MOST_ENTRIES.stated : MOST_ENTRIES.guessed;
  const listed = listingOf(root, most);
  if (!listed)
    throw new UsageError(
      `${root} holds more than ${most.toLocaleString('en')} files; name the game's own folder with --project`,
    );

  const onDisk = (path: ProjectPath): ProjectPath => projectPath(resolve(root, path));
  const within = (folder: string, file: string): ProjectPath => relative(folder, file).replaceAll(sep, '/');
  function pathOf(argument: string): ProjectPath {
    const file = resolve(argument);
    if (isWithin(placeOf(file), realPath(root))) return within(realPath(root), placeOf(file));
    if (isWithin(file, root)) return within(root, file);
    throw new UsageError(`${argument} lies outside the project, ${root}; name its root with --project`);
  }
  function read(path: ProjectPath): Uint8Array | undefined {
    if (TILED_FILES.includes(extensionOf(path))) return readFromDisk(onDisk(path));
    if (!MAYBE_TILED.includes(extensionOf(path)) && !alsoReads?.(path)) return undefined;
    // Another program's large or private file is no reason to stop.
    const bytes = orFormatError(() => readFromDisk(onDisk(path)));
    return bytes instanceof FormatError ? undefined : bytes;
  }
  // macOS leaves a `._` twin beside each file on foreign disks.
  const paths = listed.files
    .map((file) => within(root, file))
    .filter((path) => !fileName(path).startsWith('._'));
  const files = new Map(paths.sort().map((path) => [path, read(path) ?? new Uint8Array()]));
  return { root, files, links: listed.links, pathOf, onDisk, shown: (path) => shownPath(onDisk(path)) };
}
