import { create } from 'zustand';
import type { Level } from '../level/level';
import { imagesOf } from '../level/images';
import type { ProjectPath } from '../level/paths';
import { drawThumbnail } from '../render/thumbnail';
import { archive } from '../storage/archive';
import { runJob } from '../storage/background/runJob';
import { EXAMPLES } from '../storage/builtIn';
import { loadMap } from '../storage/largeMaps';
import { loadProject } from '../storage/loadProject';
import { currentSource, newProject, type Project } from '../storage/project';
import { type Listing, listProjects, markInBin, purge, renameStored } from '../storage/shelf';
import { art } from './art';
import { hasUnwrittenWork, settled } from './autosave';
import { openExample, openStored, renameProject } from './opening';
import { messageOf, showDialog } from './shell';
import { getState, levelOf } from './store';

export const THUMBNAIL = { width: 192, height: 128 };

interface Shelf {
  /** Absent until they have been read. */
  readonly listings?: readonly Listing[];
  readonly error?: string;
}

export const useShelf = create<Shelf>()(() => ({}));

/** Makes a change once the open project is stored, and reads the list again. A failure is shown above the list. */
export async function onShelf(change?: () => Promise<unknown>): Promise<void> {
  let error: string | undefined;
  const noted = (cause: unknown): [] => ((error = messageOf(cause)), []);
  await settled();
  await change?.().catch(noted);
  await settled();
  useShelf.setState({ listings: await listProjects().catch(noted), error });
}

const isOpen = (id: string): boolean => getState().project.id === id;

export const renameListed = ({ id }: Listing, name: string): Promise<void> =>
  onShelf(async () => {
    if (isOpen(id)) renameProject(name);
    else if (name.trim()) await renameStored(id, name.trim());
  });

export const duplicateListed = ({ id, name }: Listing): Promise<void> =>
  onShelf(() => runJob('copy', { from: id, id: newProject('', new Map()).id, name: `${name} (copy)` }));

/** The open project makes way for the one before it. The dialog stays, so that the bin is at hand. */
export const moveToBin = ({ id }: Listing): Promise<void> =>
  onShelf(async () => {
    if (isOpen(id)) {
      if (hasUnwrittenWork())
        throw new Error('The latest changes are not stored, so the bin could not keep them.');
      const { dialog } = getState();
      const other = (await listProjects()).find((listing) => listing.id !== id && !listing.isInBin);
      if (!(other && (await openStored(other.id))) && !(await openExample(EXAMPLES[0]))) return;
      showDialog(dialog);
    }
    await markInBin(id, true);
  });

export const takeFromBin = ({ id }: Listing): Promise<void> => onShelf(() => markInBin(id, false));

export const deleteForGood = ({ id }: Listing): Promise<void> => onShelf(() => purge(id));

/** A map of a project that is not open, ready to be drawn. */
export async function levelIn(project: Project, path: ProjectPath): Promise<Level> {
  const level = project.edits.get(path) ?? (await loadMap(path, currentSource(project))).level;
  await art.load(imagesOf(level));
  return level;
}

async function thumbnailNow({ id, revision, isLarge }: Listing): Promise<Uint8Array | undefined> {
  const kept = await archive()
    .then((db) => db.get('thumbnails', id))
    .catch(() => undefined);
  // A large project is not loaded for its picture alone.
  if (kept?.revision === revision || (isLarge && !isOpen(id))) return kept?.png;
  const loaded = isOpen(id) ? undefined : await loadProject(id);
  if (!loaded && !isOpen(id)) return undefined;
  const context = art.platform.createContext(THUMBNAIL.width, THUMBNAIL.height);
  drawThumbnail(
    context,
    art,
    loaded ? await levelIn(loaded.project, loaded.record.place.path) : levelOf(getState()),
  );
  const png = await art.platform.encode(context);
  await archive()
    .then((db) => db.put('thumbnails', { revision, png }, id))
    .catch(() => undefined);
  return png;
}

let drawing: Promise<unknown> = Promise.resolve();

/** A PNG of the map that the project was left at. They are made one at a time. Rejects if the project is damaged. */
export function thumbnailOf(listing: Listing, signal: AbortSignal): Promise<Uint8Array | undefined> {
  const made = drawing.then(() => (signal.aborted || listing.isNewer ? undefined : thumbnailNow(listing)));
  drawing = made.catch(() => undefined);
  return made;
}
