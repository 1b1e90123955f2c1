import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { FormatError, readTileset, writeLevel } from '../formats';
import type { Format, FormatOptions, Reader } from '../formats/format';
import { formatsNamed } from '../formats/formats';
import { TILED } from '../formats/tiled/format';
import { isTiledProject } from '../formats/tiledProject';
import type { Level } from '../level/level';
import { extensionOf, fileName, type ProjectPath, resolvePath } from '../level/paths';
import type { Tileset } from '../level/tileset';
import { readImport } from '../project/importing';
import { diskPath, shownPath, systemError, writeToDisk } from './disk';
import { copyNeeded } from './exampleCopy';
import { joinedTiledProject } from './importedTypes';
import type { Input } from './input';
import { builtInTileset } from './levels';
import { tell } from './messages';

const isTileset = (file: ProjectPath): boolean => ['tsx', 'tsj'].includes(extensionOf(file));

const tilesetPaths = ({ tilesets }: Level): ProjectPath[] =>
  tilesets.flatMap(({ tileset }) => tileset.path ?? []);

/** Whether `out` names one map rather than a folder. Refuses a name that cannot take what the reader gives. */
function namesMap({ noun }: Format, { gives }: Reader, path: ProjectPath, out: ProjectPath): boolean {
  const { extensions } = TILED.writer;
  const [isMap, [named]] = [extensions.includes(extensionOf(out)), formatsNamed(out)];
  if (gives === 'project' && named)
    throw new FormatError(out, `${noun} becomes several files, so name a folder for them`);
  if (gives === 'map' && !isMap)
    throw new FormatError(
      out,
      `${noun} converts to a map, whose name must end in .${extensions.join(', .')}`,
    );
  if (named && !isMap)
    throw new FormatError(
      path,
      `convert ${noun} to maps first, and then each map to a .${extensionOf(out)} file`,
    );
  return isMap;
}

/** Reads the built-in tileset as if it lay in `folder`, and adds its files to `copies`. */
function builtInAt(folder: string, copies: Map<ProjectPath, Uint8Array>): Tileset {
  const { path, files } = builtInTileset();
  return readTileset(folder + fileName(path), (wanted) => {
    const bytes = files(resolvePath(path, fileName(wanted)));
    if (bytes) copies.set(wanted, bytes);
    return bytes;
  }).tileset;
}

/** Writes another program's file as Tiled's: into the folder `out`, or as the map `out`. Its own images stay where they are. */
export async function convertImported(
  format: Format,
  reader: Reader,
  { path, bytes, files }: Input,
  out: ProjectPath,
  options: FormatOptions,
): Promise<void> {
  const isMap = namesMap(format, reader, path, out);
  const folder = isMap ? out.slice(0, -fileName(out).length) : out && `${out}/`;
  const copies = new Map<ProjectPath, Uint8Array>();
  const { levels, made, notes } = await readImport(reader, {
    sources: new Map([[path, bytes]]),
    filesRound: () => files,
    folder,
    builtInTileset: () => Promise.resolve(builtInAt(folder, copies)),
    options,
  });
  if (isMap && levels.size > 1)
    throw new FormatError(out, `there are ${levels.size} levels, so name a folder for them`);

  const { embed } = options;
  const tilesets = new Set([...levels.values()].flatMap(tilesetPaths));
  const isNeeded = ([file]: [ProjectPath, Uint8Array]): boolean => !(embed && isTileset(file));
  // All is made before anything is written, so that a refusal leaves no half of a project.
  const needed = [...(made ?? [])].filter(isNeeded);
  const projects = needed.filter(([file]) => isTiledProject(file)).map(joinedTiledProject);
  const written = [
    ...needed.filter(([file]) => !isTiledProject(file)),
    ...projects.map(({ file }) => file),
    ...[...levels].map(([own, level]) => {
      const file = isMap ? out : own;
      return [file, writeLevel(level, file, { embed }).bytes] as const;
    }),
  ];
  try {
    for (const [file] of isMap ? [] : written) mkdirSync(dirname(diskPath(file)), { recursive: true });
  } catch (error) {
    throw systemError(out, 'create', error);
  }
  const art = [...copies].filter((copy) => isNeeded(copy) && (!isTileset(copy[0]) || tilesets.has(copy[0])));
  copyNeeded(new Map(art), isMap ? 'the map' : 'the collection', 'Tilewalk');
  for (const file of written) writeToDisk(...file);
  for (const note of [...notes, ...projects.flatMap((each) => each.notes)])
    tell(`${shownPath(note.path ?? path)}: ${note.text}`);
}
