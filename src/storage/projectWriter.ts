import type { ProjectPath } from '../level/paths';
import { announceChange } from './announcements';
import { toBundles } from './background/bundles';
import { buffersOf, type Parcel, toParcels } from './background/parcels';
import { runJob } from './background/runJob';
import { nextTask } from './background/task';
import { isLargeLevel, MANY_BYTES, prepareDraft } from './largeMaps';
import type { StoredProject } from './loadProject';
import type { Place, Project } from '../project/project';
import { projectChanges } from './projectChanges';
import { renameStored } from './projectList';
import { type Commit, commit, commitPlace, standingOf } from './transactions';
import { hasUnsavedWork } from './unsaved';

/** Another tab has changed or deleted the stored project since this one read it. Nothing was written. */
export class ChangedElsewhere extends Error {
  readonly how: 'changed' | 'deleted';

  constructor(how: ChangedElsewhere['how']) {
    super(`The project was ${how} in another tab.`);
    this.how = how;
  }
}

/** Of files and chunks. */
const MANY_ENTRIES = 200;

const sum = (lists: readonly ({ length: number } | undefined)[]): number =>
  lists.reduce((total, list) => total + (list?.length ?? 0), 0);

const isLarge = ({ files, removed, changes, edits }: Project): boolean =>
  sum([...files.values(), ...removed.values(), ...changes.values()]) > MANY_BYTES ||
  [...edits.values()].some(isLargeLevel);

const isSameWork = (a: Project, b: Project): boolean =>
  (Object.keys({ ...a, ...b }) as (keyof Project)[]).every((key) => key === 'name' || a[key] === b[key]);

async function commitInWorker(writes: Commit): Promise<boolean> {
  const bundles = await toBundles(writes.files.flatMap(({ bytes }) => (bytes ? [bytes] : [])));
  let count = 0;
  const files = writes.files.map((file) => ({ ...file, bytes: file.bytes && count++ }));
  const chunks: [ProjectPath, Parcel[]][] = [];
  for (const [path, entries] of writes.chunks) chunks.push([path, await toParcels(entries)]);
  return runJob(
    'commit',
    { ...writes, files, bundles, chunks },
    {},
    buffersOf(chunks.flatMap(([, each]) => each)),
  );
}

/** Keeps one project in the database, writing only what changed. Calls must not overlap. */
export class ProjectWriter {
  #stored: Project | undefined;
  /** Until the first write: what the database has in place of the maps of `#stored`. */
  #asNumbered: StoredProject['asNumbered'];
  #revision: number;
  #overFiles: readonly ProjectPath[];

  constructor(loaded?: StoredProject) {
    this.#stored = loaded?.project;
    this.#asNumbered = loaded?.asNumbered;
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

  /** Takes `project` for what is stored, which another tab has renamed and not otherwise changed. */
  followRename(project: Project): void {
    this.#stored = project;
  }

  /**
   * Writes all or nothing, and resolves once that has committed. A place or a name is no work, and never conflicts.
   * If storage has been cleared, the project is stored whole again, and it resolves to `restored`.
   */
  async write(project: Project, place: Place): Promise<'restored' | undefined> {
    const old = this.#stored;
    const hasWork = !old || !isSameWork(old, project);
    if (await (hasWork ? this.#commit(project, place) : this.#note(project, place))) return undefined;
    const standing = await standingOf(project.id);
    if (standing === 'wiped') {
      this.#stored = undefined;
      // No other tab can hold this revision from before.
      if (await this.#commit(project, place, { from: 0, to: Math.max(Date.now(), this.#revision + 1) }))
        return 'restored';
      this.#stored = hasWork ? old : project;
    }
    if (hasWork) throw new ChangedElsewhere(standing === 'deleted' ? 'deleted' : 'changed');
    return undefined;
  }

  async #note(project: Project, place: Place): Promise<boolean> {
    if (project.name !== this.#stored?.name) await renameStored(project.id, project.name);
    this.#stored = project;
    return commitPlace(project.id, this.#revision, place);
  }

  async #commit(
    project: Project,
    place: Place,
    revisions = { from: this.#revision, to: this.#revision + 1 },
  ): Promise<boolean> {
    const { id, name, folder, inFolder, unsavedFiles, unconfirmed, leftOut } = project;
    // Apart from the edit, so that the two do not add up to one long task.
    await nextTask();
    for (const [path, level] of project.edits) {
      const stored = this.#stored?.edits.get(path);
      if (stored !== level) await prepareDraft(level, path, stored);
    }
    const base = this.#stored && {
      ...this.#stored,
      edits: new Map([...this.#stored.edits, ...(this.#asNumbered ?? [])]),
    };
    const { overFiles, ...changes } = projectChanges(base, project, this.#overFiles);
    const record = {
      id,
      name,
      folder,
      inFolder,
      place,
      overFiles,
      revision: revisions.from,
      isLarge: isLarge(project),
      unsavedFiles,
      hasUnsaved: hasUnsavedWork(project),
      unconfirmed,
      leftOut,
    };
    const isMuch =
      sum(changes.files.map(({ bytes }) => bytes)) > MANY_BYTES ||
      sum([changes.files, ...changes.chunks.map(([, entries]) => entries)]) > MANY_ENTRIES;
    const writes = { ...changes, record, newRevision: revisions.to, keepsName: name === this.#stored?.name };
    if (!(await (isMuch ? commitInWorker : commit)(writes))) return false;
    this.#revision = revisions.to;
    this.#stored = project;
    this.#asNumbered = undefined;
    this.#overFiles = overFiles;
    announceChange();
    return true;
  }
}
