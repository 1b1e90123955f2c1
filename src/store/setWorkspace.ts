// The part of writing the project that opening it needs. All edits go through `dispatch.ts`.
import type { Project } from '../project/project';
import type { Workspace } from '../project/openWorkspace';
import { getState, type Rest, useStore } from './store';

/** Shows a workspace that is no edit of the last one: another project or map, or what another tab has stored. */
export function setWorkspace(
  { project, history, path, desk, choices, behind }: Workspace,
  also: Partial<Rest> = {},
): void {
  useStore.setState({ ...also, project, history, path, desk, choices, behind });
}

/** Changes what is known about the project, and none of its files. */
export function describeProject(
  facts: Partial<Pick<Project, 'id' | 'name' | 'unsavedFiles' | 'unconfirmed' | 'inFolder'>>,
  also: Partial<Rest> = {},
): void {
  useStore.setState({ ...also, project: { ...getState().project, ...facts } });
}
