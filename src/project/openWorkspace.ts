import { type Desk, openDesk } from '../edit/deskState';
import type { Editor } from '../edit/editor';
import type { ProjectPath } from '../level/paths';
import type { Behind } from './autoArt/behind';
import { type History, NO_HISTORY } from './history';
import { levelAt } from './maps';
import type { Project } from './project';

/** A project being worked on. `desk` always shows the map at `path`. */
export interface Workspace {
  readonly project: Project;
  readonly history: History;
  readonly path: ProjectPath;
  readonly desk: Desk;
  /** What was chosen in the other maps that have been open. Their levels have no layers, so no map is kept parsed. */
  readonly choices: ReadonlyMap<ProjectPath, Editor>;
  /** The maps whose art may have to follow the latest steps. The open one is never among them. */
  readonly behind: Behind;
}

/** Throws a `FormatError` if the map cannot be read. */
export const openWorkspace = (project: Project, path: ProjectPath): Workspace => ({
  project,
  history: NO_HISTORY,
  path,
  desk: openDesk(levelAt(project, path)),
  choices: new Map(),
  behind: new Map(),
});
