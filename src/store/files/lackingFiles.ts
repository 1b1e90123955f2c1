import { withoutExtension, type ProjectPath } from '../../level/paths';
import { missingFiles, referencesOf } from '../../level/references';
import { type Folder, listWholeFolder } from '../../storage/disk/folder';
import { leftOutOf, withoutExported } from '../../storage/disk/listing';
import type { Project } from '../../project/project';
import type { SavePlan } from './savePlan';
import { getState, levelOf } from '../store';

/** Nothing if it cannot be looked at without asking. */
export async function leftInFolder(
  folder: Folder,
  held: ReadonlySet<ProjectPath>,
): Promise<ProjectPath[] | undefined> {
  if ((await folder.queryPermission({ mode: 'read' })) !== 'granted') return undefined;
  return leftOutOf(await withoutExported(await listWholeFolder(folder)), (path) => held.has(path));
}

/** What belongs with a download but is not in it: the files that a lone map uses, or those that a project never had. */
export async function lackingFrom(project: Project, { kind, paths }: SavePlan): Promise<ProjectPath[]> {
  const state = getState();
  const maps = new Map(project.edits);
  if (state.project.id === project.id) maps.set(state.path, levelOf(state));
  if (kind === 'changes') return [];
  if (kind === 'file') {
    // The map may be going out in its other format.
    const [path = ''] = paths;
    const isOpenMap = /\.tm[xj]$/.test(path) && withoutExtension(path) === withoutExtension(state.path);
    const level = maps.get(isOpenMap ? state.path : path);
    return level ? [...referencesOf(level).keys()] : [];
  }
  const held = new Set(paths);
  const inFolder =
    project.folder &&
    (await leftInFolder(project.folder, new Set([...held, ...project.removed.keys()])).catch(
      () => undefined,
    ));
  const lacking = [...[...maps.values()].flatMap(missingFiles), ...(inFolder ?? project.leftOut ?? [])];
  return [...new Set(lacking)].filter((path) => !held.has(path));
}
