import type { Files } from '../project/project';
import { toBundles } from './background/bundles';
import { runJob } from './background/runJob';
import type { Task } from './background/task';
import { packZip } from './disk/zip';
import { MANY_BYTES } from './largeMaps';

export const sizeOfFiles = (files: Files): number =>
  [...files.values()].reduce((sum, { length }) => sum + length, 0);

/** As `packZip`, in a worker if that would hold up the page. */
export async function writeZip(files: Files, task: Task, mtime?: Date): Promise<Uint8Array> {
  if (sizeOfFiles(files) < MANY_BYTES / 4) return packZip(files, mtime);
  return runJob(
    'zip',
    { paths: [...files.keys()], bundles: await toBundles(files.values(), task), mtime },
    task,
  );
}
