import { isArtSource, isGameExtra } from './disk/extras';
import type { Incoming } from './disk/incoming';
import { newProject, type Project } from '../project/project';

/**
 * The project that was `made` from another program's files. The licences and other extras that came with them go along.
 * What else their folder or zip held is noted as left out.
 */
export function importedProject(
  name: string,
  incoming: Incoming,
  made: Partial<Pick<Project, 'files' | 'edits' | 'changes'>>,
): Project {
  const project = newProject(name, made.files ?? new Map(), made);
  const extras = incoming.extras ?? [...incoming.files].filter((file) => isGameExtra(...file));
  const taken = new Set(project.changes.values());
  const unused = [...incoming.files].filter(([, bytes]) => !taken.has(bytes));
  const files = new Map([...extras, ...unused.filter(([path]) => isArtSource(path)), ...project.files]);
  if (!incoming.extras) return { ...project, files };
  const leftOut = unused.flatMap(([path]) => (isArtSource(path) ? [] : path));
  return { ...project, files, leftOut: [...leftOut, ...(incoming.leftOut ?? [])] };
}
