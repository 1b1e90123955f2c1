import { checkFileSize, FormatError } from '../../formats';
import { isLdtk, LDTK_EXTENSIONS } from '../../formats/ldtk/detect';
import {
  holdsSokoban,
  isSokobanPath,
  SOKOBAN_EXTENSIONS,
  SOKOBAN_LIMITS,
} from '../../formats/sokoban/collection';
import { LIMITS } from '../../level/limits';
import { extensionOf, type ProjectPath } from '../../level/paths';
import { type Files, kindOf } from '../project';
import type { Entry } from './entry';

/** Settings and layouts that belong with a project's maps. */
const COMPANIONS = ['tiled-project', 'world'];
const EXTENSIONS = [
  ...COMPANIONS,
  ...SOKOBAN_EXTENSIONS,
  ...LDTK_EXTENSIONS,
  'tmx',
  'tmj',
  'tsx',
  'tsj',
  'tx',
  'tj',
  'json',
  'xml',
  'png',
  'jpg',
  'jpeg',
  'gif',
  'bmp',
  'webp',
];

/** Hidden files and folders, and those that tools fill with thousands of files. */
export const isClutter = (name: string): boolean => /^(\..*[^.]|node_modules|__MACOSX)$/.test(name);

/** Whether, by its path, a file of a folder or an archive can be part of a Tiled project. */
export const mayBelong = (path: ProjectPath): boolean =>
  EXTENSIONS.includes(extensionOf(path)) && !path.split('/').some(isClutter);

export const belongs = (path: ProjectPath, bytes: Uint8Array): boolean =>
  kindOf(path, bytes) !== 'other' ||
  COMPANIONS.includes(extensionOf(path)) ||
  holdsSokoban(path, bytes) ||
  isLdtk(path, bytes);

/** A smaller file can be in memory a few times over while it is refused. */
const WORTH_SCREENING = 2 ** 24;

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
  for (const entry of entries) {
    signal?.throwIfAborted();
    files.set(entry.path, await entry.read());
  }
  return files;
}

/** Reads the files of a folder or an archive that are part of a Tiled project. */
export async function readProjectEntries(
  name: string,
  entries: readonly Entry[],
  signal?: AbortSignal,
): Promise<Files> {
  const files = await readEntries(
    name,
    entries.filter(
      ({ path, size }) => mayBelong(path) && !(isSokobanPath(path) && size > SOKOBAN_LIMITS.bytes),
    ),
    signal,
  );
  return new Map([...files].filter(([path, bytes]) => belongs(path, bytes)));
}
