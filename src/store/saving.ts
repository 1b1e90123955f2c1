import { writeLevel } from '../formats';
import { asFileName, fileName, type ProjectPath, withoutExtension } from '../level/paths';
import { download } from '../storage/download';
import type { Files } from '../storage/project';
import { packZip } from '../storage/zip';
import { notify, whileBusy } from './shell';
import { getState } from './store';
import type { Level } from '../level/level';

function written(level: Level, path: ProjectPath): Uint8Array {
  const { bytes, notes } = writeLevel(level, path);
  for (const text of notes) notify({ kind: 'info', text });
  return bytes;
}

const editedFiles = (): Files =>
  new Map([...getState().project.edits].map(([path, level]) => [path, written(level, path)]));

export function downloadProject(): Promise<boolean> {
  return whileBusy('Packing the project', () => {
    const { name, files } = getState().project;
    download(`${asFileName(name)}.zip`, packZip(new Map([...files, ...editedFiles()])));
  });
}

/** In the syntax of the map's own file, unless another extension is given. */
export function downloadMap(extension?: 'tmx' | 'tmj'): Promise<boolean> {
  return whileBusy('Saving', () => {
    const { path, desk } = getState();
    const target = extension ? `${withoutExtension(path)}.${extension}` : path;
    download(fileName(target), written(desk.history.present, target));
  });
}
