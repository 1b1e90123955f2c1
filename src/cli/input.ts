import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { type FileSource, FormatError, readLevel } from '../formats';
import { formatOf } from '../formats/formats';
import { withTypes } from '../formats/tiled/classMembers';
import { conflictedFiles } from '../level/conflictNotes';
import type { Level } from '../level/level';
import { isInTiled, type ProjectPath, withoutExtension } from '../level/paths';
import { columnsChange, type Tileset } from '../level/tileset';
import { projectPath, readFromDisk, shownPath, whyLacking } from './disk';
import { UsageError, warnings } from './messages';
import { SITE } from './site';
import { readTypes, tiledProjectsAbove } from './tiledProject';

const EXAMPLE = 'example:';

export const isExample = (argument: string): boolean => argument.startsWith(EXAMPLE);

function examplePath(name: string): ProjectPath {
  const folder = join(SITE, 'examples');
  const files = existsSync(folder) ? readdirSync(folder) : [];
  const names = files.filter((file) => file.endsWith('.tmx')).map(withoutExtension);
  if (names.includes(name)) return projectPath(join(folder, `${name}.tmx`));
  const firsts = names.filter((each) => !/-\d+$/.test(each));
  throw new UsageError(
    `${EXAMPLE}${name}: there is no such example (there are ${firsts.join(', ') || 'none'})`,
  );
}

/** The file that an IN argument names, and the files round it. */
export interface Input {
  readonly path: ProjectPath;
  readonly bytes: Uint8Array;
  readonly files: FileSource;
  /** The files whose classes hold for it. */
  readonly projects: readonly ProjectPath[];
}

/** `argument` is a path, or `example:NAME`. */
export function openAnyInput(argument: string): Input {
  const path = isExample(argument) ? examplePath(argument.slice(EXAMPLE.length)) : projectPath(argument);
  const bytes = readFromDisk(path);
  if (!bytes) throw new FormatError(path, 'there is no such file');
  const projects = tiledProjectsAbove(path);
  return { path, bytes, projects, files: (wanted) => (wanted === path ? bytes : readFromDisk(wanted)) };
}

/** For every command but `convert`, which alone reads every format. */
export function openInput(argument: string): Input {
  const input = openAnyInput(argument);
  const advice = formatOf(input.path, input.bytes).reader?.convertFirst;
  if (advice) throw new FormatError(input.path, advice);
  return input;
}

export function tellMissing(from: ProjectPath, missing: readonly ProjectPath[]): void {
  for (const path of missing) if (!isInTiled(path)) warnings.add(`${shownPath(from)}: ${whyLacking(path)}`);
}

/** `onDisk` finds the files of a level that was read as if it lay elsewhere. */
export function tellStatedSizes(
  from: ProjectPath,
  uses: readonly { tileset: Tileset }[],
  onDisk = (path: ProjectPath) => path,
): void {
  for (const { tileset } of uses) {
    if (!tileset.statedSize) continue;
    const [stated, real] = columnsChange(tileset);
    warnings.add(
      `${shownPath(onDisk(tileset.path ?? from))}: the image of tileset "${tileset.name}" has ${real} columns, but its stated size has ${stated}, so tiles may look wrong. The stated size is kept: the page or Tiled can renumber the tiles`,
    );
  }
}

/** Reads a map with all that it refers to, and tells the user what is missing. */
export function loadLevel({ path, files, projects }: Input): Level {
  const { level, missing } = readLevel(path, files);
  tellMissing(path, missing);
  tellStatedSizes(path, level.tilesets);
  for (const file of conflictedFiles(new Map([[path, level]])))
    warnings.add(`${shownPath(file)}: a merge left conflicts in it, and our side of each is used`);
  return withTypes(level, readTypes(projects));
}
