import { fileName, withoutExtension } from '../../level/paths';
import { FileNames } from '../fileNames';
import type { Imported, ReadRequest } from '../format';
import { FormatError } from '../formatError';
import { type ImportedProject, importLdtk } from '.';
import { Notes } from './notes';

/** Each of several projects gets a folder, and one that cannot be read does not hold back the others. */
export async function importProjects(request: ReadRequest): Promise<Imported> {
  const { sources, filesRound, imagePath, pause, options } = request;
  const [projects, failures]: [ImportedProject[], FormatError[]] = [[], []];
  const [names, notes] = [new FileNames(), new Notes()];
  for (const [index, [path, bytes]] of [...sources].entries()) {
    await pause?.(index / sources.size);
    const folder =
      sources.size > 1 ? names.claim(request.folder, withoutExtension(fileName(path)), '/') : request.folder;
    try {
      projects.push(
        importLdtk(path, bytes, { files: filesRound(path), folder, imagePath, embed: options?.embed }),
      );
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      failures.push(error);
    }
  }
  if (failures[0] && projects.length === 0) throw failures[0];
  for (const each of projects) notes.include(each.notes);
  return {
    levels: new Map(projects.flatMap(({ levels }) => [...levels])),
    made: new Map(projects.flatMap(({ made }) => [...made])),
    images: new Map(projects.flatMap(({ images }) => [...images])),
    notes: notes.sentences().map((text) => ({ text })),
    failures,
  };
}
