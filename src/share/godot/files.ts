import { groupBy } from '../../level/groupBy';
import type { Level } from '../../level/level';
import {
  asFileName,
  fileName,
  foldersOf,
  pathIn,
  type ProjectPath,
  withoutExtension,
} from '../../level/paths';
import { baked } from '../../level/rules/baked';
import { folded } from '../../project/project';
import type { Art } from '../../render/art';
import { finish, type Task } from '../../storage/background/task';
import { ImageFolder } from '../engine/images';
import type { Job } from './job';
import { madeUnique } from './names';
import { Notes } from './notes';
import { Sprites } from './objects/sprites';
import { Shapes } from './physics/shapes';
import { sceneOf } from './scene';
import { writingResource, writingScene } from './text';
import { gridOf } from './tiles/grid';
import { TileSet } from './tiles/tileSet';
import { placesOf, worldScene } from './world';

export interface GodotRequest {
  /** Of the scene of a single map, without `.tscn`. The names of the other files begin with it. */
  readonly name: string;
  /** One map, or those of a game with its first map first. */
  readonly levels: ReadonlyMap<ProjectPath, Level>;
  /** Names each scene after its map, even if there is only one. */
  readonly isGame?: boolean;
  /** `.world` files. Each that holds a map of the game becomes a scene. */
  readonly worlds?: ReadonlyMap<ProjectPath, Uint8Array>;
  readonly art: Art;
  readonly task?: Pick<Task, 'pause'>;
}

export interface GodotFiles {
  /** By path in one folder, the first map's scene first. */
  readonly files: ReadonlyMap<string, Uint8Array>;
  /** What did not carry over. */
  readonly notes: readonly string[];
}

/** The maps keep their folders, below the one that holds them all. A world that lies outside it goes to the top. */
function scenePaths(maps: readonly ProjectPath[], worlds: readonly ProjectPath[]): Map<ProjectPath, string> {
  const shared = foldersOf(maps[0] ?? '').findLast((folder) =>
    maps.every((map) => map.startsWith(`${folder}/`)),
  );
  const top = shared === undefined ? '' : `${shared}/`;
  const sorted = [...maps.toSorted(), ...worlds.toSorted()];
  const spellings = new Map<string, string>();
  function within(folder: string, name: string): string {
    const path = pathIn(folder, asFileName(name));
    if (!spellings.has(folded(path))) spellings.set(folded(path), path);
    return spellings.get(folded(path)) ?? path;
  }
  const wanted = sorted.map((file) => {
    const folders = file.startsWith(top) ? file.slice(top.length).split('/').slice(0, -1) : [];
    return pathIn(folders.reduce(within, ''), asFileName(withoutExtension(fileName(file))));
  });
  const names = madeUnique(wanted, folded);
  return new Map(sorted.map((map, index) => [map, `${names[index] ?? ''}.tscn`]));
}

/** A scene for each map, a TileSet for each grid among them, and the images. The same levels give the same bytes. */
export async function godotFiles({ name, art, task = {}, ...request }: GodotRequest): Promise<GodotFiles> {
  const levels = new Map([...request.levels].map(([path, level]) => [path, baked(level)]));
  const maps = [...levels.keys()];
  const isGame = request.isGame === true || maps.length > 1;
  const notes = new Notes();
  const worlds = [...(request.worlds ?? [])]
    .map(([path, bytes]) => [path, placesOf(path, bytes, maps, notes)] as const)
    .filter(([, places]) => isGame && places.some(({ path }) => levels.has(path)));
  const scenes = isGame
    ? scenePaths(
        maps,
        worlds.map(([path]) => path),
      )
    : new Map(maps.map((map) => [map, `${name}.tscn`]));
  const stem = asFileName(name);
  const job: Job = { images: new ImageFolder(art, `${stem}.tscn`), notes, levels, scenes, task };
  const files = new Map<string, Uint8Array>();
  const grids = [...groupBy(levels, ([, level]) => JSON.stringify(gridOf(level))).values()];
  const names = madeUnique(
    grids.map(([first], index) => `${stem}-tileset${first && index > 0 ? `-${gridOf(first[1]).name}` : ''}`),
  );
  if (grids.length > 1)
    job.notes.add('A TileSet has one grid, so maps on another grid share another TileSet');
  for (const [index, members] of grids.entries()) {
    const tileSet = await TileSet.of(job, `${names[index] ?? ''}.tres`, new Map(members));
    for (const [path, level] of members) {
      const [shapes, sprites] = [new Shapes(), new Sprites(level, job.images)];
      const root = await sceneOf(
        { ...job, level, path, types: level.types, isInScene: true, shapes, sprites },
        tileSet,
      );
      const scene = scenes.get(path) ?? '';
      files.set(scene, await finish(writingScene(root, scene), task));
    }
    const whole = await finish(tileSet.makingResource(), task);
    files.set(tileSet.path, await finish(writingResource(whole, tileSet.path), task));
  }
  for (const [path, places] of worlds) {
    const scene = scenes.get(path) ?? '';
    files.set(scene, await finish(writingScene(worldScene(job, path, places), scene), task));
  }
  return { files: new Map([...files, ...job.images.files]), notes: job.notes.list() };
}
