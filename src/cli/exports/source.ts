// The disk, as an export reads and writes it.
import { lstatSync, mkdirSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { FormatError, orFormatError, readLevel } from '../../formats';
import { withRuleSets } from '../../formats/ruleSet/ruleSets';
import { withTypes } from '../../formats/tiled/classMembers';
import type { Level } from '../../level/level';
import { extensionOf, type ProjectPath, relativePath, resolvePath } from '../../level/paths';
import { isAudioPath } from '../../level/sounds';
import { byName } from '../../project/project';
import { Art } from '../../render/art';
import { type Destination, ITS_OWN } from '../../share/exports/delivery';
import type { ExportSource } from '../../share/exports/orders';
import { withCurrentCharacters } from '../characters';
import { diskPath, projectPath, readFromDisk, systemError, writeToDisk } from '../disk';
import { tellMissing, tellStatedSizes } from '../input';
import { builtInSprites } from '../levels';
import { nodePlatform } from '../nodePlatform';
import { orNothing } from '../projectFolder';
import { projectsOfLinked, readTypes } from '../tiledProject';

export interface DiskSource extends ExportSource {
  /** The path that the functions of `disk.ts` take. */
  readonly onDisk: (path: ProjectPath) => ProjectPath;
  /** Whether a map, a tileset or an image was read from there. */
  readonly hasRead: (path: ProjectPath) => boolean;
}

interface Wishes {
  /** Paths hold from this file's folder, so that no folder of this computer is named in what is written. */
  readonly anchor?: ProjectPath;
  /** The classes of a map that has no Tiled project above it. */
  readonly projects?: readonly ProjectPath[];
  /** Levels that are no files of their own. */
  readonly given?: ReadonlyMap<ProjectPath, Level>;
  /** Lists the files among which sounds are looked for. */
  readonly listed?: () => readonly string[];
  /** Lists the files among which worlds are looked for, as the functions of `disk.ts` name them. */
  readonly nearby?: () => readonly ProjectPath[];
  readonly isQuiet?: boolean;
}

export function diskSource({
  anchor = '',
  projects = [],
  given,
  listed,
  nearby,
  isQuiet,
}: Wishes): DiskSource {
  const onDisk = (path: ProjectPath): ProjectPath => resolvePath(anchor, path);
  const near = (path: ProjectPath): ProjectPath => relativePath(anchor, path);
  // Read once, an image that several maps use is decoded and packed once.
  const read = new Map<ProjectPath, Uint8Array | undefined>();
  const files = (path: ProjectPath): Uint8Array | undefined =>
    read.get(path) ?? read.set(path, readFromDisk(onDisk(path))).get(path);
  function level(path: ProjectPath): Level | undefined {
    if (given?.has(path) || !files(path)) return given?.get(path);
    const { level: bare, missing } = readLevel(path, files);
    if (!isQuiet) tellMissing(onDisk(path), missing.map(onDisk));
    tellStatedSizes(path, bare.tilesets, onDisk);
    const types = readTypes(projectsOfLinked(onDisk(path), projects), near);
    return withRuleSets(withCurrentCharacters(withTypes(bare, types), files), files);
  }
  const [art, sprites] = [new Art(nodePlatform()), orFormatError(builtInSprites)];
  if (!(sprites instanceof FormatError)) art.sprites = sprites;
  return {
    art,
    level,
    onDisk,
    // Native memory that a canvas let go is freed only between turns of the event loop.
    pause: setImmediate,
    audio: () => ({
      paths: (listed?.() ?? [])
        .filter(isAudioPath)
        .map((file) => near(projectPath(file)))
        .sort(byName),
      read: (path) => readFromDisk(onDisk(path)),
    }),
    worlds: () =>
      new Map(
        (nearby?.() ?? [])
          .filter((path) => extensionOf(path) === 'world')
          .map((path) => [near(path), files(near(path)) ?? new Uint8Array()]),
      ),
    hasRead: (path) => !!read.get(path),
  };
}

export function diskDestination(
  { onDisk, hasRead }: DiskSource,
  whyBarred?: Destination['whyBarred'],
): Destination {
  const entryAt = (path: ProjectPath): ReturnType<typeof lstatSync> =>
    orNothing(() => lstatSync(diskPath(onDisk(path))));
  function guarded<Result>(path: ProjectPath, doing: string, work: (file: ProjectPath) => Result): Result {
    try {
      return work(onDisk(path));
    } catch (error) {
      throw error instanceof FormatError
        ? new FormatError(path, error.detail)
        : systemError(path, doing, error);
    }
  }
  return {
    has: (path) => !!entryAt(path),
    read: (path) => guarded(path, 'read', readFromDisk),
    write: (path, bytes) =>
      guarded(path, 'write', (file) => {
        mkdirSync(dirname(diskPath(file)), { recursive: true });
        writeToDisk(file, bytes);
      }),
    remove: (path) => guarded(path, 'delete', (file) => rmSync(diskPath(file))),
    whyBarred(path) {
      if (entryAt(path)?.isFile() === false) return 'a folder or a link is in its place';
      return hasRead(path) ? ITS_OWN : whyBarred?.(path);
    },
  };
}
