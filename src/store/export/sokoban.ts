import { chainFrom, successor } from '../../check/shortcuts/sokoban/chain';
import { asFileName, type ProjectPath } from '../../level/paths';
import type { Levels } from '../../play';
import { findMap } from '../../project/maps';
import { type Project } from '../../project/project';
import { levelMapsOf } from '../../project/ruleMaps';
import { COLLECTION } from '../../share/exporters';
import { projectLevels } from '../files/levels';
import { notify } from '../shell/shell';
import { getState } from '../store';
import { downloadOrder, pageSource } from './downloads';

/** The first map of the chain that `path` is in. In a ring, that is the first by name. */
function headOf(project: Project, levels: Levels, path: ProjectPath): ProjectPath {
  const paths = levelMapsOf(project);
  const before = new Map(
    paths.toReversed().map((each) => [findMap(project, successor(levels, each) ?? ''), each]),
  );
  const passed = new Set<ProjectPath>();
  let head = path;
  for (let earlier; (earlier = before.get(head)) !== undefined; head = earlier) {
    if (passed.has(head)) return paths.find((each) => passed.has(each)) ?? path;
    passed.add(head);
  }
  return head;
}

/** Downloads the whole chain that the open map is in. */
export async function downloadCollection(signal: AbortSignal): Promise<void> {
  const state = getState();
  const levels = projectLevels(state);
  const head = headOf(state.project, levels, state.path);
  const order = { exporter: COLLECTION, maps: head, out: `${asFileName(state.project.name)}.xsb` };
  const notes = await downloadOrder(order, signal, { ...pageSource(signal), level: levels });
  if (!notes) return;
  const { length } = chainFrom(levels, head).chain;
  notify({
    kind: 'info',
    text: [`Exported ${length === 1 ? 'one level' : `${length} levels`}.`, ...notes].join(' '),
  });
}
