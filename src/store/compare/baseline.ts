// Reads the version of the open map that it is compared with.
import type { Level } from '../../level/level';
import { fileName, folderOf, pathIn, type ProjectPath, relativePath } from '../../level/paths';
import { missingFiles, referencesOf } from '../../level/references';
import { linkedIn } from '../../project/maps';
import { folded, hasFile, type Project, savedBytes } from '../../project/project';
import { rewritten } from '../../project/references/scan';
import { levelIn } from '../projects/list';
import type { Baseline } from './comparison';

/** Read with the tilesets and templates that it was saved with, since its tile numbers are for those. */
function savedVersion(project: Project, path: ProjectPath): Promise<Level> {
  if (!savedBytes(project, path))
    throw new Error(`${fileName(path)} has no saved file yet. Save it, or compare it with a snapshot.`);
  const { files, changes, removed } = project;
  const isAsSaved = changes.size + removed.size === 0;
  const saved = isAsSaved ? {} : { files: new Map([...changes, ...removed, ...files]), changes: new Map() };
  return levelIn({ ...project, ...saved, edits: new Map() }, path);
}

/** Read as if it lay beside the open map. What it does not find there is the open map's file of that name. */
async function droppedVersion(
  project: Project,
  open: Level,
  { name, path: beside, bytes }: Extract<Baseline, { kind: 'file' }>,
): Promise<Level> {
  const path = pathIn(folderOf(beside), name);
  const read = (content: Uint8Array): Promise<Level> =>
    levelIn({ ...project, edits: new Map(), changes: new Map(project.changes).set(path, content) }, path);
  const level = await read(bytes);
  const nameOf = (file: ProjectPath): string => folded(fileName(file));
  const own = new Map([...referencesOf(open).keys()].map((file) => [nameOf(file), file]));
  const moved = new Set(missingFiles(level).filter((file) => (own.get(nameOf(file)) ?? file) !== file));
  if (moved.size === 0) return level;
  return read(
    rewritten(path, bytes, ({ target }) =>
      moved.has(target) ? relativePath(path, own.get(nameOf(target)) ?? target) : undefined,
    ),
  );
}

/** Rejects with the reason if the baseline has no such map. */
export async function readBaseline(
  baseline: Baseline,
  project: Project,
  path: ProjectPath,
  open: Level,
): Promise<Level> {
  if (baseline.kind === 'snapshot') {
    if (!hasFile(baseline.project, path)) throw new Error(`That snapshot has no ${fileName(path)}.`);
    return levelIn(baseline.project, path);
  }
  if (baseline.kind !== 'file') return savedVersion(project, path);
  if (baseline.path !== path)
    throw new Error(`${baseline.name} is compared with ${fileName(baseline.path)}, which is not open.`);
  return droppedVersion(project, open, baseline);
}

/** With today's tilesets, templates and rules, so that only the map's own changes are left. */
export const upToDate = (project: Project, path: ProjectPath, level: Level): Level =>
  linkedIn(project, path, level).level;
