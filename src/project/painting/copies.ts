// The images that a stroke never overwrites, and what their copies are called.
import { imageFormat } from '../../formats/image';
import { depthOf } from '../../formats/images/writing/chunks';
import { SHIPPED_SPRITES } from '../../level/characters/ownSprites';
import type { LevelImage } from '../../level/image';
import { fileName, type ProjectPath, withoutExtension } from '../../level/paths';
import { pngChunks } from '../../level/pixels/png/chunks';
import { builtInName } from '../builtInNames';
import { folded, pathsIn, type Project } from '../project';

function isAnimated(png: Uint8Array): boolean {
  for (const { name } of pngChunks(png)) if (name === 'acTL' || name === 'IDAT') return name === 'acTL';
  return false;
}

/** Why the first stroke on an image goes to a copy, as a sentence. Nothing if it goes to the image's own file. */
export function whyCopied({ path, bytes }: LevelImage): string | undefined {
  if (!bytes) return undefined;
  if (path === undefined) return 'This image is embedded, and has no file of its own.';
  if (path === SHIPPED_SPRITES) return 'These sprites are built in.';
  if (builtInName(path)) return `${fileName(path)} is built in.`;
  const format = imageFormat(bytes);
  if (format !== 'png') return `${fileName(path)} cannot be saved without loss.`;
  if (depthOf(bytes) > 8) return `${fileName(path)} would lose its 16-bit colours.`;
  return isAnimated(bytes) ? `${fileName(path)} would lose its animation.` : undefined;
}

/** What to tell the user before drawing on these images, if anything. */
export function copyWarning(images: readonly LevelImage[]): string | undefined {
  const why = images.map(whyCopied).find(Boolean);
  return why && `${why} Your first stroke makes a PNG copy.`;
}

/** A path that no file has, in the project or left on disk, and that would not be taken for built-in art. */
export function copyPath(project: Project, stem: string, extension = 'png'): ProjectPath {
  const taken = new Set(
    [...pathsIn(project), ...project.removed.keys(), ...(project.leftOut ?? [])].map(folded),
  );
  const own = builtInName(`${stem}.png`) ? `${stem}-own` : stem;
  for (let number = 1; ; number++) {
    const path = `${own}${number > 1 ? `-${number}` : ''}.${extension}`;
    if (!taken.has(folded(path))) return path;
  }
}

export const tilesetCopyPath = (project: Project, path: ProjectPath): ProjectPath =>
  copyPath(project, withoutExtension(path), 'tsx');
