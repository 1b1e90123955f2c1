import type { Point } from '../../level/geometry/plane';
import { fileName, type ProjectPath, withoutExtension } from '../../level/paths';
import type { Job } from './job';
import { EDGES, edgesOf } from './physics/walls';
import type { SceneNode } from './text';
import { external, vector2 } from './values';

/** Where a world puts a map, in pixels. */
export interface MapPlace extends Point {
  readonly path: ProjectPath;
}

const nameOf = (path: ProjectPath): string => withoutExtension(fileName(path));

/** An instance of each map's scene in its place, with the walls round it switched off so that one leads into the next. */
export function worldScene(
  { levels, scenes, notes }: Job,
  world: ProjectPath,
  places: readonly MapPlace[],
): SceneNode {
  const children = places.flatMap(({ path, ...position }): SceneNode | SceneNode[] => {
    const [level, scene] = [levels.get(path), scenes.get(path)];
    if (!level || !scene) {
      notes.add('Worlds leave out the maps that are not in this export', fileName(path));
      return [];
    }
    return {
      name: nameOf(path),
      type: external('PackedScene', scene),
      fields: { position: vector2(position) },
      children:
        edgesOf(level).length > 0 ? [{ name: EDGES, type: null, fields: { collision_layer: 0 } }] : [],
    };
  });
  return { name: nameOf(world), type: 'Node2D', children };
}
