import { FormatError } from '../formats';
import { holdsGrid } from '../formats/grid/detect';
import { isLdtk } from '../formats/ldtk/detect';
import { holdsSokoban } from '../formats/sokoban/collection';
import { missingFiles } from '../level/references';
import type { Task } from '../storage/background/task';
import type { Folder } from '../storage/disk/folder';
import type { Delivery, Incoming } from '../storage/disk/incoming';
import { prepareIfSound } from '../storage/largeMaps';
import { listProjects } from '../storage/shelf';
import { completedFrom } from '../storage/looseFiles';
import { type Files, kindOf, mapPaths, newProject, type Project, sourceOf } from '../storage/project';
import { supplyMissing } from './missing';
import { placeAt, prepare, showStored } from './opening';
import { messageOf, named, notify, showDialog, whileBusy } from './shell';
import { showProject } from './showMap';
import { getState, levelOf } from './store';
import { holdsArt, receiveArt, stemOf } from './tilesetImport';
import { worldPaths, worldsAmong } from './worlds';

/** Loose files find each other by name; a saved copy of one of the open project's maps finds its files too. */
async function arranged(loose: Files, task: Task): Promise<Files> {
  for (const path of mapPaths(loose)) await prepareIfSound(path, sourceOf(loose), task);
  const { files, edits, changes } = getState().project;
  const known = new Set(mapPaths(files, edits).map(stemOf));
  const together = completedFrom(loose, loose);
  const isCopy = mapPaths(loose).every((path) => known.has(stemOf(path)));
  return isCopy ? completedFrom(together, new Map([...files, ...changes])) : together;
}

/** Opens the first of its maps that can be read, and reports the first that cannot. */
async function showFirstMap(project: Project, task: Task): Promise<void> {
  let failure: FormatError | undefined;
  for (const path of mapPaths(project.files)) {
    try {
      await prepare(project, path, task);
      await showProject(project, placeAt(path));
      if (failure) notify({ kind: 'error', text: failure.message });
      return;
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      failure ??= error;
    }
  }
  if (failure) throw failure;
}

/** A folder that is opened again is the same project, with whatever was not saved to it yet. */
async function projectOfFolder(folder: Folder): Promise<string | undefined> {
  for (const record of await listProjects().catch(() => [])) {
    if (!record.isInBin && (await record.folder?.isSameEntry(folder))) return record.id;
  }
  return undefined;
}

async function receive(incoming: Incoming, task: Task): Promise<void> {
  const { name, files, folder } = incoming;
  if ([...files].some((file) => isLdtk(...file)) && (await (await import('./ldtk')).openLdtk(incoming, task)))
    return;
  const [firstMap] = mapPaths(files);
  if (firstMap === undefined) {
    const collections = new Map([...files].filter((file) => holdsSokoban(...file)));
    if (collections.size > 0) return (await import('./sokoban')).openCollections(collections, name);
    if (supplyMissing(files)) return;
    const [grid] = [...files].find((file) => holdsGrid(...file) && kindOf(...file) === 'other') ?? [];
    if (grid !== undefined) return import('./grids').then(({ offerGridFile }) => offerGridFile(grid, files));
    if (holdsArt(files)) return receiveArt(files);
    const missing = missingFiles(levelOf(getState()));
    const wanted = missing.length > 0 ? `, and the open map is missing ${named(missing)}` : '';
    throw new Error(
      `There is no Tiled map (.tmx, .tmj or .json), LDtk project, Sokoban level, CSV grid, tileset or image in ${name ?? named([...files.keys()])}${wanted}.`,
    );
  }
  const known = folder && (await projectOfFolder(folder));
  if (known === getState().project.id) return;
  try {
    if (known) {
      await showStored(known, task);
      return;
    }
  } catch (error) {
    task.signal?.throwIfAborted();
    notify({ kind: 'error', text: messageOf(error) });
  }
  await showFirstMap(
    newProject(
      name ?? stemOf(worldsAmong(files)[0] ?? firstMap),
      name === undefined ? await arranged(files, task) : files,
      {
        folder,
      },
    ),
    task,
  );
}

const worlds = (): Promise<typeof import('./world/arriving')> => import('./world/arriving');

/** A project that arrives with a world opens on its overview, and an overview takes the maps that it lacks. */
async function receiveWithWorlds(incoming: Incoming, task: Task): Promise<void> {
  const { name, files } = incoming;
  const { project: before, dialog } = getState();
  const [isLoose, worldCount] = [name === undefined, worldsAmong(files).length];
  if (worldCount > 0 && worldCount === files.size) {
    (await worlds()).receiveLoneWorlds(files);
    return;
  }
  if (dialog === 'world' && isLoose && worldCount === 0 && (await (await worlds()).supplyMaps(files, task)))
    return;
  await receive(
    isLoose && worldCount > 0 ? { files: (await worlds()).withMapsInPlace(files) } : incoming,
    task,
  );
  const { project } = getState();
  // The world that an import makes did not arrive: such a project opens on a level, ready to play.
  const arrived = worldCount > 0 && (project.id !== before.id || mapPaths(files).length > 0);
  if (arrived && worldPaths(project).length > 0) (await worlds()).showArrivedWorlds();
  else if (worldCount > 0) (await worlds()).receiveLoneWorlds(files);
  // The files were for the open map, which the overview hides.
  else if (getState().dialog === 'world') showDialog(undefined);
}

/** Opens files as a new project, or gives the open map those that it lacks, or new art. Nothing changes on an error. */
export function openDelivery(delivery: Delivery): Promise<boolean> {
  return whileBusy('Reading files', async (task) => receiveWithWorlds(await delivery(task.signal), task));
}

export const openGridText = (text: string): Promise<boolean> =>
  whileBusy('Reading the grid', async () => (await import('./grids')).offerGridText(text));

export async function openPicked(picking: Promise<Delivery | undefined>): Promise<void> {
  try {
    const delivery = await picking;
    if (delivery) await openDelivery(delivery);
  } catch (error) {
    notify({ kind: 'error', text: messageOf(error) });
  }
}
