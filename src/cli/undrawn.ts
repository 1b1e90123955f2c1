import { leftOutOf } from '../formats/images/leftOut';
import type { LevelImage } from '../level/image';
import type { ProjectPath } from '../level/paths';
import { shownPath } from './disk';
import { warnings } from './messages';

/** Warns of what the images hold and their pictures lack. A damaged one is told of where it is decoded. */
export async function tellUndrawn(
  images: readonly LevelImage[],
  onDisk = (path: ProjectPath): ProjectPath => path,
): Promise<void> {
  for (const { path, bytes } of images) {
    const cause = bytes && (await leftOutOf(bytes).catch(() => undefined));
    if (cause)
      warnings.add(`${path === undefined ? 'an embedded image' : shownPath(onDisk(path))}: ${cause}`);
  }
}
