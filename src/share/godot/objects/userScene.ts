import type { Gid } from '../../../level/cells/gid';
import { resolveGid } from '../../../level/level';
import { GODOT_SCENE } from '../../../level/meaning/godotScene';
import { textIn } from '../../../level/meaning/portals';
import { isAbsolute, resolvePath } from '../../../level/paths';
import { tileProperties } from '../../../level/properties/inheritance';
import type { Properties } from '../../../level/properties/properties';
import type { SceneJob } from '../job';
import { external, type ExternalResource } from '../values';

const ROOT = 'res://';

/** The scene of the user's that properties name. Its path counts from the top of the Godot project. */
export function userScene({ notes }: SceneJob, properties: Properties): ExternalResource | undefined {
  const text = textIn(properties, GODOT_SCENE);
  if (!text) return undefined;
  const path = resolvePath('', text.startsWith(ROOT) ? text.slice(ROOT.length) : text);
  if (isAbsolute(path) || path.startsWith('../') || !/\.t?scn$/i.test(path)) {
    notes.add(`A ${GODOT_SCENE} must be a path such as res://things/coin.tscn, so these are ignored`, text);
    return undefined;
  }
  notes.add('Your Godot project must have these scenes', ROOT + path);
  return external('PackedScene', ROOT + path);
}

/** The scene that takes the place of a tile where it is painted. */
export const sceneOfTile = (job: SceneJob, gid: Gid): ExternalResource | undefined =>
  userScene(job, tileProperties(job.types, resolveGid(job.level.tilesets, gid)?.tile));
