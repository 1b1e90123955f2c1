// All that the editor knows of Aseprite characters until a project has such a file.
import { currentFiles, type Project } from '../../project/project';
import { messageOf, notify } from '../shell/shell';
import { underWay } from '../shell/underWay';
import { getState, useStore } from '../store';

async function follow(project: Project, before?: Project): Promise<void> {
  const { followAseprite, tellOfOwnArt } = await import('./following');
  if (before?.id === project.id) tellOfOwnArt(before, project);
  await followAseprite();
}

function look(project: Project, before?: Project): void {
  if (![...currentFiles(project).keys()].some((path) => /\.ase(prite)?$/i.test(path))) return;
  underWay(follow(project, before)).catch((error: unknown) =>
    notify({ kind: 'error', text: messageOf(error) }),
  );
}

/** Keeps characters up to date with their Aseprite files, however those change. Gives a function that stops it. */
export function keepFollowingAseprite(): () => void {
  look(getState().project);
  return useStore.subscribe(({ project }, { project: before }) => {
    if (project.files !== before.files || project.changes !== before.changes) look(project, before);
  });
}
