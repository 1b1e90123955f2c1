// A merge keeps each conflict in a property of the map or the tileset. Its first line says what the conflict is, and
// the rest holds both sides: see `edit/merging/kept/`.
import type { Level } from './level';
import type { ProjectPath } from './paths';
import type { Classed, Property } from './properties/properties';

const CONFLICT_PREFIX = 'mergeConflict';

const NAME = /^mergeConflict\d+$/;

export const isConflictNote = ({ name }: Property): boolean => NAME.test(name);

export const conflictName = (number: number): string => `${CONFLICT_PREFIX}${number}`;

export const conflictNumber = ({ name }: Property): number => Number(name.slice(CONFLICT_PREFIX.length));

export const conflictNotes = ({ properties }: Classed): Property[] =>
  properties.filter(isConflictNote).sort((a, b) => conflictNumber(a) - conflictNumber(b));

export const conflictWords = ({ value }: Property): string =>
  typeof value === 'string' ? (value.split('\n', 1)[0] ?? '') : '';

/** The maps and tilesets of a game that have conflicts which nobody has settled. */
export function conflictedFiles(levels: ReadonlyMap<ProjectPath, Level>): ProjectPath[] {
  const paths = [...levels].flatMap(([path, level]) =>
    [{ ...level, path }, ...[...level.tilesets, ...level.characters].map(({ tileset }) => tileset)].flatMap(
      (part) => (part.properties.some(isConflictNote) ? (part.path ?? path) : []),
    ),
  );
  return [...new Set(paths)];
}
