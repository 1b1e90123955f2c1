import type { DBSchema } from 'idb';
import type { ProjectPath } from '../level/paths';
import { connector } from './connection';
import type { FileStore } from './database';
import type { Place } from './project';

/** One file of a snapshot, or the cells of one of its drafts. Snapshots share the blobs that did not change. */
export interface Piece {
  readonly store: FileStore | 'chunks';
  readonly path: ProjectPath;
  readonly blob: string;
  readonly bytes: number;
}

/** A stored project as it was at one revision. */
export interface Snapshot {
  readonly projectId: string;
  readonly revision: number;
  readonly editedAt: number;
  readonly place: Place;
  readonly overFiles?: readonly ProjectPath[];
  readonly pieces: readonly Piece[];
}

interface Schema extends DBSchema {
  snapshots: { key: [projectId: string, revision: number]; value: Snapshot };
  blobs: { key: [projectId: string, name: string]; value: Uint8Array };
  /** By project: a PNG, and the revision that it shows. */
  thumbnails: { key: string; value: { revision: number; png: Uint8Array } };
}

/** What is kept about projects. It is a database apart, so that its work and its faults never hold up a save. */
export const archive = connector<Schema>('tilewalk-archive', 1, (db) => {
  db.createObjectStore('snapshots', { keyPath: ['projectId', 'revision'] });
  db.createObjectStore('blobs');
  db.createObjectStore('thumbnails');
});
