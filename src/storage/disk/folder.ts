import { FormatError } from '../../formats';
import { LIMITS } from '../../level/limits';
import { fileName, isAbsolute, type ProjectPath } from '../../level/paths';
import { blobOf } from '../background/task';
import { type Entry, entryOf } from './entry';
import { isClutter, mayBelong } from './listing';

export type Folder = FileSystemDirectoryHandle;

export const isInsideFolder = (path: ProjectPath): boolean =>
  !isAbsolute(path) && !path.split(/[\\/]/).includes('..');

/** The files under a folder that can be part of a project. */
export async function listFolder(
  folder: Folder,
  signal?: AbortSignal,
  steps: readonly string[] = [],
): Promise<Entry[]> {
  const entries: Entry[] = [];
  for await (const [name, handle] of folder.entries()) {
    signal?.throwIfAborted();
    const path = [...steps, name].join('/');
    if (handle.kind === 'file') {
      if (mayBelong(path)) entries.push(entryOf(path, await handle.getFile()));
    } else if (!isClutter(name) && steps.length < LIMITS.nesting) {
      for (const entry of await listFolder(handle, signal, [...steps, name])) entries.push(entry);
    }
  }
  return entries;
}

async function handleOf(folder: Folder, path: ProjectPath, create: boolean): Promise<FileSystemFileHandle> {
  if (!isInsideFolder(path)) throw new FormatError(path, `it lies outside the folder “${folder.name}”`);
  let parent = folder;
  for (const step of path.split('/').slice(0, -1)) parent = await parent.getDirectoryHandle(step, { create });
  return parent.getFileHandle(fileName(path), { create });
}

/** Nothing when there is no such file. */
export async function fileInFolder(folder: Folder, path: ProjectPath): Promise<File | undefined> {
  if (!isInsideFolder(path)) return undefined;
  try {
    return await (await handleOf(folder, path, false)).getFile();
  } catch (error) {
    if (error instanceof DOMException && error.name === 'NotFoundError') return undefined;
    throw error;
  }
}

/** The browser writes to a copy and swaps it in on closing, so the file is written whole or not at all. */
export async function writeInFolder(folder: Folder, path: ProjectPath, bytes: Uint8Array): Promise<void> {
  const stream = await (await handleOf(folder, path, true)).createWritable();
  await stream.write(await blobOf(bytes));
  await stream.close();
}

export const sameBytes = (a: Uint8Array, b: Uint8Array | undefined): boolean =>
  a.length === b?.length && a.every((byte, at) => byte === b[at]);
