import type { Level } from '../../level/level';
import type { ProjectPath } from '../../level/paths';
import { type Levels, linkedMaps } from '../../play';
import { levelDue } from '../../project/autoArt/following';
import { findMap, isParsed, readableLevel } from '../../project/maps';
import { currentSource, type Project } from '../../project/project';
import { nextTask } from '../../storage/background/task';
import { isSlowToRead } from '../../storage/largeMaps';
import { getState, type State } from '../store';
import { loadMapFile } from './loadMapFile';

/** The project's maps as they are now, the open one with the gesture under way. One that cannot be read is absent. */
export function projectLevels({ project, history, behind, path: openPath, desk }: State): Levels {
  // A run's timeline holds on to this function, so it keeps no more of the store than it needs.
  const known = new Map<ProjectPath, Level | undefined>([[openPath, desk.editor.level]]);
  const work = behind.size > 0 ? { project, history, behind } : undefined;
  const read = (path: ProjectPath): Level | undefined =>
    (work && levelDue(work, path)) ?? readableLevel(project, path);
  return (wanted) => {
    if (known.has(wanted)) return known.get(wanted);
    const path = findMap(project, wanted);
    const level = path === undefined ? undefined : (known.get(path) ?? read(path));
    known.set(wanted, level);
    return level;
  };
}

/** As `projectLevels`, a map at a time and without holding up the page, until `signal` ends that with an error. */
export function levelReader(
  state: State,
  signal: AbortSignal,
): (path: ProjectPath) => Promise<Level | undefined> {
  const levels = projectLevels(state);
  return async (wanted) => {
    const path = findMap(state.project, wanted);
    if (path !== undefined && path !== state.path) {
      await nextTask();
      await loadMapFile(state.project, path);
    }
    signal.throwIfAborted();
    return levels(wanted);
  };
}

const isUnloaded = (project: Project, path: ProjectPath): boolean =>
  !isParsed(project, path) && isSlowToRead(path, currentSource(project));

/** A large map that `levels` would have to read: the one at `start`, or one that its portals lead to. */
export function unloadedMap(
  state: State,
  start: ProjectPath,
  levels = projectLevels(state),
): ProjectPath | undefined {
  const reached = new Set([start]);
  for (const wanted of reached) {
    const path = findMap(state.project, wanted);
    if (path !== undefined && isUnloaded(state.project, path)) return path;
    const level = levels(wanted);
    for (const next of level ? linkedMaps(level).portals : []) reached.add(next);
  }
  return undefined;
}

/** Loads such maps in the background until there is none left. */
export async function loadBehindPortals(start: ProjectPath): Promise<void> {
  // It holds on to each map that it is asked for, so that the first are still parsed when the last arrive.
  const levels = projectLevels(getState());
  for (let path; (path = unloadedMap(getState(), start, levels)) !== undefined;)
    await loadMapFile(getState().project, path);
}
