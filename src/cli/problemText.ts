import type { Problem } from '../check/problem';
import type { ProjectPath } from '../level/paths';
import { shownPath } from './disk';

/** In a plain line. JSON has them all. */
const MOST_PLACES = 8;

/** What to call a map. */
export type Naming = (path: ProjectPath) => string;

/** The map at `own` has no path of its own if it is an example or one of a collection. */
export const naming =
  (own: ProjectPath, name: string): Naming =>
  (path) =>
    path === own ? name : shownPath(path);

export const problemFields = ({ kind, path, cell, text, others }: Problem, fileOf: Naming): object => ({
  kind,
  file: fileOf(path),
  ...cell,
  message: text,
  others: others?.map((other) => ({ file: fileOf(other.path), ...other.cell })),
});

export function problemLine({ path, cell, text, others = [] }: Problem, fileOf: Naming): string {
  const places = others
    .slice(0, MOST_PLACES)
    .map((other) => `${other.path === path ? '' : `${fileOf(other.path)}: `}${other.cell.x},${other.cell.y}`);
  const also =
    places.length > 0 ? ` (also ${places.join('; ')}${others.length > MOST_PLACES ? '; ...' : ''})` : '';
  return `     ${fileOf(path)}: ${cell ? `${cell.x},${cell.y}: ` : ''}${text}${also}`;
}
