// A merge keeps each conflict in a property of the map or the tileset. Its first line says what the conflict is, and
// the rest holds both sides: see `edit/merging/kept/`.
import type { Level } from './level';
import { memoize } from './memoize';
import type { ProjectPath } from './paths';
import type { Classed, Property } from './properties/properties';
import type { Tileset } from './tileset';

const CONFLICT_PREFIX = 'mergeConflict';

const NAME = /^mergeConflict\d+$/;

export const isConflictNote = ({ name }: Pick<Property, 'name'>): boolean => NAME.test(name);

export const conflictName = (number: number): string => `${CONFLICT_PREFIX}${number}`;

export const conflictNumber = ({ name }: Property): number => Number(name.slice(CONFLICT_PREFIX.length));

export const conflictNotes = ({ properties }: Classed): Property[] =>
  properties.filter(isConflictNote).sort((a, b) => conflictNumber(a) - conflictNumber(b));

export const conflictWords = ({ value }: Property): string =>
  typeof value === 'string' ? (value.split('\n', 1)[0] ?? '') : '';

export function withoutNotes<Part extends Classed>(part: Part): Part {
  const properties = part.properties.filter((property) => !isConflictNote(property));
  return properties.length === part.properties.length ? part : { ...part, properties };
}

/** Maps that shared a tileset still do. */
const bareTileset = memoize((tileset: Tileset) => withoutNotes(tileset));

/** The level as it leaves the project: with our side of each conflict, and nothing of theirs. */
export function withoutAnyNotes(level: Level): Level {
  if (!level.tilesets.some(({ tileset }) => tileset.properties.some(isConflictNote)))
    return withoutNotes(level);
  const tilesets = level.tilesets.map((use) => ({ ...use, tileset: bareTileset(use.tileset) }));
  return { ...withoutNotes(level), tilesets };
}

/** The maps and tilesets of a game that have conflicts which nobody has settled. */
export function conflictedFiles(levels: ReadonlyMap<ProjectPath, Level>): ProjectPath[] {
  const paths = [...levels].flatMap(([path, level]) =>
    [{ ...level, path }, ...[...level.tilesets, ...level.characters].map(({ tileset }) => tileset)].flatMap(
      (part) => (part.properties.some(isConflictNote) ? (part.path ?? path) : []),
    ),
  );
  return [...new Set(paths)];
}
