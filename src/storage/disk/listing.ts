import { checkFileSize, FormatError } from '../../formats';
import { LEDGER } from '../../formats/exportList/words';
import { FORMATS, formatsNamed } from '../../formats/formats';
import { LIMITS } from '../../level/limits';
import { fileName, type ProjectPath } from '../../level/paths';
import type { Files } from '../../project/project';
import { type Entry, entryOf, skippedEntry } from './entry';
import { isGameExtra, readExtras } from './extras';

/** Hidden files and folders, and those that tools fill with thousands of files. */
export const isClutter = (name: string): boolean => /^(\..*[^.]|node_modules|__MACOSX)$/.test(name);

/** What macOS leaves in folders and archives, which nobody misses. */
const SYSTEM_FILE = /(^|\/)(__MACOSX\/|\.DS_Store$|\._)/;

export const isInClutter = (path: ProjectPath): boolean => path.split('/').some(isClutter);

/** Whether, by its path and any size that is known, a file of a folder or an archive can be part of a project. */
export const mayBelong = (path: ProjectPath, size = 0): boolean =>
  formatsNamed(path).some(({ opensAlone, mostBytes = Infinity }) => !opensAlone && size <= mostBytes) &&
  !isInClutter(path);

const isReadHere = (path: ProjectPath, bytes: Uint8Array): boolean =>
  FORMATS.some(({ opensAlone, holds }) => !opensAlone && holds(path, bytes));

/** Whether a project keeps this file of its folder. */
export const belongs = (path: ProjectPath, bytes: Uint8Array): boolean =>
  isReadHere(path, bytes) || isGameExtra(path, bytes);

/** A smaller file can be in memory a few times over while it is refused. */
const WORTH_SCREENING = 2 ** 24;

/** Reading a small file is mostly waiting for the browser. */
const READ_AT_ONCE = 32;

/** Reads every entry, after refusing what is past the limit. `name` is what to call them all in a message. */
export async function readEntries(
  name: string,
  entries: readonly Entry[],
  signal?: AbortSignal,
): Promise<Files> {
  for (const { path, size } of entries) checkFileSize(path, size);
  if (entries.reduce((sum, { size }) => sum + size, 0) > LIMITS.fileBytes) {
    throw new FormatError(
      name,
      `its maps and images together are past the limit of ${LIMITS.fileBytes / 2 ** 20} MB`,
    );
  }
  if (entries.some(({ size }) => size > WORTH_SCREENING))
    await (await import('./screen')).screenEntries(entries, signal);
  const files = new Map<ProjectPath, Uint8Array>();
  for (let start = 0; start < entries.length; start += READ_AT_ONCE) {
    signal?.throwIfAborted();
    const some = entries.slice(start, start + READ_AT_ONCE);
    const read = await Promise.all(some.map(async (entry) => [entry.path, await entry.read()] as const));
    for (const file of read) files.set(...file);
  }
  return files;
}

/** The entry of a folder's file. Finding a file's size takes time, so one that cannot be kept is not opened. */
export async function folderEntry(path: ProjectPath, open: () => Promise<File>): Promise<Entry> {
  // An export may be rewriting it, so it is opened only when it is read.
  if (fileName(path) === LEDGER)
    return { ...skippedEntry(path), read: async () => entryOf(path, await open()).read() };
  if (mayBelong(path)) return entryOf(path, await open());
  const file = isGameExtra(path) && !isInClutter(path) ? await open().catch(() => undefined) : undefined;
  return file ? entryOf(path, file) : skippedEntry(path);
}

/** Without the files that exports have written, unless the folder holds nothing else to open. */
export async function withoutExported(entries: readonly Entry[]): Promise<readonly Entry[]> {
  const ledgers = entries.filter(({ path }) => fileName(path) === LEDGER);
  if (ledgers.length === 0) return entries;
  const exported = await (await import('./exported')).exportedAmong(entries, ledgers);
  const own = entries.filter((entry) => !exported.has(entry) && !ledgers.includes(entry));
  return own.some(({ path }) => mayBelong(path)) ? own : entries;
}

/** The entries that `isKept` refuses. A folder of clutter stands for all that is in it, and ends in a slash. */
export function leftOutOf(entries: readonly Entry[], isKept: (path: ProjectPath) => boolean): ProjectPath[] {
  const shortened = (path: ProjectPath): ProjectPath => {
    const steps = path.split('/');
    const depth = steps.slice(0, -1).findIndex(isClutter);
    return depth < 0 ? path : `${steps.slice(0, depth + 1).join('/')}/`;
  };
  return [
    ...new Set(
      entries.flatMap(({ path }) => (isKept(path) || SYSTEM_FILE.test(path) ? [] : shortened(path))),
    ),
  ];
}

/** What a folder or an archive holds. */
export interface Contents {
  /** Those that Tilewalk reads. */
  readonly files: Files;
  readonly extras: Files;
  readonly leftOut: readonly ProjectPath[];
  /** The files whose names are not UTF-8, as they were read. */
  readonly misnamed: readonly ProjectPath[];
}

/** A zip was packed to be passed on, so all its extras are kept. */
export async function readProjectEntries(
  name: string,
  listed: readonly Entry[],
  from: 'folder' | 'zip',
  signal?: AbortSignal,
): Promise<Contents> {
  const entries = await withoutExported(listed);
  const read = await readEntries(
    name,
    entries.filter(({ path, size }) => mayBelong(path, size)),
    signal,
  );
  const files = new Map([...read].filter(([path, bytes]) => isReadHere(path, bytes)));
  const wanted = entries.filter(({ path }) => !isInClutter(path));
  const extras = await readExtras(
    wanted.filter(({ path }) => !files.has(path) && (from === 'zip' || isGameExtra(path, read.get(path)))),
    signal,
  );
  return {
    files,
    extras,
    leftOut: leftOutOf(entries, (path) => files.has(path) || extras.has(path)),
    misnamed: wanted.flatMap(({ path, hasLegacyName }) =>
      hasLegacyName || path.includes('\uFFFD') ? path : [],
    ),
  };
}
