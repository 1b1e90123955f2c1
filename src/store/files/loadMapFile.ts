import { FormatError } from '../../formats';
import { memoize } from '../../level/memoize';
import type { ProjectPath } from '../../level/paths';
import { isParsed, rememberMap } from '../../project/maps';
import { currentFiles, currentSource, type Project } from '../../project/project';
import type { Task } from '../../storage/background/task';
import { loadMap, prepareThings } from '../../storage/largeMaps';

const loadings = memoize<object, Map<ProjectPath, Promise<void>>>(() => new Map());

/** Makes `levelAt` answer at once, also if that is with an error. Callers without a task share the work. */
export function loadMapFile(project: Project, path: ProjectPath, task?: Task): Promise<void> {
  const [source, bytes] = [currentSource(project), currentFiles(project).get(path)];
  if (!bytes || isParsed(project, path)) return Promise.resolve();
  const load = async (): Promise<void> => {
    try {
      const { level } = await loadMap(path, source, task);
      await prepareThings(level);
      if (!isParsed(project, path)) rememberMap(project, path, bytes, level);
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      rememberMap(project, path, bytes, error);
    }
  };
  if (task) return load();
  const loading = loadings(source).get(path) ?? load().finally(() => loadings(source).delete(path));
  loadings(source).set(path, loading);
  return loading;
}
