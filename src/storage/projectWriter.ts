import { database, FILE_STORES, STORES } from './database';
import type { StoredProject } from './loadProject';
import type { Place, Project } from './project';
import { projectChanges } from './projectChanges';

/** Another tab has changed the stored project since this one read it. Nothing was written. */
export class ChangedElsewhere extends Error {}

/** Keeps one project in the database, writing only what changed. Calls must not overlap. */
export class ProjectWriter {
  #stored: Project | undefined;
  #revision: number;

  constructor(loaded?: StoredProject) {
    this.#stored = loaded?.project;
    this.#revision = loaded?.record.revision ?? 0;
  }

  holds(project: Project): boolean {
    return project === this.#stored;
  }

  /** Writes all or nothing, and resolves once that has committed. */
  async write(project: Project, place: Place): Promise<void> {
    const { id, name, folder } = project;
    const edited = !this.holds(project);
    const writes = projectChanges(this.#stored, project);
    const transaction = (await database()).transaction(STORES, 'readwrite', {
      durability: edited ? 'strict' : 'relaxed',
    });
    const records = transaction.objectStore('projects');

    const queue = async (): Promise<unknown> => {
      const record = await records.get(id);
      const now = Date.now();
      if (!edited) return record && records.put({ ...record, place, visitedAt: now });
      if ((record?.revision ?? 0) !== this.#revision) throw new ChangedElsewhere();
      const requests: Promise<unknown>[] = [];
      for (const storeName of FILE_STORES) {
        const store = transaction.objectStore(storeName);
        for (const [path, bytes] of writes[storeName]) {
          requests.push(bytes ? store.put(bytes, [id, path]) : store.delete([id, path]));
        }
      }
      const chunks = transaction.objectStore('chunks');
      for (const [key, chunk] of writes.chunks)
        requests.push(chunk ? chunks.put(chunk, key) : chunks.delete(key));
      requests.push(
        records.put({ id, name, folder, place, revision: this.#revision + 1, editedAt: now, visitedAt: now }),
      );
      return Promise.all(requests);
    };

    await Promise.all([queue(), transaction.done]);
    if (edited) this.#revision++;
    this.#stored = project;
  }
}
