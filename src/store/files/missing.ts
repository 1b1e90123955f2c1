import { Loader } from '../../formats';
import { whyUnreadable } from '../../formats/unreadable';
import { imagesOf } from '../../level/images';
import type { ProjectPath } from '../../level/paths';
import { missingFiles, templatesOf } from '../../level/references';
import { pickFiles } from '../../storage/disk/pickers';
import { byName } from '../../storage/looseFiles';
import { currentSource, type Files, type Project } from '../../project/project';
import { dispatch } from '../dispatch';
import { named, whileBusy } from '../shell/shell';
import { getState, levelOf } from '../store';

interface Missing {
  readonly absent: ProjectPath[];
  /** Those that supplying would not help, by the reason. */
  readonly unreadable: { why: string; paths: ProjectPath[] }[];
}

export function sortMissing(
  paths: readonly ProjectPath[],
  project: Pick<Project, 'files' | 'changes'>,
): Missing {
  const byReason = new Map<string | undefined, ProjectPath[]>();
  for (const path of paths) {
    const why = whyUnreadable(path, currentSource(project)(path));
    if (!byReason.get(why)?.push(path)) byReason.set(why, [path]);
  }
  return {
    absent: byReason.get(undefined) ?? [],
    unreadable: [...byReason].flatMap(([why, paths]) => (why ? { why, paths } : [])),
  };
}

/** Gives the open map whichever of its missing files are among `loose`, by name. Returns whether any were. */
export function supplyMissing(loose: Files): boolean {
  const state = getState();
  const { project } = state;
  const level = levelOf(state);
  if (missingFiles(level).length === 0) return false;
  // An image that is there but cannot be read is missing too, and can be replaced.
  const unusable = new Set(missingFiles(level));
  const { source, found } = byName(
    (file) => (unusable.has(file) ? undefined : currentSource(project)(file)),
    loose,
  );
  // Reading it through finds what a found tileset needs in turn, and throws before anything has changed.
  const loader = new Loader(source);
  for (const { tileset } of level.tilesets) if (tileset.missing) loader.tileset(tileset.path ?? '');
  for (const link of templatesOf(level)) if (link.missing) loader.template(link.path);
  for (const image of imagesOf(level)) if (image.path && !image.bytes) loader.image(image.path);
  for (const { path } of level.ruleSets) source(path);
  if (found.size === 0) return false;
  dispatch({ files: found });
  return true;
}

export async function locateMissing(): Promise<void> {
  const delivery = await pickFiles();
  if (!delivery) return;
  await whileBusy('Reading files', async ({ signal }) => {
    const { files } = await delivery(signal);
    if (supplyMissing(files)) return;
    throw new Error(
      `The map needs ${named(missingFiles(levelOf(getState())))}, not ${named([...files.keys()])}.`,
    );
  });
}
