import { chainFrom, successor } from '../../check/shortcuts/sokoban/chain';
import { SOKOBAN } from '../../formats/sokoban/format';
import { asFileName, fileName, type ProjectPath } from '../../level/paths';
import type { Levels } from '../../play';
import { findMap } from '../../project/maps';
import { type Project } from '../../project/project';
import { levelMapsOf } from '../../project/ruleMaps';
import { download } from '../../storage/disk/download';
import { projectLevels } from '../files/levels';
import { notify } from '../shell/shell';
import { getState, levelOf } from '../store';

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
export async function downloadCollection(): Promise<void> {
  const state = getState();
  const levels = projectLevels(state);
  const { chain, missing } = chainFrom(levels, headOf(state.project, levels, state.path));
  const out = `${asFileName(state.project.name)}.xsb`;
  const { bytes, notes } = await SOKOBAN.writer.write({
    level: levelOf(state),
    path: state.path,
    out,
    chain: () => chain,
  });
  if (!(await download(out, bytes))) return;
  const end =
    missing === undefined
      ? []
      : [`The chain ends at ${fileName(missing)}, which is missing or cannot be read.`];
  const count = chain.length === 1 ? 'one level' : `${chain.length} levels`;
  notify({ kind: 'info', text: [`Exported ${count}.`, ...notes, ...end].join(' ') });
}
