import { isExportList } from '../../formats/exportList/words';
import { sameBytes } from '../../level/bytes';
import { sameItems } from '../../level/incremental';
import type { Level } from '../../level/level';
import { LIMITS } from '../../level/limits';
import { type ProjectPath, withoutExtension } from '../../level/paths';
import { blobOf, type Task } from '../../storage/background/task';
import { download, type Receipt } from '../../storage/disk/download';
import {
  fileInFolder,
  type Folder,
  isInsideFolder,
  removeFromFolder,
  writeInFolder,
} from '../../storage/disk/folder';
import { writeMap } from '../../storage/largeMaps';
import { sizeOfFiles, writeZip } from '../../storage/largeZips';
import type { Saved } from '../../storage/storedAsSaved';
import { type Files, type Project } from '../../project/project';
import { markWritten } from '../dispatch';
import { finishTool } from '../editing/editing';
import { changedOnDisk, noteInFolder, takeFromDisk } from './folderSync';
import { lackingFrom } from './lackingFiles';
import {
  pathsToSave,
  describeDownload,
  filePlan,
  projectPlan,
  type SavePlan,
  savePlan,
  suppliedArt,
  unconfirmedAfter,
  unsavedAfter,
} from './savePlan';
import { ask, named, notify, whileReading } from '../shell/shell';
import { finishArt } from '../rules/following';
import { describeProject } from '../setWorkspace';
import { getState, setState } from '../store';
import { agreesToDelete, isInTheWay, leavingFiles } from './leavingDisk';

const DOWNLOAD_ALL = { label: 'Download all as zip', run: downloadProject };

async function written(level: Level, path: ProjectPath, task: Task): Promise<Uint8Array> {
  const { bytes, notes } = await writeMap(level, path, task);
  for (const text of notes) notify({ kind: 'info', text });
  return bytes;
}

/** Those of the project's files, as they are now. */
async function filesAt(project: Project, paths: readonly ProjectPath[], task: Task): Promise<Files> {
  const files = new Map<ProjectPath, Uint8Array>();
  for (const path of paths) {
    const level = project.edits.get(path);
    const bytes = level
      ? await written(level, path, task)
      : (project.changes.get(path) ?? project.files.get(path));
    if (bytes) files.set(path, bytes);
  }
  return files;
}

async function zipped(files: Files, task: Task): Promise<Blob> {
  // Refusing would keep users from their own work.
  if (sizeOfFiles(files) > LIMITS.fileBytes) {
    const text = `The zip holds more than the ${LIMITS.fileBytes / 2 ** 20} MB that Tilewalk opens at once. Unpack it, and open a part at a time.`;
    notify({ kind: 'info', text, stays: true });
  }
  return blobOf(await writeZip(files, task), task);
}

/** Notes that `written`, made from the project as it was in `saved`, are now its files, and `deleted` are gone. Later edits stay edits. */
function markSaved(saved: Project, written: Files, deleted: readonly ProjectPath[]): void {
  const state = getState();
  if (state.project.id !== saved.id) return;
  const files = new Map([...written].filter(([path, bytes]) => saved.files.get(path) !== bytes));
  const unsavedFiles = unsavedAfter(state.project, new Set(written.keys()));
  if (files.size + deleted.length === 0 && unsavedFiles === state.project.unsavedFiles) return;
  markWritten(saved, files, deleted, unsavedFiles);
}

/** Asks about files that another program has changed. Resolves to whether saving may go on. */
async function settleConflicts(folder: Folder, seen: Map<ProjectPath, string>, task: Task): Promise<boolean> {
  const { edits, changes, removed } = getState().project;
  const found = await changedOnDisk(folder, [...changes.keys(), ...edits.keys(), ...removed.keys()], seen);
  const theirs = new Map([...found].filter(([path, bytes]) => !sameBytes(bytes, changes.get(path))));
  if (theirs.size === 0) return true;
  const choice = await ask(
    'Changed on disk',
    `Another program has changed ${named([...theirs.keys()])} in “${folder.name}”. Saving would overwrite that with your version.`,
    ['Load from disk', 'Overwrite'],
  );
  if (choice === 'Load from disk') await takeFromDisk(theirs, task);
  return choice !== undefined;
}

/** The save does not wait for it, so no export can hold it up or make it fail. */
function exportSaved(id: string): void {
  const { project } = getState();
  if (project.id !== id || ![...project.files.keys()].some(isExportList)) return;
  import('../export/onSave').then(
    ({ refreshExports }) => refreshExports(project),
    () => notify({ kind: 'error', text: 'Your work is saved, but not exported. Reload the page.' }),
  );
}

async function saveToFolder(folder: Folder, task: Task): Promise<void> {
  if ((await folder.requestPermission({ mode: 'readwrite' })) !== 'granted') {
    notify({
      kind: 'error',
      text: `The browser did not allow writing to “${folder.name}”.`,
      action: DOWNLOAD_ALL,
    });
    return;
  }
  await finishArt(task);
  const seen = new Map<ProjectPath, string>();
  if (!(await settleConflicts(folder, seen, task))) return;
  const { project } = getState();
  const leaving = await leavingFiles(folder, project);
  if (leaving.length > 0 && !(await agreesToDelete(folder, leaving, task))) return;
  const art: ProjectPath[] = [];
  for (const path of suppliedArt(project))
    if (isInsideFolder(path) && !(await fileInFolder(folder, path))) art.push(path);
  const files = await filesAt(project, [...art, ...pathsToSave(project)], task);
  // Making a large map's file takes long enough for another program to have written meanwhile.
  const changedSince = await changedOnDisk(folder, [...files.keys(), ...leaving], seen);
  task.signal?.throwIfAborted();
  if (getState().project.folder !== folder) throw new Error('Not saved, since another project was opened.');
  if (changedSince.size > 0) return saveToFolder(folder, task);
  const outside = [...files.keys()].filter((path) => !isInsideFolder(path));
  const done = new Map<ProjectPath, Uint8Array>();
  const deleted = new Set(project.removed.keys());
  for (const path of leaving) deleted.delete(path);
  async function remove(paths: readonly ProjectPath[]): Promise<void> {
    for (const path of paths.filter((each) => !deleted.has(each))) {
      await removeFromFolder(folder, path);
      deleted.add(path);
    }
  }
  try {
    await remove(leaving.filter(isInTheWay([...files.keys()])));
    for (const [path, bytes] of files) {
      if (outside.includes(path)) continue;
      await writeInFolder(folder, path, bytes);
      done.set(path, bytes);
    }
    // Last, so that a save which is cut short leaves every file under one name or the other.
    await remove(leaving);
  } finally {
    markSaved(project, done, [...deleted]);
    if (getState().project.id === project.id) noteInFolder(done.keys(), [...deleted]);
  }
  const where = `“${folder.name}”`;
  const deeds = [
    done.size > 0 && `Saved ${named([...done.keys()])} to ${where}.`,
    leaving.length > 0 && `Removed ${named(leaving)}.`,
  ];
  notify({ kind: 'info', text: deeds.filter(Boolean).join(' ') || `Nothing new to save to ${where}.` });
  exportSaved(project.id);
  if (outside.length > 0) {
    notify({
      kind: 'error',
      text: `Not saved, being outside ${where}: ${named(outside)}.`,
      action: DOWNLOAD_ALL,
    });
  }
}

/** Hands `files` to the user, and says what they are. Resolves to nothing if the user cancels. */
async function deliver(
  project: Project,
  plan: SavePlan,
  files: Files,
  task: Task,
): Promise<Receipt | undefined> {
  const [only] = plan.kind === 'file' ? files.values() : [];
  const content = await (only ? blobOf(only, task) : zipped(files, task));
  const lacking = await lackingFrom(project, plan);
  task.signal?.throwIfAborted();
  const receipt = await download(plan.name, content);
  if (!receipt) return undefined;
  const gone = plan.kind === 'project' && project.unsavedFiles !== 'all' ? [...project.removed.keys()] : [];
  const replaces =
    gone.length > 0 ? ` It no longer has ${named(gone)}, so unpack it into an empty folder.` : '';
  const text = describeDownload(plan, receipt, lacking) + replaces;
  const showAll = {
    label: 'Show',
    run: () => void ask('Not in the zip', 'Tilewalk does not hold these files.', [], lacking.toSorted()),
  };
  // A plain download can be cancelled unseen, so there is always a way to have it all again.
  const again = receipt.isConfirmed ? undefined : { ...DOWNLOAD_ALL, label: 'Download again' };
  const action = plan.kind !== 'project' ? DOWNLOAD_ALL : lacking.length > 0 ? showAll : again;
  // It takes the place of what was said of the download before.
  setState({
    notices: getState().notices.filter((old) => old.kind === 'error' || old.action?.run !== downloadProject),
  });
  const isOffered = action === showAll || getState().project.id === project.id;
  notify({ kind: 'info', text, action: isOffered ? action : undefined, stays: action === showAll });
  return receipt;
}

/** Resolves to what was downloaded, or to nothing if the user cancels. */
export async function downloadAs(project: Project, plan: SavePlan, task: Task): Promise<Saved | undefined> {
  const files = await filesAt(project, plan.paths, task);
  const receipt = await deliver(project, plan, files, task);
  if (!receipt) return undefined;
  const unconfirmed = unconfirmedAfter(project, files, receipt);
  // The files of a project with a folder must stay what is in that folder.
  if (!project.folder && getState().project.id === project.id) {
    markSaved(project, files, plan.kind === 'project' ? [...project.removed.keys()] : []);
    if (!sameItems(unconfirmed, project.unconfirmed ?? [])) describeProject({ unconfirmed });
  }
  return { files, unconfirmed };
}

async function saveAsDownload(task: Task): Promise<void> {
  await finishArt(task);
  const { project, path } = getState();
  await downloadAs(project, savePlan(project, path, new Date()), task);
}

/** Saves run one after another, so that a slow one never overwrites a later one. */
let latest: { readonly project?: Project; readonly done: Promise<boolean> } = { done: Promise.resolve(true) };

/** Writes what changed back into the project's folder if it has one, and otherwise downloads it. */
export function save(): Promise<boolean> {
  finishTool();
  const { project } = getState();
  // A double click is one save: its second half must not download what the user has just cancelled.
  if (latest.project === project) return latest.done;
  const { id, folder } = project;
  const done: Promise<boolean> = latest.done
    .then(
      () =>
        getState().project.id === id &&
        whileReading('Saving', (task) => (folder ? saveToFolder(folder, task) : saveAsDownload(task))),
    )
    .finally(() => {
      if (latest.done === done) latest = { done };
    });
  latest = { project, done };
  return done;
}

export function downloadProject(): Promise<boolean> {
  return downloadWhole();
}

/** Without `other`, the open project. */
export function downloadWhole(other?: Project): Promise<boolean> {
  return whileReading('Packing the project', async (task) => {
    if (!other) await finishArt(task);
    const project = other ?? getState().project;
    await downloadAs(project, projectPlan(project), task);
  });
}

/** An export, which leaves the map as unsaved as it was. */
export function downloadMap(extension: 'tmx' | 'tmj'): Promise<boolean> {
  return whileReading('Saving', async (task) => {
    const { project, path, desk } = getState();
    const target = `${withoutExtension(path)}.${extension}`;
    const files = new Map([[target, await written(desk.settled, target, task)]]);
    await deliver(project, filePlan(target), files, task);
  });
}
