import { FormatError } from '../../formats';
import { LIMITS } from '../../level/limits';
import { fileName, isAbsolute, type ProjectPath } from '../../level/paths';
import { blobOf } from '../background/task';
import { type Entry, skippedEntry } from './entry';
import { extrasThatFit } from './extras';
import { folderEntry, isClutter, mayBelong, withoutExported } from './listing';

export type Folder = FileSystemDirectoryHandle;

export const isInsideFolder = (path: ProjectPath): boolean =>
  !isAbsolute(path) && !path.split(/[\\/]/).includes('..');

/** The files under a folder, and the folders that were not looked into. */
export async function listWholeFolder(root: Folder, signal?: AbortSignal): Promise<Entry[]> {
  const entries: Entry[] = [];
  async function visit(folder: Folder, steps: readonly string[]): Promise<void> {
    for await (const [name, handle] of folder.entries()) {
      signal?.throwIfAborted();
      const path = [...steps, name].join('/');
      if (handle.kind === 'file') entries.push(await folderEntry(path, () => handle.getFile()));
      else if (isClutter(name) || steps.length >= LIMITS.nesting) entries.push(skippedEntry(`${path}/`));
      else await visit(handle, [...steps, name]);
    }
  }
  await visit(root, []);
  return entries;
}

/** The files under a folder that a project would keep. */
export async function listFolder(folder: Folder): Promise<Entry[]> {
  const entries = await withoutExported(await listWholeFolder(folder));
  const isRead = ({ path }: Entry): boolean => mayBelong(path);
  return [...entries.filter(isRead), ...extrasThatFit(entries.filter((entry) => !isRead(entry)))];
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
    // The second is a folder in the file's place, or a file in that of one of its folders.
    if (error instanceof DOMException && ['NotFoundError', 'TypeMismatchError'].includes(error.name))
      return undefined;
    throw error;
  }
}

/** The browser writes to a copy and swaps it in on closing, so the file is written whole or not at all. */
export async function writeInFolder(folder: Folder, path: ProjectPath, bytes: Uint8Array): Promise<void> {
  const stream = await (await handleOf(folder, path, true)).createWritable();
  await stream.write(await blobOf(bytes));
  await stream.close();
}

/** Deletes a file, and the folders that it leaves empty. */
export async function removeFromFolder(folder: Folder, path: ProjectPath): Promise<void> {
  const [name = '', ...rest] = path.split('/');
  if (rest.length > 0) {
    const inner = await folder.getDirectoryHandle(name);
    await removeFromFolder(inner, rest.join('/'));
    if (!(await inner.keys().next()).done) return;
  }
  await folder.removeEntry(name);
}
