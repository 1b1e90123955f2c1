import { FormatError } from '../formats';
import type { Level } from '../level/level';
import { memoize } from '../level/memoize';
import type { ProjectPath } from '../level/paths';
import type { Levels } from '../play';
import { readMap } from '../storage/largeMaps';
import { currentSource, type Files, folded, mapPaths, type Project } from '../storage/project';
import { refreshed } from './refresh';
import type { OpenMap, State } from './store';
import { openDesk } from '../edit/desk';

type Reading = ReturnType<typeof readMap>;

const readings = memoize<Files, (changes: Files) => Map<ProjectPath, Reading>>(() =>
  memoize(() => new Map()),
);

/** A map as its file has it: the same level each time, for as long as the project's files stay as they are. */
export function readMapFile(project: Project, path: ProjectPath): Reading {
  const known = readings(project.files)(project.changes);
  const reading = known.get(path) ?? readMap(path, currentSource(project));
  known.set(path, reading);
  return reading;
}

/** The project's own spelling of the path of one of its maps. */
export const findMap = ({ files, edits }: Project, wanted: ProjectPath): ProjectPath | undefined =>
  files.has(wanted) || edits.has(wanted)
    ? wanted
    : mapPaths(files, edits).find((path) => folded(path) === folded(wanted));

function otherLevel(project: Project, parked: State['parked'], path: ProjectPath): Level | undefined {
  const edited = project.edits.get(path);
  const map: OpenMap | undefined =
    parked.get(path) ?? (edited && { desk: openDesk(edited), pristine: undefined });
  try {
    return map ? refreshed(project, path, map).desk.history.present : readMapFile(project, path).level;
  } catch (error) {
    if (error instanceof FormatError) return undefined;
    throw error;
  }
}

/** The project's maps as they are now, the open one with the gesture under way. One that cannot be read is absent. */
export function projectLevels({ project, parked, path: openPath, desk }: State): Levels {
  // A run's timeline holds on to this function, so it keeps no more of the store than it needs.
  const known = new Map<ProjectPath, Level | undefined>([[openPath, desk.editor.level]]);
  return (wanted) => {
    if (known.has(wanted)) return known.get(wanted);
    const path = findMap(project, wanted);
    const level = path === undefined ? undefined : (known.get(path) ?? otherLevel(project, parked, path));
    known.set(wanted, level);
    return level;
  };
}
