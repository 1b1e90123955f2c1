import type { ProjectPath } from '../../level/paths';
import type { Snapshot } from '../../storage/archive';
import { runJob } from '../../storage/background/runJob';
import { areSameBytes, finish, type Task } from '../../storage/background/task';
import { projectOf } from '../../storage/loadProject';
import { placeWithin } from '../../storage/place';
import {
  currentFiles,
  folded,
  isChanged,
  kindOf,
  newProject,
  pathsIn,
  type Project,
  savedBytes,
  unusedPath,
} from '../../project/project';
import { listSnapshots, readSnapshot } from '../../storage/snapshots';
import { hasUnwrittenWork, settled } from './autosave';
import { isTooLargeForSnapshots, keepSnapshot } from './keepSnapshots';
import { readablePlace, showReadable } from './opening';
import { named, notify, whileBusy } from '../shell/shell';
import { showProject } from '../files/showProject';
import { finishArt } from '../rules/following';
import { getState } from '../store';
import type { Document } from '../../project/documents';
import { type Plan, planOf } from '../../project/transaction';
import { dispatch, reportLosses } from '../dispatch';

export const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** The newest comes first. The open project gets one of how it is now. */
export async function snapshotsOf(id: string): Promise<Snapshot[]> {
  await finishArt();
  await settled();
  const { project } = getState();
  // The earlier ones matter most when storage is failing.
  if (project.id === id) await keepSnapshot(project).catch(() => undefined);
  return listSnapshots(id);
}

export async function projectAt(snapshot: Snapshot): Promise<Project> {
  return projectOf(await readSnapshot(snapshot));
}

/**
 * The work of `then`, as unsaved changes to `now`. The project's files must stay what is on disk, or the next look
 * at its folder would take the old ones for news.
 */
async function restored(now: Project, then: Project, task: Task): Promise<Plan> {
  const documents = new Map<ProjectPath, Document | undefined>();
  // Files that came later stay if they were saved, since they may be somebody else's work. But on some disks a name
  // in another case is the same file.
  const names = new Set(pathsIn(then).map(folded));
  for (const path of [...pathsIn(now), ...then.removed.keys()]) {
    const bytes = then.removed.has(path) || names.has(folded(path)) ? undefined : now.files.get(path);
    if (!bytes) documents.set(path, undefined);
    else if (isChanged(now, path))
      documents.set(path, kindOf(path, bytes) === 'map' ? { bytes, among: now.files } : { bytes });
  }
  for (const [path, bytes] of currentFiles(then)) {
    const saved = savedBytes(now, path);
    documents.set(path, { bytes: saved && (await areSameBytes(bytes, saved)) ? saved : bytes });
  }
  for (const [path, level] of then.edits) documents.set(path, { level });
  // Those later files need other tile numbers if a sheet was smaller then.
  return finish(planOf(now, { documents }), task);
}

/** Takes the open project back to a snapshot. What it was until then becomes a snapshot first. */
export function restoreSnapshot(snapshot: Snapshot): Promise<boolean> {
  return whileBusy('Restoring', async (task) => {
    const then = await projectAt(snapshot);
    await finishArt(task);
    await settled();
    const { project: now } = getState();
    if (hasUnwrittenWork() || isTooLargeForSnapshots(now))
      throw new Error('The project cannot be kept as it is now, so open the snapshot as a copy instead.');
    await runJob('snapshot', { id: now.id }, task);
    const { after: project, followed } = await restored(now, then, task);
    const { place } = await readablePlace(project, placeWithin(project, snapshot.place), task);
    if (getState().project !== now) throw new Error('The project changed meanwhile, so it was not restored.');
    await showProject(project, place);
    const text = `Back to ${WHEN.format(snapshot.editedAt)}. What you had until now is among the snapshots.`;
    notify({ kind: 'info', text });
    reportLosses(followed);
  });
}

export function openSnapshotAsCopy(snapshot: Snapshot, name: string): Promise<boolean> {
  return whileBusy('Opening', async (task) => {
    const { files, edits, changes } = await projectAt(snapshot);
    const project = newProject(`${name} (${WHEN.format(snapshot.editedAt)})`, files, { edits, changes });
    await showReadable(project, placeWithin(project, snapshot.place), task);
  });
}

/** Puts files that a snapshot holds as deleted into the open project again, as one step. */
export function bringBack(snapshot: Snapshot, paths: readonly ProjectPath[]): Promise<boolean> {
  return whileBusy('Restoring', async () => {
    const { removed } = await readSnapshot(snapshot);
    const { project, path: origin } = getState();
    if (project.id !== snapshot.projectId) return;
    const documents = new Map<ProjectPath, Document>();
    for (const [path, bytes] of removed)
      if (paths.includes(path)) documents.set(unusedPath(project, path), { bytes });
    dispatch({ documents, step: { label: 'Bring back', origin } });
    notify({ kind: 'info', text: `Brought back ${named([...documents.keys()])}.` });
  });
}
