import type { DBSchema } from 'idb';
import type { ProjectPath } from '../level/paths';
import { connector } from './connection';
import type { Place, UnsavedFiles } from '../project/project';

export const DATABASE_NAME = 'tilewalk';
/** Raise this with any change that an earlier release would misread, and migrate in `database`. */
export const SCHEMA_VERSION = 3;

export interface ProjectRecord {
  readonly id: string;
  readonly name: string;
  /** Rises with each write of the work itself, so that a tab can tell that another has written. The name is no part of it. */
  readonly revision: number;
  /** Milliseconds since 1970. */
  readonly editedAt: number;
  readonly visitedAt: number;
  readonly place: Place;
  readonly folder?: FileSystemDirectoryHandle;
  /** Where this is absent, the next look at the folder fills it in, and no file is missed before that. */
  readonly inFolder?: ReadonlySet<ProjectPath>;
  /** The drafts whose chunks are only those that differ from the cells in the map's entry in `files`. */
  readonly overFiles?: readonly ProjectPath[];
  /** Where this is absent, none of its files is known to be anywhere else, unless it has a folder. */
  readonly unsavedFiles?: UnsavedFiles;
  /** For the list of projects: some of its work is in no file. */
  readonly hasUnsaved?: boolean;
  readonly unconfirmed?: readonly ProjectPath[];
  readonly leftOut?: readonly ProjectPath[];
  /** It takes long enough to load that a worker should do it. */
  readonly isLarge?: boolean;
  /** When it was put in the bin. */
  readonly deletedAt?: number;
}

export type ChunkKey = [projectId: string, path: ProjectPath, layerId: number, x: number, y: number];

/**
 * Work is stored in Tiled's own formats, which outlast any change to the model. An edited map is a draft:
 * its file without cell data, with the cells beside it a chunk at a time, so a stroke writes only what it touched.
 */
interface Schema extends DBSchema {
  projects: { key: string; value: ProjectRecord };
  files: { key: [projectId: string, path: ProjectPath]; value: Uint8Array };
  removed: { key: [projectId: string, path: ProjectPath]; value: Uint8Array };
  changes: { key: [projectId: string, path: ProjectPath]; value: Uint8Array };
  drafts: { key: [projectId: string, path: ProjectPath]; value: Uint8Array };
  /**
   * What tabs leave for each other. Under a version: what was last copied, in the model's own shape, which only
   * that version reads. Under a `deletionKey`: that a project was deleted on purpose.
   */
  clipboard: { key: string; value: unknown };
  /** 32x32 cells, or one cell for a chunk that is full of it. */
  chunks: { key: ChunkKey; value: Uint32Array };
  /** The author's last winning run of each map, as text. */
  runs: { key: [owner: string, path: ProjectPath]; value: string };
}

export const FILE_STORES = ['files', 'removed', 'changes', 'drafts'] as const;
export type FileStore = (typeof FILE_STORES)[number];
export const STORES = ['projects', ...FILE_STORES, 'chunks'] as const;

export const deletionKey = (id: string): string => `deleted ${id}`;

/** Every key that starts with the given parts. An array sorts after every string and number. */
export const keysUnder = (...prefix: (string | number)[]): IDBKeyRange =>
  IDBKeyRange.bound(prefix, [...prefix, []]);

export const database = connector<Schema>(DATABASE_NAME, SCHEMA_VERSION, (db) => {
  // No version has changed the meaning of what an earlier one stored, so upgrading only adds stores, all or none.
  // Version 2 added `overFiles` and chunks of one cell. Version 3 added `removed`, and maps among `changes`.
  if (!db.objectStoreNames.contains('projects')) db.createObjectStore('projects', { keyPath: 'id' });
  for (const name of [...FILE_STORES, 'chunks', 'clipboard', 'runs'] as const)
    if (!db.objectStoreNames.contains(name)) db.createObjectStore(name);
});
