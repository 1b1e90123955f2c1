import type { Level } from '../level/level';
import type { ProjectPath } from '../level/paths';
import { type Levels, linkedMaps } from '../play';

export interface Gathered {
  readonly start: ProjectPath;
  /** The first level, and all that portals and wins lead to, by the paths that name them. */
  readonly levels: ReadonlyMap<ProjectPath, Level>;
  /** Those that are led to but are not there. */
  readonly missing: readonly ProjectPath[];
}

/** The whole game that begins at `start`. */
export async function gatherGame(
  start: ProjectPath,
  find: (path: ProjectPath) => ReturnType<Levels> | Promise<ReturnType<Levels>>,
): Promise<Gathered> {
  const levels = new Map<ProjectPath, Level>();
  const wanted = new Set([start]);
  for (const path of wanted) {
    const level = await find(path);
    if (!level) continue;
    levels.set(path, level);
    for (const linked of Object.values(linkedMaps(level)).flat()) wanted.add(linked);
  }
  return { start, levels, missing: [...wanted].filter((path) => !levels.has(path)) };
}
