import { announceChange } from './announcements';
import type { StoredProject } from './loadProject';
import type { ProjectPath } from '../level/paths';
import type { Files } from '../project/project';
import { commit } from './transactions';

export interface Saved {
  readonly files: Files;
  /** What later saves must hold again. */
  readonly unconfirmed: readonly ProjectPath[];
}

/** Makes `saved`, which is all of a project that is not open, its files. Nothing happens if it has changed meanwhile. */
export async function storeAsSaved({ project, record }: StoredProject, saved: Saved): Promise<void> {
  const [edited, changed] = [[...project.edits.keys()], [...project.changes.keys()]];
  await commit({
    record: {
      ...record,
      overFiles: [],
      unsavedFiles: 'none',
      unconfirmed: saved.unconfirmed,
      hasUnsaved: false,
    },
    keepsName: true,
    keepsTimes: true,
    files: [
      ...[...new Set([...edited, ...changed])].map((path) => ({
        store: 'files' as const,
        path,
        bytes: saved.files.get(path),
      })),
      ...edited.map((path) => ({ store: 'drafts' as const, path, bytes: undefined })),
      ...changed.map((path) => ({ store: 'changes' as const, path, bytes: undefined })),
      ...[...project.removed.keys()].map((path) => ({ store: 'removed' as const, path, bytes: undefined })),
    ],
    cleared: edited.map((path) => [path]),
    chunks: [],
  });
  announceChange();
}
