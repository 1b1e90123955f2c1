import type { Level } from '../../level/level';
import type { ProjectPath } from '../../level/paths';
import type { Tileset } from '../../level/tileset';
import { withinMemory } from '../formatError';
import { RULES_ENDING } from '../ruleSet/words';
import type { FileSource } from '../tiled/loader';
import { writeTileset } from '../tiled/write';
import { writeWorld } from '../world';
import { FileNames } from '../fileNames';
import { layoutsOf } from './layout';
import { Notes } from './notes';
import { type LdtkLevel, type LdtkProject, readProject } from './project';
import { RuleFiles } from './rules/ruleFiles';
import { sharedContext } from './sharedContext';
import { toLevel } from './toLevel';
import { typeFiles } from './types/typeFiles';

export interface ImportOptions {
  /** The files round the project. */
  readonly files: FileSource;
  /** Where all that is made goes: empty, or ending in a slash. */
  readonly folder: string;
  /** Where the maps are to look for an image of the project; by default, where it is. */
  readonly imagePath?: (path: ProjectPath) => ProjectPath;
  /** Whether the maps are to be written for an engine, so that they have no use for rule files and templates. */
  readonly embed?: boolean;
}

export interface ImportedProject {
  /** In the project's order. */
  readonly levels: ReadonlyMap<ProjectPath, Level>;
  /** Tilesets, the pictures of IntGrid values, rule files, templates, the Tiled project and `.world` files. */
  readonly made: ReadonlyMap<ProjectPath, Uint8Array>;
  /** The project's own images that were found. */
  readonly images: ReadonlyMap<ProjectPath, Uint8Array>;
  /** On what was left out or decided. */
  readonly notes: Notes;
}

function arrange(
  { name: projectName, worlds }: LdtkProject,
  root: string,
  names: FileNames,
  notes: Notes,
): { paths: Map<LdtkLevel, ProjectPath>; layouts: Map<ProjectPath, Uint8Array> } {
  function claim(folder: string, name: string, ending: string): ProjectPath {
    const claimed = names.claim(folder, name, ending);
    if (claimed !== folder + name + ending)
      notes.add('renamed', `${name} to ${claimed.slice(folder.length)}`);
    return claimed;
  }
  const [paths, layouts] = [new Map<LdtkLevel, ProjectPath>(), new Map<ProjectPath, Uint8Array>()];
  for (const world of worlds) {
    const folder = worlds.length > 1 ? claim(root, world.identifier, '/') : root;
    for (const level of world.levels) paths.set(level, claim(folder, level.identifier, '.tmj'));
    const name = worlds.length > 1 ? world.identifier : projectName;
    const depths = layoutsOf(world, (level) => paths.get(level) ?? '');
    for (const [depth, maps] of depths) {
      const file = names.claim(
        folder,
        depth === 0 || depths.size === 1 ? name : `${name} depth ${depth}`,
        '.world',
      );
      layouts.set(file, writeWorld(file, maps));
    }
  }
  return { paths, layouts };
}

/** Turns an LDtk project into Tiled maps. It writes nothing, and throws only a `FormatError`. */
export function importLdtk(path: ProjectPath, bytes: Uint8Array, options: ImportOptions): ImportedProject {
  return withinMemory(path, () => {
    const { files, folder, embed = false, imagePath = (own: ProjectPath) => own } = options;
    const project = readProject(path, bytes, files);
    const [names, notes] = [new FileNames(), new Notes()];
    const { paths, layouts: made } = arrange(project, folder, names, notes);
    const claim = (within: string, name: string, ending: string): ProjectPath =>
      names.claim(folder + within, name, ending);
    const tilesetPath = (name: string): ProjectPath => claim('tilesets/', name, '.tsj');
    const context = sharedContext(project, paths, { files, imagePath, tilesetPath }, notes);
    const rulesPath = (name: string): ProjectPath => claim('rules/', name, RULES_ENDING);
    const ruleFiles = new RuleFiles(context, rulesPath);
    const levels = new Map([...paths].map(([level, map]) => [map, toLevel(context, level, map, ruleFiles)]));
    if (!embed) for (const file of ruleFiles.all()) made.set(file.path, file.bytes);
    for (const file of typeFiles(context, claim, embed)) made.set(...file);

    const swatches = project.levels.flatMap(({ layers }) =>
      layers.flatMap((layer) => context.valueTilesetOf(layer) ?? []),
    );
    for (const { image } of swatches) if (image?.path && image.bytes) made.set(image.path, image.bytes);
    for (const tileset of new Set<Tileset>([...context.art.tilesets.values(), ...swatches]))
      if (tileset.path) made.set(tileset.path, writeTileset(tileset, tileset.path).bytes);
    const images = new Map<ProjectPath, Uint8Array>();
    for (const image of context.art.images.values())
      if (image.path && image.bytes) images.set(image.path, image.bytes);
    return { levels, made, images, notes };
  });
}
