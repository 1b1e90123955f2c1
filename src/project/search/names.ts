import { FormatError } from '../../formats';
import { flagUsesOfClass } from '../../level/meaning/flagUses';
import type { ProjectPath } from '../../level/paths';
import { definitionsIn } from '../classes';
import type { Files } from '../project';
import { contentKind } from './content';
import { factsOf, type TilesetFacts } from './facts';

/** What there is to search for in a game. */
export interface Names {
  readonly classes: readonly string[];
  readonly properties: readonly string[];
  /** Each with a map that has it, if there is one. */
  readonly tilesets: readonly (Omit<TilesetFacts, 'firstGid' | 'classes' | 'flags' | 'outline'> & {
    readonly map?: ProjectPath;
  })[];
}

/** Yields the share that is done. */
export function* namesIn(files: Files): Generator<number, Names> {
  const [classes, properties] = [new Set<string>(), new Set<string>()];
  const tilesets = new Map<string, Names['tilesets'][number]>();
  for (const types of definitionsIn(files).values())
    if (!(types instanceof FormatError)) for (const name of types.keys()) classes.add(name);
  for (const [index, file] of [...files.keys()].entries()) {
    yield index / files.size;
    const facts = factsOf(files, file);
    if (!facts || facts instanceof FormatError) continue;
    for (const { className, values } of facts.parts) {
      if (className) classes.add(className);
      for (const { name } of values) properties.add(name);
    }
    const map = contentKind(files, file) === 'map' ? file : undefined;
    for (const { key, sheet, name, path, isEmbedded } of facts.tilesets)
      if (!tilesets.get(key)?.map) tilesets.set(key, { key, sheet, name, path, isEmbedded, map });
  }
  return {
    classes: [...classes].sort(),
    properties: [...properties].sort(),
    tilesets: [...tilesets.values()],
  };
}

/** The flags that these files and the project's classes name. Yields the share that is done. */
export function* flagNamesIn(files: Files, paths: readonly ProjectPath[]): Generator<number, string[]> {
  const flags = new Set<string>();
  for (const types of definitionsIn(files).values())
    if (!(types instanceof FormatError))
      for (const type of types.values()) for (const { flag } of flagUsesOfClass(types, type)) flags.add(flag);
  for (const [index, path] of paths.entries()) {
    yield index / paths.length;
    const facts = factsOf(files, path);
    for (const part of !facts || facts instanceof FormatError ? [] : facts.parts)
      for (const { flag } of part.flags) flags.add(flag);
  }
  return [...flags];
}

/** The classes that the objects of these maps have. Yields the share that is done. */
export function* objectClassesIn(files: Files, maps: readonly ProjectPath[]): Generator<number, string[]> {
  const classes = new Set<string>();
  for (const [index, map] of maps.entries()) {
    yield index / maps.length;
    const facts = factsOf(files, map);
    for (const { spot, className } of !facts || facts instanceof FormatError ? [] : facts.parts)
      if (className && spot.in === 'object' && spot.tile === undefined) classes.add(className);
  }
  return [...classes];
}
