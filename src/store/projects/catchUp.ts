import type { Level } from '../../level/level';
import type { ProjectPath } from '../../level/paths';
import { hasWritten } from '../../project/history';
import { readableLevel } from '../../project/maps';
import { currentSource, type Project } from '../../project/project';
import type { Workspace } from '../../project/openWorkspace';
import { areSameBytes } from '../../storage/background/task';
import { areSameMap, changedPaths } from '../../storage/comparing';
import { loadMapFile } from '../files/loadMapFile';

/** A project as another tab has stored it. */
export interface CaughtUp {
  /** With this tab's own level wherever that makes the same map. */
  readonly project: Project;
  /** The files that now read differently. Of the edited maps, only those that this tab shows or has edited. */
  readonly changed: readonly ProjectPath[];
}

async function loaded(project: Project, path: ProjectPath): Promise<Level | undefined> {
  await loadMapFile(project, path);
  return readableLevel(project, path);
}

/** `stored` must share its bytes with the workspace's project wherever they are equal. */
export async function caughtUp(
  { project: own, history, path: open }: Workspace,
  stored: Project,
): Promise<CaughtUp> {
  const [before, after] = [currentSource(own), currentSource(stored)];
  const changed = new Set<ProjectPath>();
  for (const path of [
    ...changedPaths(own.files, stored.files),
    ...changedPaths(own.changes, stored.changes),
  ]) {
    const bytes = after(path);
    if (!bytes || !(await areSameBytes(bytes, before(path)))) changed.add(path);
  }
  const edits = new Map(stored.edits);
  for (const path of new Set([...own.edits.keys(), ...stored.edits.keys()])) {
    if (path !== open && !hasWritten(history, path)) continue;
    const [old, fresh] = [await loaded(own, path), await loaded(stored, path)];
    const isSame = old && fresh && (await areSameMap(old, fresh, path));
    if (isSame) changed.delete(path);
    else changed.add(path);
    // Under other files the same numbers may be other tiles.
    if (isSame && edits.has(path) && before === after) edits.set(path, old);
  }
  return { project: { ...stored, edits }, changed: [...changed] };
}
