// The exports that a project remembers, in its own files.
import { Refusal } from '../../edit/refusal';
import { FormatError, orFormatError } from '../../formats';
import { EXPORT_LIST, isExportList } from '../../formats/exportList/words';
import { memoize } from '../../level/memoize';
import type { ProjectPath } from '../../level/paths';
import { checkName } from '../../project/moving';
import { currentFiles, type Files, folded, pathsIn } from '../../project/project';
import { levelMapsOf } from '../../project/ruleMaps';
import { isPlainPath } from '../../share/exports/delivery';
import { type Job, mainFilesOf } from '../../share/exports/jobs';
import { readExportList, withExport, withoutExport } from '../../share/exports/list';
import { dispatch } from '../dispatch';
import { getState } from '../store';

export interface Remembered {
  readonly list: ProjectPath;
  /** Its place in that list. Absent if the whole list cannot be read. */
  readonly index?: number;
  readonly job: Job | FormatError;
}

export const rememberedAmong = memoize((files: Files): Remembered[] =>
  [...files]
    .filter(([list]) => isExportList(list))
    .flatMap(([list, bytes]): Remembered[] => {
      const jobs = orFormatError(() => readExportList(list, bytes));
      return jobs instanceof FormatError
        ? [{ list, job: jobs }]
        : jobs.map((job, index) => ({ list, index, job }));
    }),
);

function checkPlace(job: Job): void {
  const { project } = getState();
  if (job.to && !isPlainPath(job.to))
    throw new Refusal('Name a place inside the project’s folder, and no hidden one.');
  if (job.to) checkName('', job.to);
  const maps = levelMapsOf(project);
  const mainFiles = (each: Job | FormatError): string[] =>
    each instanceof FormatError ? [] : mainFilesOf(each, maps).map(folded);
  const own = new Set(pathsIn(project).map(folded));
  const taken = new Set(rememberedAmong(currentFiles(project)).flatMap((other) => mainFiles(other.job)));
  for (const path of mainFilesOf(job, maps)) {
    if (own.has(folded(path)))
      throw new Refusal(`${path} is one of the project’s own files. Choose another folder.`);
    if (taken.has(folded(path))) throw new Refusal(`Another export writes ${path}. Choose another folder.`);
  }
}

const write = (list: ProjectPath, bytes: Uint8Array, label: string): void =>
  dispatch({ documents: new Map([[list, { bytes }]]), step: { label, origin: getState().path } });

/** Throws a `Refusal`, or a `FormatError` if the list cannot be read. */
export function rememberExport(job: Job): void {
  checkPlace(job);
  write(
    EXPORT_LIST,
    withExport(EXPORT_LIST, currentFiles(getState().project).get(EXPORT_LIST), job),
    'Add an export',
  );
}

/** The files that it has written stay. */
export function forgetExport({ list, index }: Remembered): void {
  const bytes = currentFiles(getState().project).get(list);
  if (bytes && index !== undefined) write(list, withoutExport(list, bytes, index), 'Remove an export');
}
