import { newProject } from '../../src/project/project';
import { syncFolder } from '../../src/store/files/folderSync';
import { showProject } from '../../src/store/files/showProject';
import { placeAt } from '../../src/store/projects/opening';
import { MemoryFolder } from './memoryFolder';

/** Opens `files` as a project on a folder in memory, and gives that folder. */
export async function openFolder(files, path, ignoresCase) {
  const disk = await MemoryFolder.of(files, ignoresCase);
  // A real handle can be stored. What is not enumerable is left out of the copy.
  const folder = { name: disk.name };
  for (const name of Object.getOwnPropertyNames(MemoryFolder.prototype))
    Object.defineProperty(folder, name, { value: disk[name].bind(disk) });
  await showProject(newProject('Game', files, { folder, unsavedFiles: 'none' }), placeAt(path));
  await syncFolder(true);
  return disk;
}
