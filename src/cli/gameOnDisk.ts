// Gathers the files that checking a folder needs.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { findLinks } from '../check/findLinks';
import type { Surroundings } from '../check/game/gameFiles';
import { outlineOf } from '../check/starts';
import { FormatError, orFormatError } from '../formats';
import { headOf } from '../formats/image';
import { extensionOf, fileName, isAbsolute, type ProjectPath } from '../level/paths';
import { type Files, kindOf, mapsAmong } from '../project/project';
import { filledPortals } from '../project/references/filled';
import { mentionsIn } from '../project/references/scan';
import { diskPath, projectPath, readFromDisk } from './disk';
import { UsageError } from './messages';
import { filesUnder, MOST_ENTRIES, orNothing } from './projectFolder';
import { SHIPPED_STEMS } from '../project/builtInNames';
import { SITE } from './site';
import { spellingsOnDisk } from './spellings';
import { projectsOnDisk } from './starts';
import { tiledProjectsAbove } from './tiledProject';

/** Their content may tell what they are. Of other files it matters only that they exist. */
const READ_ANYWAY = ['tsx', 'json', 'xml', 'txt', 'world', 'tiled-project'];

const isWorthReading = (path: ProjectPath): boolean =>
  READ_ANYWAY.includes(extensionOf(path)) || kindOf(path, new Uint8Array()) !== 'other';

export interface GameOnDisk {
  /** The folder's own, and all outside it that they lead to. */
  readonly files: Files;
  readonly surroundings: Surroundings;
  /** Why the disk did not give a file. */
  readonly refused: readonly FormatError[];
}

function shippedTilesets(): Files {
  return new Map(
    SHIPPED_STEMS.map((stem) => `${stem}.tsx`).flatMap((name) => {
      const bytes = orNothing(() => readFileSync(join(SITE, 'examples', name)));
      return bytes ? [[name, bytes]] : [];
    }),
  );
}

/** A level that has maps in the folder may start outside it, anywhere in the project. */
async function startsOutside(
  folder: string,
  maps: readonly ProjectPath[],
  root?: string,
): Promise<ProjectPath[]> {
  const project = projectsOnDisk(root)(projectPath(join(folder, 'any')), folder);
  const own = new Set(maps);
  const inside = projectPath(folder);
  if (project.maps.every((path) => path.startsWith(`${inside}/`))) return [];
  const { levels } = outlineOf(await findLinks(project));
  return levels.filter((level) => [...level.maps].some((path) => own.has(path))).map(({ start }) => start);
}

export async function gameOnDisk(folder: string, root?: string): Promise<GameOnDisk> {
  const listed = filesUnder(resolve(folder), MOST_ENTRIES.stated);
  if (!listed)
    throw new UsageError(`${folder} holds more than ${MOST_ENTRIES.stated.toLocaleString('en')} files`);
  const [files, seen] = [new Map<ProjectPath, Uint8Array>(), new Set<ProjectPath>()];
  const [leftOut, refused]: [ProjectPath[], FormatError[]] = [[], []];
  const folders = new Set<string>();
  const spelled = spellingsOnDisk();

  function gather(paths: readonly ProjectPath[]): void {
    const wanted = paths.map(spelled);
    for (const path of wanted) {
      if (seen.has(path)) continue;
      seen.add(path);
      const bytes = orFormatError(() => readFromDisk(path));
      if (!bytes) continue;
      if (bytes instanceof FormatError) {
        leftOut.push(path);
        // Another program's large or private file is no fault of the game.
        if (kindOf(path, new Uint8Array()) !== 'other') refused.push(bytes);
        continue;
      }
      files.set(path, isWorthReading(path) ? bytes : Uint8Array.from(headOf(bytes)));
      for (const { kind, target: written } of mentionsIn(path, bytes)) {
        const target = spelled(written);
        if (kind !== 'property') {
          if (kind !== 'setting' && kind !== 'sound') wanted.push(target);
        } else if (!isAbsolute(target) && existsSync(diskPath(target)))
          (isWorthReading(target) ? wanted : leftOut).push(target);
      }
      if (kindOf(path, bytes) !== 'map' || folders.has(dirname(path))) continue;
      folders.add(dirname(path));
      wanted.push(...tiledProjectsAbove(path));
    }
  }

  // macOS leaves a `._` twin beside each file on foreign disks.
  const paths = listed
    .map((file) => spelled(projectPath(file)))
    .filter((path) => !fileName(path).startsWith('._'));
  gather(paths.filter(isWorthReading).sort());
  const maps = mapsAmong(new Map(files));
  if (maps.length === 0) throw new FormatError(projectPath(folder), 'there is no Tiled map in this folder');
  gather(await startsOutside(folder, maps, root));
  // A portal may put together the name of a map outside the folder.
  for (let size = 0; size < files.size;) {
    size = files.size;
    const known = new Map(files);
    gather(
      mapsAmong(known).flatMap((map) =>
        filledPortals(known, map)
          .map(({ target }) => target)
          .filter((path) => !isAbsolute(path) && isWorthReading(path)),
      ),
    );
  }
  const unread = paths.filter((path) => !seen.has(path));
  return { files, refused, surroundings: { shipped: shippedTilesets(), leftOut: [...leftOut, ...unread] } };
}
