import { LIMITS } from '../level/limits';
import { fileName, withoutExtension } from '../level/paths';
import { arrangeLoose } from '../storage/looseFiles';
import { mapPaths, newProject } from '../storage/project';
import { placeAt } from './opening';
import { whileBusy } from './shell';
import { showProject } from './showMap';

/** Opens picked or dropped files as a new project. Nothing changes if they cannot be read. */
export function openFiles(picked: readonly File[]): Promise<boolean> {
  return whileBusy('Reading files', async () => {
    const huge = picked.find(({ size }) => size > LIMITS.fileBytes);
    if (huge) throw new Error(`${huge.name} is larger than the limit of 512 MB.`);
    const entries = await Promise.all(
      picked.map(async (file) => [file.name, new Uint8Array(await file.arrayBuffer())] as const),
    );
    const files = arrangeLoose(new Map(entries));
    const [path] = mapPaths({ files, edits: new Map() });
    if (!path)
      throw new Error(
        `There is no Tiled map (.tmx or .tmj) in ${picked.map(({ name }) => name).join(', ')}.`,
      );
    await showProject(newProject(withoutExtension(fileName(path)), files), placeAt(path));
  });
}

export function pickFiles(): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple: true });
  input.addEventListener('change', () => void openFiles([...(input.files ?? [])]));
  input.click();
}
