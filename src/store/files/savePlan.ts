import { asFileName, fileName, type ProjectPath } from '../../level/paths';
import { counted } from '../../level/wording';
import type { Receipt } from '../../storage/disk/download';
import { isInsideFolder } from '../../storage/disk/folder';
import { type Files, hasFile, kindOf, type Project, type UnsavedFiles } from '../../project/project';
import { isBuiltIn } from '../tilesets/builtInArt';
import { named } from '../shell/shell';

/** What a download holds and is called. */
export interface SavePlan {
  /** `changes` is a zip to unpack over the project, and `file` one file as it is. */
  readonly kind: 'project' | 'changes' | 'file';
  readonly name: string;
  readonly paths: readonly ProjectPath[];
}

/** Every file that differs from what was opened or last saved. The maps come last, after what they use. */
export const pathsToSave = (project: Project): ProjectPath[] => [
  ...[...project.changes]
    .sort((a, b) => Number(kindOf(...a) === 'map') - Number(kindOf(...b) === 'map'))
    .map(([path]) => path),
  ...project.edits.keys(),
];

/** The built-in art that Tilewalk has put among the project's files, if no save has held it yet. */
export const suppliedArt = ({ files, unsavedFiles }: Project): ProjectPath[] =>
  unsavedFiles === 'none' ? [] : [...files.keys()].filter(isBuiltIn);

/** The others among its files that no save has held. */
const neverSaved = ({ files, unsavedFiles }: Project): ProjectPath[] =>
  unsavedFiles === 'all' || unsavedFiles === 'example'
    ? [...files.keys()].filter((path) => !isBuiltIn(path))
    : [];

const folderOf = (path: ProjectPath): string =>
  isInsideFolder(path) ? path.slice(0, -fileName(path).length) : '';

export const filePlan = (path: ProjectPath): SavePlan => ({
  kind: 'file',
  name: fileName(path),
  paths: [path],
});

export const projectPlan = ({ name, files, changes, edits }: Project): SavePlan => ({
  kind: 'project',
  name: `${asFileName(name)}.zip`,
  paths: [...new Set([...files.keys(), ...changes.keys(), ...edits.keys()])],
});

/** Local time, as `2027-03-09-142500`. */
function timeStamp(time: Date): string {
  const local = new Date(time.getTime() - time.getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 19).replace('T', '-').replaceAll(':', '');
}

/** The files that the user may have in no other place as they are now. */
function notElsewhere(project: Project): readonly ProjectPath[] {
  // Unpacking a zip over the old files would remove none.
  if (project.removed.size > 0 || project.unsavedFiles === 'all') return projectPlan(project).paths;
  const again = project.unconfirmed?.filter((path) => hasFile(project, path)) ?? [];
  return [...new Set([...pathsToSave(project), ...neverSaved(project), ...again])];
}

/** What later saves must hold again, after a download of `saved`. */
export function unconfirmedAfter(project: Project, saved: Files, { isConfirmed }: Receipt): ProjectPath[] {
  if (isConfirmed) return project.unconfirmed?.filter((path) => !saved.has(path)) ?? [];
  const held = [...notElsewhere(project), ...suppliedArt(project)].filter((path) => saved.has(path));
  return [...new Set([...(project.unconfirmed ?? []), ...held])];
}

/** What Save downloads: all that the user has in no file yet, or else the open map. */
export function savePlan(project: Project, openPath: ProjectPath, now: Date): SavePlan {
  const whole = projectPlan(project);
  if (project.removed.size > 0) return whole;
  // An example's map alone is saved as it is, so that it can be opened without unpacking.
  const changed = notElsewhere(project);
  const [first] = changed;
  if (first === undefined) return filePlan(openPath);
  // Only a zip can say which folder a file lies in.
  if (changed.length === 1 && !folderOf(first)) return filePlan(first);
  const paths = new Set([...suppliedArt(project), ...changed]);
  if ([...project.files.keys()].every((path) => paths.has(path))) return whole;
  // Each may hold only what changed since the one before, so none may take another's place.
  return {
    kind: 'changes',
    name: `${asFileName(project.name)}-changes-${timeStamp(now)}.zip`,
    paths: [...paths],
  };
}

/** Says what a download holds. `lacking` is what belongs with it but is not in it. */
export function describeDownload(
  { kind, paths }: SavePlan,
  { name, isConfirmed }: Receipt,
  lacking: readonly ProjectPath[],
): string {
  const start = `${isConfirmed ? 'Saved' : 'Downloaded'} ${name}`;
  const names = named(lacking.map((path) => path.replace(/\/$/, '')));
  if (kind === 'project')
    return names
      ? `${start}: the project’s ${counted(paths.length, 'file')}, without ${names}.`
      : `${start}: the whole project, ${counted(paths.length, 'file')}.`;
  if (kind === 'changes')
    return `${start}: only what changed, which is ${named(paths)}. Unpack it over the project’s files.`;
  const folder = folderOf(paths[0] ?? '');
  const place = folder && ` It belongs in ${folder}.`;
  return `${start}: this one file only.${place}${names && ` Other programs also need ${names}.`}`;
}

/** What is left unsaved of the project's `files` once those at `saved` are. */
export function unsavedAfter(project: Project, saved: ReadonlySet<ProjectPath>): UnsavedFiles {
  const areSaved = (paths: readonly ProjectPath[]): boolean => paths.every((path) => saved.has(path));
  if (!areSaved(neverSaved(project))) return project.unsavedFiles;
  return areSaved(suppliedArt(project)) ? 'none' : 'built-in';
}
