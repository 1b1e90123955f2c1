import { newProject } from '../../src/project/project';
import { openWorkspace } from '../../src/project/openWorkspace';

/** A project of one level that has no file yet. */
export const workspaceOf = (level, path = level.path ?? 'a.tmx') =>
  openWorkspace(newProject('Game', new Map(), { edits: new Map([[path, level]]) }), path);
