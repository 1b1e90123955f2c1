import { type FileSource, FormatError } from '../formats';
import { EMPTY_GRID, type Grid } from '../level/cells/grid';
import type { Level } from '../level/level';
import type { ProjectPath } from '../level/paths';
import { fromParcels } from './background/parcels';
import { runJob } from './background/runJob';
import type { Task } from './background/task';
import { NO_GRIDS, withEntries } from './chunkEntries';
import { sharingBytes } from './comparing';
import { database, type ProjectRecord } from './database';
import { readInSlices, split } from './largeMaps';
import { withPackedCells } from './packedCells';
import { placeWithin } from './place';
import { currentSource, type Project } from '../project/project';
import type { Reading } from '../project/splitMaps';
import { readStored, type Stored } from './transactions';

export interface StoredProject {
  readonly project: Project;
  readonly record: ProjectRecord;
  /** The edited maps whose tilesets reading had to move apart, with the gids that are stored. */
  readonly asNumbered?: Project['edits'];
}

async function readLarge(id: string, task?: Task): Promise<Stored | undefined> {
  const sent = await runJob('load', id, task);
  return (
    sent && {
      ...sent,
      chunks: new Map([...sent.chunks].map(([path, parcels]) => [path, fromParcels(parcels)])),
    }
  );
}

/** Files that are as `known` has them are given as its own bytes. */
export async function loadProject(
  id: string,
  task?: Task,
  known?: Project,
): Promise<StoredProject | undefined> {
  const isLarge = (await (await database()).get('projects', id))?.isLarge;
  const stored = await (isLarge ? readLarge(id, task) : readStored(id));
  if (!stored) return undefined;
  const files = known ? await sharingBytes(stored.files, known.files) : stored.files;
  const changes = known ? await sharingBytes(stored.changes, known.changes) : stored.changes;
  const { project, asNumbered } = await assembled({ ...stored, files, changes }, task);
  return {
    project,
    asNumbered,
    record: { ...stored.record, place: placeWithin(project, stored.record.place) },
  };
}

/** A tileset or template that another program has broken gets a placeholder, so that the work on a map still opens. */
async function readPastBroken(
  files: FileSource,
  read: (files: FileSource) => Promise<Reading>,
): Promise<Reading> {
  try {
    return await read(files);
  } catch (error) {
    if (!(error instanceof FormatError) || !files(error.path)) throw error;
    return readPastBroken((path) => (path === error.path ? undefined : files(path)), read);
  }
}

/** Puts the drafts and their cells together again. */
async function assembled(stored: Stored, task?: Task): Promise<Omit<StoredProject, 'record'>> {
  const { record, files, removed, changes, drafts, chunks } = stored;
  const edits = new Map<ProjectPath, Level>();
  const asNumbered = new Map<ProjectPath, Level>();
  for (const [path, draft] of drafts) {
    const file = record.overFiles?.includes(path) ? files.get(path) : undefined;
    const base = file ? (await split(path, file, task)).grids : NO_GRIDS;
    const grids = await withEntries(base, chunks.get(path) ?? [], task);
    const cells = (layerId: number): Grid => grids.get(layerId) ?? EMPTY_GRID;
    const reading = await readPastBroken(currentSource(stored), (source) =>
      readInSlices(path, draft, source, { cells }, task),
    );
    const level = file ? reading.level : await withPackedCells(reading.level, path, files.get(path), task);
    edits.set(path, level);
    if (reading.asNumbered !== reading.level) asNumbered.set(path, reading.asNumbered);
  }
  const { id, name, folder, inFolder, leftOut, unconfirmed, unsavedFiles = folder ? 'none' : 'all' } = record;
  return {
    project: {
      id,
      name,
      files,
      removed,
      edits,
      changes,
      folder,
      inFolder,
      leftOut,
      unconfirmed,
      unsavedFiles,
    },
    asNumbered,
  };
}

export const projectOf = async (stored: Stored, task?: Task): Promise<Project> =>
  (await assembled(stored, task)).project;
