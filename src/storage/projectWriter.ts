import type { ProjectPath } from '../level/paths';
import { buffersOf, type Parcel, toParcels } from './background/parcels';
import { runJob } from './background/runJob';
import { blobOf, nextTask } from './background/task';
import { isLargeLevel, MANY_BYTES, prepareDraft } from './largeMaps';
import type { StoredProject } from './loadProject';
import type { Place, Project } from './project';
import { projectChanges } from './projectChanges';
import { type Commit, commit, commitPlace } from './transactions';

/** Another tab has changed the stored project since this one read it. Nothing was written. */
export class ChangedElsewhere extends Error {}

const MANY_CHUNKS = 200;

const sum = (lists: readonly ({ length: number } | undefined)[]): number =>
  lists.reduce((total, list) => total + (list?.length ?? 0), 0);

const isLarge = ({ files, changes, edits }: Project): boolean =>
  sum([...files.values(), ...changes.values()]) > MANY_BYTES || [...edits.values()].some(isLargeLevel);

async function commitInWorker(writes: Commit): Promise<boolean> {
  const files = [];
  const chunks: [ProjectPath, Parcel[]][] = [];
  for (const file of writes.files) files.push({ ...file, bytes: file.bytes && (await blobOf(file.bytes)) });
  for (const [path, entries] of writes.chunks) chunks.push([path, await toParcels(entries)]);
  return runJob('commit', { ...writes, files, chunks }, {}, buffersOf(chunks.flatMap(([, each]) => each)));
}

/** Keeps one project in the database, writing only what changed. Calls must not overlap. */
export class ProjectWriter {
  #stored: Project | undefined;
  #revision: number;
  #overFiles: readonly ProjectPath[];

  constructor(loaded?: StoredProject) {
    this.#stored = loaded?.project;
    this.#revision = loaded?.record.revision ?? 0;
    this.#overFiles = loaded?.record.overFiles ?? [];
  }

  /** 0 until the project has been stored. */
  get revision(): number {
    return this.#revision;
  }

  holds(project: Project): boolean {
    return project === this.#stored;
  }

  /** Writes all or nothing, and resolves once that has committed. */
  async write(project: Project, place: Place): Promise<void> {
    const { id, name, folder } = project;
    if (this.holds(project)) return commitPlace(id, place);
    // Apart from the edit, so that the two do not add up to one long task.
    await nextTask();
    for (const [path, level] of project.edits) {
      const stored = this.#stored?.edits.get(path);
      if (stored !== level) await prepareDraft(level, path, stored);
    }
    const { overFiles, ...changes } = projectChanges(this.#stored, project, this.#overFiles);
    const record = {
      id,
      name,
      folder,
      place,
      overFiles,
      revision: this.#revision,
      isLarge: isLarge(project),
    };
    const isMuch =
      sum(changes.files.map(({ bytes }) => bytes)) > MANY_BYTES ||
      sum(changes.chunks.map(([, entries]) => entries)) > MANY_CHUNKS;
    if (!(await (isMuch ? commitInWorker : commit)({ ...changes, record }))) throw new ChangedElsewhere();
    this.#revision++;
    this.#stored = project;
    this.#overFiles = overFiles;
  }
}
