import { FormatError, orFormatError } from '../../formats';
import { readWorld } from '../../formats/world';
import { layoutOf, type Placed } from '../../formats/worldLayout';
import { placedLayers } from '../../level/layerTree';
import { fileName, type ProjectPath, withoutExtension } from '../../level/paths';
import { folded } from '../../project/project';
import type { Job } from './job';
import type { Notes } from './notes';
import { EDGES, edgesOf } from './physics/walls';
import type { SceneNode } from './text';
import { external, vector2 } from './values';

/** Where a world puts its maps. As in the editor, it finds one of `maps` whatever the letter case. */
export function placesOf(
  path: ProjectPath,
  bytes: Uint8Array,
  maps: readonly ProjectPath[],
  notes: Notes,
): readonly Placed[] {
  const world = orFormatError(() => readWorld(path, bytes));
  if (world instanceof FormatError) {
    notes.add('These worlds cannot be read', fileName(path));
    return [];
  }
  const [exact, spellings] = [new Set(maps), new Map(maps.map((map) => [folded(map), map]))];
  const listed = world.maps.map((map) =>
    exact.has(map.path) ? map : { ...map, path: spellings.get(folded(map.path)) ?? map.path },
  );
  const { placed, problems } = layoutOf({ ...world, maps: listed }, maps.toSorted());
  if (problems.length > 0) notes.add('Faulty entries of these worlds are left out', fileName(path));
  return placed;
}

const nameOf = (path: ProjectPath): string => withoutExtension(fileName(path));

/** An instance of each map's scene in its place, with the walls round it switched off so that one leads into the next. */
export function worldScene(
  { levels, scenes, notes }: Job,
  world: ProjectPath,
  places: readonly Placed[],
): SceneNode {
  const children = places.flatMap(({ path, ...position }): SceneNode | SceneNode[] => {
    const [level, scene] = [levels.get(path), scenes.get(path)];
    if (!level || !scene) {
      notes.add('Worlds leave out the maps that are not in this export', fileName(path));
      return [];
    }
    if (
      placedLayers(level).some(
        ({ parallax }) => (1 - parallax.x) * position.x || (1 - parallax.y) * position.y,
      )
    )
      notes.add(
        'In a world, parallax is measured from its origin, which shifts layers of these maps',
        fileName(path),
      );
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
