import { findingOutOfDate } from '../edit/autoLayers/faults';
import type { Work } from '../edit/autoLayers/work';
import { Refusal } from '../edit/refusal';
import { imagesOf } from '../level/images';
import type { ProjectPath } from '../level/paths';
import type { Art } from '../render/art';
import { withoutUnseenArt } from './gameArt';
import type { Gathered } from './gather';

/** The tilesets and images that the game would show as placeholders: missing ones, and those that do not decode. */
export async function lackingArt({ levels }: Pick<Gathered, 'levels'>, art: Art): Promise<ProjectPath[]> {
  const lacking = new Set<ProjectPath | undefined>();
  for (const whole of levels.values()) {
    const level = withoutUnseenArt(whole);
    const images = imagesOf(level);
    for (const { tileset } of [...level.tilesets, ...level.characters])
      if (tileset.missing) lacking.add(tileset.path);
    for (const { path } of [...images.filter(({ bytes }) => !bytes), ...(await art.load(images))])
      lacking.add(path);
  }
  return [...lacking].filter((path) => path !== undefined);
}

/** The maps whose art is not what their rules would draw, and so may not show where the walls are. */
export function* findingOldArt({ levels }: Pick<Gathered, 'levels'>): Work<ProjectPath[]> {
  const paths: ProjectPath[] = [];
  for (const [path, level] of levels) {
    try {
      if ((yield* findingOutOfDate(level)).length > 0) paths.push(path);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      paths.push(path);
    }
  }
  return paths;
}
