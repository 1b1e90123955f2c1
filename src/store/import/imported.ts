// Opens what a format's reader makes as a new project. That is tied to no folder, so the sources are never written to.
import { readTileset } from '../../formats';
import { FileNames } from '../../formats/fileNames';
import type { Format, Imported, Note, Reader } from '../../formats/format';
import { thingsOf } from '../../level/meaning/things';
import { fileName, isAbsolute, type ProjectPath, withoutExtension } from '../../level/paths';
import { counted } from '../../level/wording';
import { readImport } from '../../project/importing';
import { type Files, sourceOf } from '../../project/project';
import { nextTask, type Task } from '../../storage/background/task';
import { BUILT_IN_TILESET } from '../../storage/builtIn';
import type { Incoming } from '../../storage/disk/incoming';
import { importedProject } from '../../storage/importedProject';
import { byName } from '../../storage/looseFiles';
import { showProject } from '../files/showProject';
import { placeAt } from '../projects/opening';
import { ask, notify } from '../shell/shell';
import { builtInFilesFor } from '../tilesets/builtInArt';

const stemOf = (path: ProjectPath): string => withoutExtension(fileName(path));

export const sentenceOf = ({ path, text }: Note): string => (path === undefined ? text : `${path}: ${text}.`);

/** An image from outside the project's folder gets a place inside, so that a zip of the project holds it. */
function imagePlacer(): (path: ProjectPath) => ProjectPath {
  const [names, places] = [new FileNames(), new Map<ProjectPath, ProjectPath>()];
  return (path) => {
    if (!isAbsolute(path) && !path.startsWith('../')) return path;
    const place =
      places.get(path) ?? names.claim('outside/', stemOf(path), fileName(path).slice(stemOf(path).length));
    places.set(path, place);
    return place;
  };
}

/** Gives the levels, and all the files that they need. */
export async function readSources(
  reader: Reader,
  sources: Files,
  { name, files }: Incoming,
  task: Task,
): Promise<Imported & { needed: Files }> {
  // In a folder all is in its place, except what the project keeps outside it.
  const strays = name === undefined ? files : new Map([...files].filter(([path]) => !path.includes('/')));
  let builtIn: Files = new Map();
  const imported = await readImport(reader, {
    sources,
    filesRound: () => byName(sourceOf(files), strays).source,
    folder: '',
    imagePath: imagePlacer(),
    async builtInTileset() {
      builtIn = await builtInFilesFor(BUILT_IN_TILESET);
      return readTileset(BUILT_IN_TILESET, sourceOf(builtIn)).tileset;
    },
    async pause(share) {
      await nextTask();
      task.signal?.throwIfAborted();
      task.progress?.(share);
    },
  });
  const { images = [], made = [] } = imported;
  return { ...imported, needed: new Map([...builtIn, ...images, ...made]) };
}

export async function openImported(
  format: Pick<Format, 'name'> & { reader: Reader },
  sources: Files,
  incoming: Incoming,
  task: Task,
): Promise<void> {
  const {
    levels,
    needed,
    failures = [],
    ...read
  } = await readSources(format.reader, sources, incoming, task);
  const start = [...levels].find(([, level]) => thingsOf(level).some(({ kind }) => kind === 'player'));
  const title =
    sources.size > 1
      ? (incoming.name ?? `${format.name} projects`)
      : (read.title ?? stemOf([...sources.keys()][0] ?? ''));
  const project = importedProject(title, incoming, { edits: levels, changes: needed });
  await showProject(project, placeAt(start?.[0] ?? [...levels.keys()][0] ?? ''));

  const notes = read.notes.map(sentenceOf);
  const details = { label: 'Show', run: () => void ask('Notes on the import', notes.join('\n'), []) };
  const count = `Imported ${counted(levels.size, 'level')} from ${format.name}`;
  if (notes.length === 0) notify({ kind: 'info', text: `${count}.` });
  else
    notify({
      kind: 'info',
      text: `${count}, with ${counted(notes.length, 'note')} on what differs.`,
      action: details,
      stays: true,
    });
  if (failures.length > 0)
    notify({ kind: 'error', text: failures.map(({ message }) => `${message}.`).join(' ') });
}
