import { apply } from '../edit/desk';
import { checkFileSize, readLevel } from '../formats';
import type { ProjectPath } from '../level/paths';
import { referencesOf } from '../level/references';
import { fileInFolder, type Folder, listFolder, sameBytes } from '../storage/disk/folder';
import { belongs } from '../storage/disk/listing';
import { currentSource, type Files, withFiles } from '../storage/project';
import { decodeImages, outdate, refreshOpenMap, withMap } from './refresh';
import { dismiss, messageOf, named, notify } from './shell';
import { getState, levelOf, type OpenMap, setState } from './store';

/** When each file was last seen to be modified, and its size then; so that only a changed one is read. */
const stamps = new WeakMap<Folder, Map<ProjectPath, string>>();

/** What is on disk in place of the project's version of each of `paths`, where that differs. */
export async function changedOnDisk(
  folder: Folder,
  paths: Iterable<ProjectPath>,
  seen?: Map<ProjectPath, string>,
): Promise<Files> {
  const changed = new Map<ProjectPath, Uint8Array>();
  for (const path of paths) {
    const file = await fileInFolder(folder, path);
    const stamp = `${file?.lastModified ?? ''} ${file?.size ?? ''}`;
    if (!file || seen?.get(path) === stamp) continue;
    checkFileSize(path, file.size);
    const bytes = new Uint8Array(await file.arrayBuffer());
    seen?.set(path, stamp);
    if (!sameBytes(bytes, getState().project.files.get(path))) changed.set(path, bytes);
  }
  return changed;
}

/** Makes files from disk the project's own. An open map takes its new file as a step that can be undone. */
export function takeFromDisk(files: Files): void {
  const state = getState();
  let project = withFiles(state.project, files);
  function reloaded(path: ProjectPath, map: OpenMap): OpenMap {
    if (!files.has(path)) return { desk: map.desk, pristine: map.pristine };
    const { level } = readLevel(path, currentSource(project));
    const fresh = {
      desk: apply(map.desk, 'Reload from disk', (editor) => ({ ...editor, level })),
      pristine: level,
    };
    project = withMap(project, path, fresh);
    return fresh;
  }
  const open = reloaded(state.path, state);
  const parked = new Map([...state.parked].map(([path, map]) => [path, reloaded(path, map)]));
  outdate([...files.keys()], true);
  setState({ ...open, parked, project });
  refreshOpenMap();
  void decodeImages(levelOf(getState()));
}

/**
 * Takes up what other programs have changed in the project's folder: the open map and its files, or with
 * `everything` all files. What was also changed here is left for saving to ask about.
 */
export async function syncFolder(everything: boolean): Promise<void> {
  const { project, path, desk } = getState();
  const { folder } = project;
  if (!folder) return;
  const folderLocked = (await folder.queryPermission({ mode: 'read' })) !== 'granted';
  if (folderLocked !== getState().folderLocked) setState({ folderLocked });
  if (folderLocked) return;
  const seen = new Map(stamps.get(folder));
  const used = [path, ...referencesOf(desk.history.present).keys()];
  const paths = everything ? (await listFolder(folder)).map((entry) => entry.path) : used;
  const changed = await changedOnDisk(folder, paths, seen);

  // Whatever happened meanwhile comes first; the next look finds the same files again.
  const now = getState();
  if (now.project.files !== project.files || now.desk.active || now.play || now.busy) return;
  stamps.set(folder, seen);
  const isFree = (file: ProjectPath): boolean =>
    !now.project.edits.has(file) && !now.project.changes.has(file);
  const fresh = new Map([...changed].filter(([file, bytes]) => isFree(file) && belongs(file, bytes)));
  // Once the work here is undone, such a file must be looked at again.
  for (const file of changed.keys()) if (!isFree(file)) seen.delete(file);
  if (fresh.size === 0) return;
  try {
    takeFromDisk(fresh);
    // A file that could not be read a moment ago has been mended.
    for (const notice of now.notices)
      if ([...fresh.keys()].some((file) => notice.text.startsWith(`${file}:`))) dismiss(notice);
    const shown = used.filter((file) => fresh.has(file));
    if (shown.length > 0) notify({ kind: 'info', text: `Reloaded ${named(shown)} from disk.` });
  } catch (error) {
    notify({ kind: 'error', text: messageOf(error) });
  }
}

export async function unlockFolder(): Promise<void> {
  await getState().project.folder?.requestPermission({ mode: 'readwrite' });
  await syncFolder(true);
}
