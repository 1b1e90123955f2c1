import { CHUNK_SIZE, EMPTY_GRID } from '../level/grid';
import { GridDraft } from '../level/gridDraft';
import { database, keysUnder, type ProjectRecord, STORES } from './database';
import { readDraft } from './drafts';
import { currentSource, type Project } from './project';

export interface StoredProject {
  readonly project: Project;
  readonly record: ProjectRecord;
}

/** The one visited last comes first. */
export async function listProjects(): Promise<ProjectRecord[]> {
  const records = await (await database()).getAll('projects');
  return records.sort((a, b) => b.visitedAt - a.visitedAt);
}

interface Entries<Key, Value> {
  getAllKeys(range: IDBKeyRange): Promise<Key[]>;
  getAll(range: IDBKeyRange): Promise<Value[]>;
}

async function entriesOf<Key, Value>(store: Entries<Key, Value>, id: string): Promise<[Key, Value][]> {
  const [keys, values] = await Promise.all([store.getAllKeys(keysUnder(id)), store.getAll(keysUnder(id))]);
  return keys.map((key, index) => [key, values[index] as Value]);
}

export async function loadProject(id: string): Promise<StoredProject | undefined> {
  const transaction = (await database()).transaction(STORES);
  const [record, fileEntries, changeEntries, drafts, chunks] = await Promise.all([
    transaction.objectStore('projects').get(id),
    entriesOf(transaction.objectStore('files'), id),
    entriesOf(transaction.objectStore('changes'), id),
    entriesOf(transaction.objectStore('drafts'), id),
    entriesOf(transaction.objectStore('chunks'), id),
  ]);
  if (!record) return undefined;

  const grids = new Map<string, GridDraft>();
  for (const [[, path, layerId, x, y], chunk] of chunks) {
    const grid = grids.get(`${layerId} ${path}`) ?? new GridDraft();
    grids.set(`${layerId} ${path}`, grid);
    grid.write({ x: x * CHUNK_SIZE, y: y * CHUNK_SIZE, width: CHUNK_SIZE, height: CHUNK_SIZE }, chunk);
  }
  const finished = new Map([...grids].map(([key, grid]) => [key, grid.finish()]));
  const files = new Map(fileEntries.map(([[, path], bytes]) => [path, bytes]));
  const changes = new Map(changeEntries.map(([[, path], bytes]) => [path, bytes]));
  const edits = new Map(
    drafts.map(([[, path], draft]) => [
      path,
      readDraft(
        path,
        draft,
        currentSource({ files, changes }),
        (layerId) => finished.get(`${layerId} ${path}`) ?? EMPTY_GRID,
      ),
    ]),
  );
  return { record, project: { id, name: record.name, files, edits, changes, folder: record.folder } };
}
