import { dirname, relative, sep } from 'node:path';
import { FormatError, orFormatError } from '../../formats';
import { EXPORT_LIST, isExportList, LEDGER } from '../../formats/exportList/words';
import { fileName, type ProjectPath } from '../../level/paths';
import { bareProject, folded } from '../../project/project';
import { levelMapsOf } from '../../project/ruleMaps';
import { isPlainPath, ITS_OWN } from '../../share/exports/delivery';
import { type Job, runExports } from '../../share/exports/jobs';
import { OUTSIDE, readExportList } from '../../share/exports/list';
import { belongs } from '../../storage/disk/listing';
import { diskPath, projectPath } from '../disk';
import { say, UsageError } from '../messages';
import { openProjectFolder, realPath } from '../projectFolder';
import { nearestAbove } from '../tiledProject';
import { tellOutcome } from './outcome';
import { diskDestination, diskSource } from './source';

/** Makes every export that the project remembers, as Save does in the page. */
export async function refresh({ project, force }: { project?: string; force?: boolean }): Promise<void> {
  const [nearest] = project === undefined ? nearestAbove(projectPath('any'), isExportList) : [];
  const folder = openProjectFolder({ project: project ?? (nearest && dirname(diskPath(nearest))) });
  const { root, files } = folder;
  const lists = [...files].filter(([path]) => isExportList(path));
  if (lists.length === 0)
    throw new UsageError(
      `there is no ${EXPORT_LIST} in ${root}; add an export in the page, under Export on save`,
    );
  const listed = (): string[] => [...files.keys()].map((path) => diskPath(folder.onDisk(path)));
  const nearby = (): ProjectPath[] => [...files.keys()].map((path) => folder.onDisk(path));
  const source = diskSource({ anchor: folder.onDisk(EXPORT_LIST), listed, nearby });
  const own = new Set([...files].flatMap(([path, bytes]) => (belongs(path, bytes) ? folded(path) : [])));
  function whyBarred(path: ProjectPath): string | undefined {
    // A link may lead anywhere.
    const real = relative(realPath(root), realPath(diskPath(source.onDisk(path)))).replaceAll(sep, '/');
    const named = fileName(path) === LEDGER ? real.replace(/[^/]+$/, 'ledger') : real;
    if (!isPlainPath(named)) return OUTSIDE;
    return own.has(folded(real)) ? ITS_OWN : undefined;
  }
  const entries = lists.flatMap(([path, bytes]) => orFormatError(() => readExportList(path, bytes)));
  tellOutcome({ notes: [], failures: entries.filter((entry) => entry instanceof FormatError) }, source);
  const jobs = entries.filter((entry): entry is Job => !(entry instanceof FormatError));
  const outcomes = await runExports(jobs, {
    source,
    disk: diskDestination(source, whyBarred),
    maps: levelMapsOf(bareProject(files)),
    overwrites: force ? () => true : undefined,
  });
  for (const outcome of outcomes) {
    for (const path of outcome.written) say(`wrote ${folder.shown(path)}`);
    for (const path of outcome.removed) say(`removed ${folder.shown(path)}`);
    tellOutcome(outcome, source);
  }
}
