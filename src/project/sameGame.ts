import { imageFormat, imageSize } from '../formats/image';
import { sameButPixels } from '../level/pixels/retouch';
import { currentFiles, type Project } from './project';

/**
 * Whether the projects have the same files and edits, but for the pixels of PNGs that kept their size. Strokes
 * write no other kind, and an Aseprite file can have faults of its own at any size.
 */
export function isSameGame(before: Project, after: Project): boolean {
  if (before.files !== after.files || !sameButPixels(before.edits, after.edits)) return false;
  if (before.changes === after.changes) return true;
  const [old, fresh] = [currentFiles(before), currentFiles(after)];
  return [...before.changes.keys(), ...after.changes.keys()].every((path) => {
    const [was, is] = [old.get(path), fresh.get(path)];
    if (!was || !is || was === is) return was === is;
    const [a, b] = [was, is].map((file) => (imageFormat(file) === 'png' ? imageSize(file) : undefined));
    return !!a && a.width === b?.width && a.height === b.height;
  });
}
