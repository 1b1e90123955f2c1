import { checkFileSize } from '../../formats';
import type { ProjectPath } from '../../level/paths';
import { referencesOf } from '../../level/references';
import { asepriteOf } from '../../project/aseprite/link';
import { hasWritten } from '../../project/history';
import { readableLevel } from '../../project/maps';
import { areSameBytes, finish, type Task } from '../../storage/background/task';
import { fileInFolder, type Folder, listFolder } from '../../storage/disk/folder';
import { belongs } from '../../storage/disk/listing';
import { prepareIfSound, prepareTileset } from '../../storage/largeMaps';
import {
  currentFiles,
  currentSource,
  type Files,
  folded,
  isFree,
  type Project,
  savedBytes,
  sourceOf,
  spellingIn,
  withFiles,
} from '../../project/project';
import { tiledProjectsOf } from '../../project/classes';
import { changeHistory, commitPlan, planned, travelInSlices } from '../dispatch';
import { describeProject } from '../setWorkspace';
import { dismiss, named, notify, whileBusy } from '../shell/shell';
import { getState, setState } from '../store';
import { reshapedAmong } from '../../project/sheets';
import { readTilesets } from '../../project/tilesets';
import { sheetMove } from '../../edit/tilesets/sheetMove';

/** When each file was last seen to be modified, and its size then; so that only a changed one is read. */
const stamps = new WeakMap<Folder, Map<ProjectPath, string>>();

/** What is on disk in place of the project's version of each of `paths`, where that differs. */
export async function changedOnDisk(
  folder: Folder,
  paths: Iterable<ProjectPath>,
  seen?: Map<ProjectPath, string>,
): Promise<Files> {
  const changed = new Map<ProjectPath, Uint8Array>();
  const found = await Promise.all(
    [...paths].map(async (path) => [path, await fileInFolder(folder, path)] as const),
  );
  for (const [path, file] of found) {
    // A file that left the project and is put back has the time that it had.
    const stamp = [file?.lastModified, file?.size, !savedBytes(getState().project, path)].join();
    if (!file || seen?.get(path) === stamp) continue;
    checkFileSize(path, file.size);
    const bytes = new Uint8Array(await file.arrayBuffer());
    seen?.set(path, stamp);
    const { project } = getState();
    // A file that is to get a name in another case may be found under that name already.
    if (await areSameBytes(bytes, project.files.get(path) ?? sourceOf(project.removed)(path))) continue;
    changed.set(path, bytes);
    await prepareTileset(path, bytes);
    if (path === getState().path || hasWritten(getState().history, path))
      await prepareIfSound(path, () => bytes);
  }
  return changed;
}

/** Whether the files would lay out the tiles of a sheet otherwise. */
function* wouldReshape(project: Project, files: Files): Generator<number, boolean> {
  const after = withFiles(project, files);
  yield* readTilesets(after, files.keys());
  return reshapedAmong(project, after, files.keys(), sheetMove).length > 0;
}

const SHEET_CUT = 'Smaller sheet from disk';

/** Takes back the erasing of tiles, if that was the last step, none of it is saved, and its sheet is among `files`. */
async function withoutSheetCut(files: Files, task: Task): Promise<void> {
  const { history, project } = getState();
  const step = history.past.at(-1);
  const isOpen = (path: ProjectPath): boolean =>
    files.has(path) || project.edits.has(path) || project.changes.has(path);
  if (step?.label !== SHEET_CUT || ![...step.documents.keys()].every(isOpen)) return;
  await travelInSlices('past', [step], task);
  changeHistory(({ past, future }) => ({ past, future: future.filter(({ label }) => label !== SHEET_CUT) }));
}

/**
 * Makes files from disk the project's own. Where a sheet has another layout now, the maps that were not changed along
 * with it are renumbered. If that erases tiles it is an undo step, which the sheet's next change takes back by itself.
 */
export async function takeFromDisk(files: Files, task: Task = {}): Promise<void> {
  await withoutSheetCut(files, task);
  const { edits, changes } = getState().project;
  // A file that the user changes meanwhile is left for saving to ask about.
  const isAsItWas = (now: Project, path: ProjectPath): boolean =>
    now.edits.get(path) === edits.get(path) && now.changes.get(path) === changes.get(path);
  const plan = await planned(
    ({ project }) => ({ files: new Map([...files].filter(([path]) => isAsItWas(project, path))) }),
    task,
  );
  const { cut, documents } = plan.followed;
  commitPlan(
    cut.length > 0 ? { ...plan, transaction: { ...plan.transaction, step: { label: SHEET_CUT } } } : plan,
  );
  const maps = [...documents].flatMap(([path, { level }]) => (level ? path : []));
  if (maps.length === 0) return;
  const text = `A sheet has changed its size on disk. The tiles of ${named(maps)} keep their look; save to keep that.`;
  notify({ kind: 'info', text });
}

/** Notes which files are known to be in the folder, and which are known not to be. */
export function noteInFolder(found: Iterable<ProjectPath>, gone: readonly ProjectPath[] = []): void {
  const { files, removed, inFolder = new Set<ProjectPath>() } = getState().project;
  const fresh = [...found].filter((path) => !inFolder.has(path) && (files.has(path) || removed.has(path)));
  if (fresh.length === 0 && !gone.some((path) => inFolder.has(path))) return;
  const known = new Set([...inFolder, ...fresh]);
  for (const path of gone) known.delete(path);
  describeProject({ inFolder: known });
}

/** Those of `paths` that the project took from the folder, and that are no longer there under that very name. */
async function goneAmong(
  { folder, files, inFolder }: Project,
  paths: readonly ProjectPath[],
  listed: ReadonlySet<ProjectPath> = new Set(),
): Promise<ProjectPath[]> {
  const doubtful = paths.filter((path) => files.has(path) && inFolder?.has(path) && !listed.has(path));
  if (!folder || doubtful.length === 0) return [];
  const names = new Set([...listed].map(folded));
  // A listing leaves out hidden folders and what is too large.
  const areThere = await Promise.all(
    doubtful.map(async (path) => !names.has(folded(path)) && (await fileInFolder(folder, path))),
  );
  return doubtful.filter((_, at) => !areThere[at]);
}

/** Many programs write a file by deleting it first, and git takes a moment to change branches. */
const GONE_AFTER_MS = 400;

/**
 * Takes up what other programs have changed in the project's folder: the open map and its files, or with
 * `everything` all files. What was also changed here is left for saving to ask about.
 * Resolves to `later` if it had to give way to the user's work.
 */
export async function syncFolder(everything: boolean, hasWaited = false): Promise<'later' | undefined> {
  const { project, path, desk } = getState();
  const { folder } = project;
  if (!folder) return;
  const folderLocked = (await folder.queryPermission({ mode: 'read' })) !== 'granted';
  if (folderLocked !== getState().folderLocked) setState({ folderLocked });
  if (folderLocked) return;
  const seen = new Map(stamps.get(folder));
  const used = [
    path,
    ...[...referencesOf(desk.settled).keys()].map((file) => spellingIn(project, file)),
    ...desk.settled.characters
      .flatMap(({ tileset }) => asepriteOf(currentSource(project), tileset) ?? [])
      .map((file) => spellingIn(project, file.path)),
    ...tiledProjectsOf(currentFiles(project), path),
  ];
  const listed = everything ? (await listFolder(folder)).map((entry) => entry.path) : undefined;
  const gone = await goneAmong(project, listed ? [...project.files.keys()] : used, new Set(listed));
  if (gone.length > 0 && !hasWaited) {
    await new Promise((resolve) => setTimeout(resolve, GONE_AFTER_MS));
    return syncFolder(true, true);
  }
  const read = await changedOnDisk(folder, listed ?? used, seen);
  // Whoever changed a sheet may have renumbered the other maps, which must then not be renumbered here.
  const untouched = new Map([...read].filter(([file]) => !project.changes.has(file)));
  if (!everything && untouched.size > 0 && (await finish(wouldReshape(project, untouched))))
    return syncFolder(true);

  // Whatever happened meanwhile comes first; the next look finds the same files again.
  const now = getState();
  if (now.project.files !== project.files || now.desk.active || now.busy) return 'later';
  stamps.set(folder, seen);
  const changed = new Map([...read].filter(([file, bytes]) => belongs(file, bytes)));
  const fresh = new Map([...changed].filter(([file]) => isFree(now.project, file)));
  // Once the work here is undone, such a file must be looked at again.
  for (const file of changed.keys()) if (!fresh.has(file)) seen.delete(file);
  async function reload(task: Task): Promise<void> {
    if (gone.length === 0) await takeFromDisk(fresh, task);
    else await (await import('./goneFromFolder')).followGoneFiles({ changed, gone }, task);
    // A file that could not be read a moment ago has been mended.
    for (const notice of now.notices)
      if ([...fresh.keys()].some((file) => notice.text.startsWith(`${file}:`))) dismiss(notice);
    const isSound = (file: ProjectPath): boolean =>
      file !== path || !!readableLevel(getState().project, path);
    const shown = used.filter((file) => fresh.has(file) && isSound(file));
    if (shown.length > 0) notify({ kind: 'info', text: `Reloaded ${named(shown)} from disk.` });
  }
  if (fresh.size + gone.length > 0) await whileBusy('Reloading from disk', reload);
  // What is gone is noted even if it could not be followed, or every look would try again.
  if (getState().project.id === project.id) noteInFolder([...(listed ?? []), ...fresh.keys()], gone);
}

export async function unlockFolder(): Promise<void> {
  await getState().project.folder?.requestPermission({ mode: 'readwrite' });
  await syncFolder(true);
}
