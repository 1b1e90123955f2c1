import { create } from 'zustand';
import type { Level } from '../../level/level';
import { imagesOf } from '../../level/images';
import type { ProjectPath } from '../../level/paths';
import type { Picture } from '../../render/platform';
import { readBackOf } from '../../render/readBack';
import { drawThumbnail } from '../../render/thumbnail';
import { canvasPng } from '../../share/images/canvasPng';
import { onStoredChange } from '../../storage/announcements';
import { archive, tidyArchive } from '../../storage/archive';
import { runJob } from '../../storage/background/runJob';
import { loadProject } from '../../storage/loadProject';
import { levelAt } from '../../project/maps';
import { newProject, type Project } from '../../project/project';
import { type Listing, listProjects, markInBin, purge, renameStored } from '../../storage/projectList';
import { loadMapFile } from '../files/loadMapFile';
import { finishArt } from '../rules/following';
import { art } from '../view/art';
import { hasUnwrittenWork, settled, storedRevision } from './autosave';
import { leaveProject, readablePlace, renameProject } from './opening';
import { messageOf } from '../shell/shell';
import { getState, levelOf } from '../store';

export const THUMBNAIL = { width: 192, height: 128 };

interface ProjectListState {
  /** Absent until they have been read. */
  readonly listings?: readonly Listing[];
  readonly error?: string;
}

export const useProjectList = create<ProjectListState>()(() => ({}));

/** Changes run one after another, so that none opens or copies a project that another is putting in the bin. */
let latest = Promise.resolve();

/** Makes a change once the open project is stored, and reads the list again. A failure is shown above the list. */
export function changeList(change?: () => Promise<unknown>): Promise<void> {
  const run = (): Promise<void> => changeNow(change);
  return (latest = latest.then(run, run));
}

async function changeNow(change?: () => Promise<unknown>): Promise<void> {
  let error: string | undefined;
  const noted = (cause: unknown): [] => ((error = messageOf(cause)), []);
  await settled();
  await change?.().catch(noted);
  await settled();
  useProjectList.setState({ listings: await listProjects().catch(noted), error });
}

/** Reads the list, and again whenever any tab changes a project. Gives a function that stops it. */
export function watchProjectList(): () => void {
  void changeList();
  return onStoredChange(() => {
    listProjects().then(
      (listings) => useProjectList.setState({ listings }),
      (cause: unknown) => useProjectList.setState({ error: messageOf(cause) }),
    );
  });
}

const isOpen = (id: string): boolean => getState().project.id === id;

export const renameListed = ({ id }: Listing, name: string): Promise<void> =>
  changeList(async () => {
    if (isOpen(id)) renameProject(name);
    else if (name.trim()) await renameStored(id, name.trim());
  });

export const duplicateListed = ({ id, name }: Listing): Promise<void> =>
  changeList(async () => {
    if (isOpen(id)) await finishArt().then(settled);
    await runJob('copy', { from: id, id: newProject('', new Map()).id, name: `${name} (copy)` });
  });

export const moveToBin = ({ id }: Listing): Promise<void> =>
  changeList(async () => {
    if (isOpen(id)) {
      if (hasUnwrittenWork())
        throw new Error('The latest changes are not stored, so the bin could not keep them.');
      if (!(await leaveProject())) return;
    }
    await markInBin(id, true);
  });

export const takeFromBin = ({ id }: Listing): Promise<void> => changeList(() => markInBin(id, false));

export const deleteForGood = ({ id }: Listing): Promise<void> => changeList(() => purge(id));

/** A map of a project that is not open, ready to be drawn. */
export async function levelIn(project: Project, path: ProjectPath): Promise<Level> {
  await loadMapFile(project, path);
  const level = levelAt(project, path);
  await art.load(imagesOf(level));
  return level;
}

async function thumbnailNow({ id, revision, isLarge }: Listing): Promise<Picture | undefined> {
  // Where the browser hides what a canvas shows, each is drawn afresh.
  const keeps = readBackOf(art.platform) !== 'hidden';
  const kept = await archive()
    .then((db) => (keeps ? db.get('thumbnails', id) : undefined))
    .catch(() => undefined);
  const isOnShow = (): boolean => isOpen(id) && storedRevision(id) === revision;
  // A large project is not loaded for its picture alone.
  if (kept?.revision === revision || (isLarge && !isOnShow()))
    return kept && art.platform.decode(kept.png).catch(() => undefined);
  const loaded = isOnShow() ? undefined : await loadProject(id);
  if (!loaded && !isOnShow()) return undefined;
  const context = art.platform.createContext(THUMBNAIL.width, THUMBNAIL.height);
  const left = loaded && (await readablePlace(loaded.project, loaded.record.place));
  drawThumbnail(context, art, left ? await levelIn(loaded.project, left.place.path) : levelOf(getState()));
  if (!keeps) return context.canvas;
  const png = await canvasPng(art.platform, context);
  await archive()
    .then((db) => db.put('thumbnails', { revision, png }, id))
    .then(() => tidyArchive(id))
    .catch(() => undefined);
  return context.canvas;
}

let drawing: Promise<unknown> = Promise.resolve();

/** A picture of the map that the project was left at. They are made one at a time. Rejects if the project is damaged. */
export function thumbnailOf(listing: Listing, signal: AbortSignal): Promise<Picture | undefined> {
  const made = drawing.then(() => (signal.aborted || listing.isNewer ? undefined : thumbnailNow(listing)));
  drawing = made.catch(() => undefined);
  return made;
}
