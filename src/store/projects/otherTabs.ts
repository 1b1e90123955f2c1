import { fileName } from '../../level/paths';
import { NO_HISTORY } from '../../project/history';
import { findMap, readableLevel } from '../../project/maps';
import { withOutsideChange } from '../../project/workspace';
import { openWorkspace } from '../../project/openWorkspace';
import { onStoredChange } from '../../storage/announcements';
import type { ProjectRecord } from '../../storage/database';
import { prepareThings } from '../../storage/largeMaps';
import { loadProject } from '../../storage/loadProject';
import { markInBin } from '../../storage/projectList';
import { standingOf } from '../../storage/transactions';
import { adopt, adoptName, isAtRest, settled, storedRevision, storeProject } from './autosave';
import { caughtUp } from './catchUp';
import { finishedElsewhere } from './unfinished';
import { decodeImages } from '../view/decodeImages';
import { setWorkspace } from '../setWorkspace';
import { loadMapFile } from '../files/loadMapFile';
import { leaveProject, openStored, readablePlace } from './opening';
import { notify, whileReading } from '../shell/shell';
import { changesEnded, hasChangesUnderWay } from '../shell/underWay';
import { getState, type State } from '../store';
import { firstViewOf } from '../view/viewport';
import { hasFile } from '../../project/project';

/** Nothing announces that storage was cleared, or that a gesture which held a change back has ended. */
const POLL_MS = 1000;
/** A tab out of sight reads the project only in a pause of the work. */
const PAUSE_MS = 1500;

/** Whether this tab has no work of its own under way, and has done none since `then`. */
function isOnlooker(then: State): boolean {
  const { project, path, desk, busy, question } = getState();
  return (
    project === then.project && path === then.path && !desk.active && !busy && !question && isAtRest(project)
  );
}

async function takeUp(then: State): Promise<void> {
  const own = then.project;
  const loaded = await loadProject(own.id, undefined, own);
  if (!loaded) return;
  const { record } = loaded;
  // A folder is watched afresh whenever its handle changes.
  const folder = record.folder && (own.folder ?? record.folder);
  const { project, changed } = await caughtUp(then, { ...loaded.project, folder });
  const path = findMap(project, then.path) ?? (await readablePlace(project, record.place)).place.path;
  await loadMapFile(project, path);
  const level = readableLevel(project, path) ?? then.desk.settled;
  await decodeImages(level);
  await prepareThings(level);
  if (!isOnlooker(then) || getState().desk !== then.desk) return;

  // Nothing is awaited from here on, or the old project could be written over the new one.
  adopt({ ...loaded, project });
  if (path === then.path) {
    const next = withOutsideChange(then, project, changed, 'Change in another tab');
    // A tab that has only looked on has nothing to undo. One that has edited keeps its steps, under new ones.
    // Its steps would bring back references to files that have since been moved or deleted.
    const hasLostFiles = changed.some((file) => !hasFile(project, file));
    setWorkspace(then.history.past.length === 0 || hasLostFiles ? { ...next, history: NO_HISTORY } : next);
    return;
  }
  const workspace = openWorkspace(project, path);
  setWorkspace(workspace, { view: firstViewOf(workspace.desk.settled), play: undefined, cursor: undefined });
  notify({ kind: 'info', text: `${fileName(then.path)} was renamed or deleted in another tab.` });
}

async function leave({ project: { id, name } }: State, isInBin: boolean): Promise<void> {
  if (!(await leaveProject())) return;
  const restore = (): void =>
    void whileReading('Restoring', () => markInBin(id, false)).then(() => openStored(id));
  notify({
    kind: 'info',
    stays: true,
    text: `“${name}” was ${isInBin ? 'moved to the bin' : 'deleted'} in another tab.`,
    action: isInBin ? { label: 'Restore', run: restore } : undefined,
  });
}

async function follow(then: State, record: ProjectRecord): Promise<void> {
  if (record.revision !== storedRevision(record.id)) {
    if (document.hidden && Math.abs(Date.now() - record.editedAt) < PAUSE_MS) return;
    await takeUp(then);
  } else if (record.name !== then.project.name) {
    const project = { ...then.project, name: record.name };
    adoptName(project);
    setWorkspace({ ...getState(), project });
  }
}

async function look(): Promise<void> {
  await settled();
  const then = getState();
  if (!storedRevision(then.project.id) || !isOnlooker(then)) return;
  const standing = await standingOf(then.project.id);
  if (!isOnlooker(then)) return;
  if (standing === 'wiped') storeProject();
  else if (standing === 'deleted') await leave(then, false);
  else if (standing.deletedAt !== undefined) await leave(then, true);
  else await follow(then, standing);
}

let looking = Promise.resolve();
let nextLook: Promise<void> | undefined;

/** Brings the open project up to date with what is stored, unless this tab has work of its own under way. */
function followOtherTabs(): Promise<void> {
  nextLook ??= looking = looking.then(() => {
    nextLook = undefined;
    // What cannot be read is not followed. The next write says what is wrong with storage.
    return look().catch(() => undefined);
  });
  return nextLook;
}

/**
 * Makes an action that hands the work on wait for the changes under way and catch up with other tabs first, and do
 * nothing if the project turns out to be deleted. A tab with work that is not stored never waits for storage.
 */
export const onLatest = (action: () => Promise<unknown>) => async (): Promise<void> => {
  const { project } = getState();
  if (hasChangesUnderWay()) await changesEnded();
  if (isAtRest(getState().project)) await finishedElsewhere().then(followOtherTabs);
  if (getState().project.id === project.id) await action();
};

/** For changes that every tab would make by itself: one makes and stores them, and the others follow. */
export function inOneTabAtATime(change: () => Promise<void>): Promise<void> {
  return navigator.locks.request(`tilewalk.project ${getState().project.id}`, async () => {
    await followOtherTabs();
    await change();
    await settled();
  });
}

/** Gives a function that stops it. */
export function startFollowing(): () => void {
  const lookSoon = (): void => void followOtherTabs();
  const timer = setInterval(lookSoon, POLL_MS);
  const stopListening = onStoredChange(lookSoon);
  document.addEventListener('visibilitychange', lookSoon);
  return () => {
    clearInterval(timer);
    stopListening();
    document.removeEventListener('visibilitychange', lookSoon);
  };
}
