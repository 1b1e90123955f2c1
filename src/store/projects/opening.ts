import { FormatError } from '../../formats';
import type { Level } from '../../level/level';
import type { ProjectPath } from '../../level/paths';
import type { Task } from '../../storage/background/task';
import { type Example, exampleFiles, EXAMPLES, firstMapOf } from '../../storage/builtIn';
import { isSlowToRead } from '../../storage/largeMaps';
import { loadProject } from '../../storage/loadProject';
import {
  type Bookmark,
  currentSource,
  hasFile,
  mapsAmong,
  mapsOf,
  newProject,
  type Place,
  type Project,
} from '../../project/project';
import { levelMapsOf } from '../../project/ruleMaps';
import { levelAt } from '../../project/maps';
import { listProjects } from '../../storage/projectList';
import { adopt, unwrittenProject } from './autosave';
import { decodeImages } from '../view/decodeImages';
import { describeProject } from '../setWorkspace';
import { loadMapFile } from '../files/loadMapFile';
import { reportUnopened } from './rescue';
import { notify, showDialog, whileReading } from '../shell/shell';
import { showProject } from '../files/showProject';
import { getState } from '../store';

export const placeAt = (path: string, bookmark?: Bookmark): Place => ({
  path,
  bookmarks: new Map(bookmark && [[path, bookmark]]),
});

/** The slow part of showing a large map, which can be cancelled. */
export async function prepare(project: Project, path: ProjectPath, task: Task): Promise<void> {
  if (!project.edits.has(path) && isSlowToRead(path, currentSource(project)))
    await loadMapFile(project, path, task);
  task.signal?.throwIfAborted();
}

/** `wanted` if its map can be read. Otherwise another of the project's maps, the edited ones first, and why. */
export async function readablePlace(
  project: Project,
  wanted: Place,
  task: Task = {},
): Promise<{ place: Place; fault?: FormatError }> {
  let fault: FormatError | undefined;
  for (const path of new Set([
    wanted.path,
    ...project.edits.keys(),
    ...levelMapsOf(project),
    ...mapsOf(project),
  ])) {
    try {
      await prepare(project, path, task);
      levelAt(project, path);
      return { place: { ...wanted, path }, fault };
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      fault ??= error;
    }
  }
  throw fault as FormatError;
}

/** Makes a project the open one, at another map if that of `wanted` cannot be read. */
export async function showReadable(project: Project, wanted: Place, task: Task): Promise<void> {
  const { place, fault } = await readablePlace(project, wanted, task);
  await showProject(project, place);
  if (fault) notify({ kind: 'error', text: fault.message });
}

/** An example ready to be drawn. */
export async function exampleLevel(example: Example): Promise<Level> {
  const level = await firstMapOf(example);
  await decodeImages(level);
  return level;
}

export function openExample(example: Example, bookmark?: Bookmark): Promise<boolean> {
  return whileReading(`Opening ${example.title}`, async () => {
    const { path, files } = await exampleFiles(example);
    const unsavedFiles = mapsAmong(files).length > 1 ? 'all' : 'example';
    await showProject(
      newProject(example.title, files, { unsavedFiles }),
      placeAt(path, bookmark),
      example.name,
    );
  });
}

/** `latest` is where this tab was, which can be newer than what is stored. */
export async function showStored(id: string, task: Task, latest?: Place): Promise<void> {
  const unwritten = await unwrittenProject(id);
  if (unwritten) return showReadable(unwritten.project, unwritten.place, task);
  const loaded = await loadProject(id, task);
  if (!loaded) throw new Error('That project is no longer in this browser.');
  const { path, bookmarks } = loaded.record.place;
  const known = latest && hasFile(loaded.project, latest.path);
  const place = known
    ? { ...latest, bookmarks: new Map([...bookmarks, ...latest.bookmarks]) }
    : { path, bookmarks };
  adopt(loaded);
  await showReadable(loaded.project, place, task);
}

/** One that cannot be opened stays as it is stored, and is offered as a download. */
export async function openStored(id: string, latest?: Place): Promise<boolean> {
  const failures: unknown[] = [];
  const done = await whileReading('Opening your work', (task) =>
    showStored(id, task, latest).catch((error: unknown) => {
      task.signal.throwIfAborted();
      failures.push(error);
    }),
  );
  if (failures.length > 0) await reportUnopened(id, failures[0]);
  return done && failures.length === 0;
}

/** The open project makes way for the one before it, or an example. The list of projects stays on show. */
export async function leaveProject(): Promise<boolean> {
  const { project, dialog } = getState();
  const other = (await listProjects()).find(({ id, isInBin }) => id !== project.id && !isInBin);
  if (!(other && (await openStored(other.id))) && !(await openExample(EXAMPLES[0]))) return false;
  if (dialog?.name === 'projects' || dialog?.name === 'gallery') showDialog(dialog.name);
  return true;
}

export function renameProject(name: string): void {
  const { project } = getState();
  if (name.trim() && name.trim() !== project.name)
    describeProject({ name: name.trim() }, { example: undefined });
}
