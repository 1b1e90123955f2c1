import { pickObject } from '../edit/objectTools/pickObject';
import { FormatError, readLevel } from '../formats';
import type { Level } from '../level/level';
import { memoize } from '../level/memoize';
import type { ProjectPath } from '../level/paths';
import { currentSource, type Files, type Project } from '../storage/project';
import { beginGesture } from './editing';
import { useStore } from './store';

/** Resolves to the object that the user clicks on the map, or to nothing if they back out. */
export function askForObject(): Promise<number | undefined> {
  return new Promise((resolve) => {
    let picked: number | undefined;
    beginGesture((editor) => pickObject(editor, (id) => (picked = id)));
    const { active } = useStore.getState().desk;
    const stop = useStore.subscribe(({ desk }) => {
      if (desk.active && desk.active.before === active?.before && desk.active.gesture.label === '') return;
      stop();
      resolve(picked);
    });
  });
}

const mapsReadFrom = memoize<Files, Map<ProjectPath, Level | undefined>>(() => new Map());

/** Another map of the project as it is now, unless it is missing or cannot be read. */
export function otherMap(project: Project, path: ProjectPath): Level | undefined {
  const read = mapsReadFrom(project.files);
  if (!project.edits.has(path) && !read.has(path)) {
    try {
      read.set(path, readLevel(path, currentSource(project)).level);
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      read.set(path, undefined);
    }
  }
  return project.edits.get(path) ?? read.get(path);
}
