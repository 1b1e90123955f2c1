import { Art } from '../../src/render/art';
import { GODOT } from '../../src/share/godot/exporter';
import { platform } from '../support/canvas';
import { Project } from './reader/loader';

/** Anywhere in a Godot project. */
const FOLDER = 'from tilewalk/';

/** Exports a map, or a game from its `levels` by path, and reads the `roots` of the scenes back. `sprites` is the built-in sheet. */
export async function exported(level, levels, sprites) {
  const path = level.path ?? 'map.tmx';
  const { files, notes } = await GODOT.write({
    path,
    level,
    levels: levels ?? new Map([[path, level]]),
    isGame: levels !== undefined,
    out: 'level.tscn',
    art: Object.assign(new Art(platform), { sprites }),
    pause: () => Promise.resolve(),
  });
  const project = new Project(
    (wanted) => wanted.startsWith(FOLDER) && files.get(wanted.slice(FOLDER.length)),
  );
  const scenes = [...files.keys()].filter((name) => name.endsWith('.tscn'));
  const roots = new Map(scenes.map((name) => [name, project.load(FOLDER + name).root]));
  return { files, notes, roots, root: roots.get(scenes[0]) };
}
